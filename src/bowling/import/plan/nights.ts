// The night that a row is for.
import { today } from "../../../platform/clock.ts";
import { answerToFillIn } from "../../../platform/sheets/sheet.ts";
import type { GameEntry } from "../../rules/scoring/series.ts";
import { farAheadFault } from "../../rules/season/calendar.ts";
import { squadOf, type Week, weekNumbered } from "../../rules/season/schedule.ts";
import type { Findings, Place } from "../parse/findings.ts";
import type { RowGames } from "../parse/values/row-games.ts";

/** What dates a row that has none of its own. */
export interface Calendar {
  weeks: Week[];
  contestDate: string | undefined;
  /** One date for a file of several weeks would run them together. */
  isOneWeek: boolean;
}

export const isUnbowled = (games: GameEntry[]): boolean => games.every((game) => game === null);

const GIVE_DATE = answerToFillIn("The date of the rows that have none", "contestDate", "<YYYY-MM-DD>");

export const refuseUndated = ({ refuse }: Findings, line: Place): undefined =>
  refuse(line, line.layout.fields.date ?? "bowledOn", "the date is missing.", GIVE_DATE);

function dateOf(
  line: Place,
  rowGames: RowGames,
  { weeks, contestDate, isOneWeek }: Calendar,
  findings: Findings,
): string | undefined {
  const { week } = rowGames;
  const date =
    rowGames.contestDate ?? (week && (weeks.length > 0 || !isOneWeek) ? weekNumbered(weeks, week)?.date : contestDate);
  if (date || isUnbowled(rowGames.games)) return date;
  if (!week) return refuseUndated(findings, line);
  const message = `the league's schedule has no week ${week}. Draw the schedule, or add a "Date" column.`;
  return findings.refuse(line, "week", message, ...(weeks.length === 0 && isOneWeek ? [GIVE_DATE] : []));
}

/** The night that a row is for. Where that has two weeks' matches, the week stands for the squad. */
export function nightOf(
  line: Place,
  rowGames: RowGames,
  calendar: Calendar,
  findings: Findings,
): { rowGames: RowGames; contestDate: string } | undefined {
  const contestDate = dateOf(line, rowGames, calendar, findings);
  if (!contestDate) return undefined;
  for (const [column, date] of [
    ["date", contestDate],
    ["bowledOn", rowGames.bowledOn === contestDate ? undefined : rowGames.bowledOn],
  ] as const) {
    const fault = date && farAheadFault(date, today());
    if (fault) findings.refuse(line, column, `${date} ${fault}.`);
  }
  const week = weekNumbered(calendar.weeks, rowGames.week ?? 0);
  const squad = week?.date === contestDate && !("squad" in line.layout.fields) && squadOf(calendar.weeks, week);
  return { rowGames: squad ? { ...rowGames, squad } : rowGames, contestDate };
}
