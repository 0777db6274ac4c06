// Amounts as they are typed and shown.
import type { VNode } from "preact";
import { amountWriter, decimalsOf, readAmount, unitOf } from "../../../bowling/rules/money/amounts.ts";
import { Field } from "../../ui/forms/fields.tsx";
import { type Schemas, TallyhouseError } from "../../ui/server/api.ts";
import type { TabProps } from "../league.ts";

export interface MoneyProps extends TabProps {
  fees: Schemas["Fees"];
  /** Writes an amount in the league's currency. */
  money(amount: number): string;
}

export const writerFor = (currency: string): ((amount: number) => string) => amountWriter(currency);

/** As it is shown in a box, to be typed over. */
export const plainAmount = (amount: number, currency: string): string =>
  (amount / unitOf(currency)).toFixed(decimalsOf(currency));

/** Throws as the server would, so that the fault appears beside the field. */
export function amountIn(typed: string, currency: string, field: string): number {
  const read = readAmount(typed, currency, navigator.language);
  if ("amount" in read) return read.amount;
  const errors = [{ field, message: read.fault }];
  throw new TallyhouseError({
    type: "about:blank",
    title: "Bad Request",
    status: 400,
    code: "invalid-input",
    detail: `“${typed}” ${read.fault}.`,
    errors,
  });
}

export const AmountField = ({
  label,
  name,
  initial,
  required = true,
  signed,
}: {
  label: string;
  name: string;
  initial?: string;
  required?: boolean;
  signed?: boolean;
}): VNode => (
  // A phone's number pad has no minus sign.
  <Field
    label={label}
    name={name}
    initial={initial}
    required={required}
    inputMode={signed ? "text" : "decimal"}
    autocomplete="off"
    size={8}
  />
);
