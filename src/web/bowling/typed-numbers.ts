import type { FormValues } from "../ui/forms/form.tsx";
import { Refusal } from "../ui/server/errors.ts";

export function numbersIn(form: FormValues, field: string): number[] {
  const items = form.list(field);
  const odd = items.find((item) => !/^\d+$/.test(item));
  if (odd) throw new Refusal(`“${odd}” is not a whole number. Write numbers with commas between them.`, field);
  return [...new Set(items.map(Number))];
}
