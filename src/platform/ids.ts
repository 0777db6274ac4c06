import { randomInt } from "node:crypto";

const digits = (value: number, width: number): string => value.toString(36).padStart(width, "0");

let lastMillisecond = 0;
let prefix = "";
let counter = 0;

/** Ids sort by when they were made, so lists need no other order and inserts land at the end of an index. */
export function newId(): string {
  const millisecond = Date.now();
  if (millisecond > lastMillisecond) {
    lastMillisecond = millisecond;
    prefix = digits(millisecond, 9);
    counter = 0;
  }
  return prefix + digits(counter++, 4) + digits(randomInt(36 ** 5), 5) + digits(randomInt(36 ** 4), 4);
}

export const timeOf = (id: string): number => Number.parseInt(id.slice(0, 9), 36);

/** Sorts before every id made since that time, and after every earlier one. */
export const firstIdAt = (millisecond: number): string => digits(millisecond, 9);

/** A key or a gamer's token carries an id after its prefix, so checking it is one look-up. */
export const idAfter = (prefix: string, secret: string): string | undefined =>
  secret.startsWith(prefix) ? /^([0-9a-z]{22,24})_/.exec(secret.slice(prefix.length))?.[1] : undefined;
