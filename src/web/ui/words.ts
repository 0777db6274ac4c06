export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

export const longDate = (date: string): string =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" }).replaceAll(" ", "\u00a0");

/** A line can break between the two, and in neither. */
export const dateAndTime = (instant: string): string =>
  ([{ dateStyle: "medium" }, { timeStyle: "short" }] as const)
    .map((part) => new Date(instant).toLocaleString(undefined, part).replaceAll(" ", "\u00a0"))
    .join(", ");

/** On this device's calendar. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
