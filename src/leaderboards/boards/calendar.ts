// A board's days, which are those of its time zone.

import type { Row } from "../../platform/database/model.ts";
import { dateAt } from "../../platform/time-zones.ts";
import { EVERY_PERIOD, PERIODS, type Period, type Season, type Span } from "../rules/periods.ts";
import type { Rankings } from "../rules/placings.ts";

type Calendar = Pick<Row<"Board">, "timeZone" | "seasons">;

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
