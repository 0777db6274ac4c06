// A board's days, which are those of its time zone.
import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";
import type { Row } from "../../platform/database/model.ts";
import { invalidField } from "../../platform/problem.ts";
import { EVERY_PERIOD, PERIODS, type Period, type Season, type Span } from "../rules/periods.ts";
import type { Rankings } from "../rules/placings.ts";

type Calendar = Pick<Row<"Board">, "timeZone" | "seasons">;

/** Wherever it is, a day begins on the quarter of an hour. */
const QUARTER_MS = 900_000;

const quarterAt = (time: number): number => Math.floor(time / QUARTER_MS);

/** While this stays the same, no board begins a new day. */
export const thisQuarter = (): string => ` ${quarterAt(Date.now())}`;

const dates = new LRUCache<string, string, { time: number; timeZone: string }>({
  max: 1000,
  memoMethod: (_key, _stale, { context: { time, timeZone } }) =>
    Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate().toString(),
});

export const dateAt = ({ timeZone }: Calendar, time: number): string =>
  dates.memo(`${timeZone} ${quarterAt(time)}`, { context: { time, timeZone } });

export const startOf = ({ timeZone }: Calendar, date: string): string =>
  new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds).toISOString();

/** As the time zone database spells it. */
export function knownTimeZone(name: string): string {
  try {
    return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    throw invalidField("timeZone", "is not a known time zone, such as Europe/London or America/New_York");
  }
}

export const seasonsOf = ({ seasons }: Calendar): Season[] => JSON.parse(seasons) as Season[];

export const spanOn = (board: Calendar, period: Period, date: string): Span | undefined =>
  PERIODS[period](date, period === "season" ? seasonsOf(board) : []);

/** Returns a function that gives the rankings which a report competes in, of these periods. */
export function rankingsOn(
  board: Calendar,
  periods = EVERY_PERIOD,
): (report: { createdAt: string }) => Partial<Rankings> {
  const known = new Map<string, Partial<Rankings>>();
  return ({ createdAt }) => {
    const date = dateAt(board, Date.parse(createdAt));
    const rankings =
      known.get(date) ??
      Object.fromEntries(periods.map((period) => [period, spanOn(board, period, date)?.ranking ?? null]));
    known.set(date, rankings);
    return rankings;
  };
}
