// A field that holds a list: a text area has an entry on each line, and any other field has them side by side.
import type { Control } from "./fields.tsx";

export interface Entry {
  text: string;
  /** What an error calls it. */
  subject: string;
}

export function entriesIn(control: Control): Entry[] {
  if ("options" in control) return [];
  const entries =
    "rows" in control
      ? control.value.split("\n").map((text, index) => ({ text, subject: `Line ${index + 1}` }))
      : control.value.split(/[\s,;]+/).map((text) => ({ text, subject: `“${text}”` }));
  return entries.filter(({ text }) => text.trim());
}
