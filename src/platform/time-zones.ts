import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";
import { invalidField } from "./problem.ts";

/** Wherever it is, a day begins on the quarter of an hour. */
const QUARTER_MS = 900_000;

const quarterAt = (time: number): number => Math.floor(time / QUARTER_MS);

/** While this stays the same, no new day begins anywhere. */
export const thisQuarter = (): string => ` ${quarterAt(Date.now())}`;

const dates = new LRUCache<string, string, { time: number; timeZone: string }>({
  max: 1000,
  memoMethod: (_key, _stale, { context: { time, timeZone } }) =>
    Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate().toString(),
});

export const dateAt = ({ timeZone }: { timeZone: string }, time: number): string =>
  dates.memo(`${timeZone} ${quarterAt(time)}`, { context: { time, timeZone } });

/** As the time zone database spells it. */
export function knownTimeZone(name: string): string {
  try {
    return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    throw invalidField("timeZone", "is not a known time zone, such as Europe/London or America/New_York");
  }
}

/** The instant at which a date begins there, or the day that many `later`. */
export const startOfDay = ({ timeZone }: { timeZone: string }, date: string, later = 0): string =>
  new Date(
    Temporal.PlainDate.from(date).add({ days: later }).toZonedDateTime(timeZone).epochMilliseconds,
  ).toISOString();
