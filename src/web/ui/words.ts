export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

export const longDate = (date: string): string =>
  unbroken(new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" }));

/** A line can break between the two, and in neither. */
export const dateAndTime = (instant: string): string =>
  ([{ dateStyle: "medium" }, { timeStyle: "short" }] as const)
    .map((part) => unbroken(new Date(instant).toLocaleString(undefined, part)))
    .join(", ");

/** On this device's calendar. */
export const localDate = (instant: Date): string =>
  new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = (): string => localDate(new Date());

/** Whether a search finds this text, whatever its accents, spaces and capitals. */
export function isFoundBy(search: string, text: string): boolean {
  const plain = (words: string): string =>
    words
      .normalize("NFKD")
      .replace(/[\p{M}\s]/gu, "")
      .toLowerCase();
  return plain(text).includes(plain(search));
}
