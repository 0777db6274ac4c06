// How a score is shown. It is always stored whole, as a count of the format's smallest unit.

export const FORMATS = {
  number: { isTime: false, decimals: 0 },
  tenths: { isTime: false, decimals: 1 },
  hundredths: { isTime: false, decimals: 2 },
  thousandths: { isTime: false, decimals: 3 },
  seconds: { isTime: true, decimals: 0 },
  centiseconds: { isTime: true, decimals: 2 },
  milliseconds: { isTime: true, decimals: 3 },
};

export type Format = keyof typeof FORMATS;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

function clockFor(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export function display(score: number, format: Format): string {
  const { isTime, decimals } = FORMATS[format];
  const digits = String(Math.abs(score)).padStart(decimals + 1, "0");
  const [whole, fraction] = [digits.slice(0, digits.length - decimals), digits.slice(digits.length - decimals)];
  return `${score < 0 ? "-" : ""}${isTime ? clockFor(Number(whole)) : whole}${fraction && `.${fraction}`}`;
}
