// An amount is a whole number of its currency's smallest unit, such as cents.
import { sum } from "../scoring/frames.ts";

/** Ten million dollars. */
export const MAX_AMOUNT = 1_000_000_000;

const formatterFor = (currency: string, locale?: string, more?: Intl.NumberFormatOptions): Intl.NumberFormat =>
  new Intl.NumberFormat(locale, { style: "currency", currency, ...more });

export const decimalsOf = (currency: string): number =>
  formatterFor(currency, "en").resolvedOptions().maximumFractionDigits ?? 2;

/** How many of the smallest unit make one main unit: 100 for dollars, and 1 for yen. */
export const unitOf = (currency: string): number => 10 ** decimalsOf(currency);

/** Returns a function that writes an amount as the reader is used to. A book has one currency, so "$" is enough. */
export function amountWriter(currency: string, locale?: string): (amount: number) => string {
  const [formatter, unit] = [
    formatterFor(currency, locale, { signDisplay: "negative", currencyDisplay: "narrowSymbol" }),
    unitOf(currency),
  ];
  return (amount) => formatter.format(amount / unit);
}

/** What may be typed beside an amount: the currency's code and its signs. */
function signsOf(currency: string, locale: string | undefined): string[] {
  const signs = (["symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
    ["en", locale].map(
      (each) =>
        formatterFor(currency, each, { currencyDisplay })
          .formatToParts(1)
          .find(({ type }) => type === "currency")?.value ?? "",
    ),
  );
  return [currency, ...signs].map((sign) => sign.normalize("NFKC").toUpperCase());
}

const TYPED = /^([-−]?) ?([^\d.,\s−-]*) ?([-−]?)(\d+[.,]|[\d.,' ]*\d) ?(\D*)$/;
const WHOLE_PART = /^\d*$|^[1-9]\d{0,2}([.,' ])(\d{2,3}\1)*\d{3}$/;

/** Reads an amount as people type it. Where it is no amount, or could be two, the result says why. */
export function readAmount(typed: string, currency: string, locale?: string): { amount: number } | { fault: string } {
  const decimals = decimalsOf(currency);
  const notAnAmount = {
    fault: `is not an amount, such as ${decimals > 0 ? `17 or 17.${"5".padEnd(decimals, "0")}` : "1500"}`,
  };
  const [, minus, before, otherMinus, figure, after] =
    TYPED.exec(typed.normalize("NFKC").trim().replace(/\s+/g, " ")) ?? [];
  if (!figure || (minus && otherMinus)) return notAnAmount;
  const signs = signsOf(currency, locale);
  if ([before, after].some((sign) => sign && !signs.includes(sign.toUpperCase())))
    return { fault: `is not an amount in ${currency}` };

  const [, head = figure, mark = "", tail = ""] = /^(.*)([.,])(\d*)$/.exec(figure) ?? [];
  const marksThousands = tail.length === 3 && (decimals === 0 || head.includes(mark));
  if (tail.length === 3 && !marksThousands && /^[1-9]\d{0,2}$/.test(head) && !(decimals === 3 && mark === "."))
    return {
      fault: `could be thousands or a fraction. Type it as ${head}${tail}, or with ${decimals} decimals after a point`,
    };
  const [whole, fraction] = marksThousands ? [figure, ""] : [head, tail];
  if (!WHOLE_PART.test(whole) || (!marksThousands && mark && whole.includes(mark))) return notAnAmount;
  if (fraction.length > decimals && !(decimals === 0 && fraction === "00"))
    return { fault: decimals > 0 ? `has more than ${decimals} decimals` : `has decimals, which ${currency} does not` };
  const amount = Number(whole.replace(/\D/g, "") + fraction.slice(0, decimals).padEnd(decimals, "0"));
  if (amount > MAX_AMOUNT) return { fault: "is too large" };
  return { amount: minus || otherMinus ? 0 - amount : amount };
}

/** Shares an amount by these weights, which are whole and not all 0. Odd cents go out one each, in order. */
export function share(amount: number, weights: number[]): number[] {
  const total = BigInt(sum(weights));
  const shares = weights.map((weight) => Number((BigInt(amount) * BigInt(weight)) / total));
  let odd = amount - sum(shares);
  return shares.map((each, index) => (weights[index] && odd-- > 0 ? each + 1 : each));
}
