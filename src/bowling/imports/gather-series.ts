// Puts one bowler's rows together into series.
import { groupBy } from "../../platform/collections.ts";
import { bowled, type GameEntry, MAX_GAMES, teamScoreOf, totalOf } from "../rules/scoring/series.ts";
import { squadOf, type Week } from "../rules/season/schedule.ts";
import { scoresIn } from "../series/series.rows.ts";
import { nameColumn } from "./read/columns.ts";
import type { BowlerLine } from "./read/lines.ts";
import type { Outing } from "./read/outing.ts";
import { type Findings, faultAt, type Place } from "./read/row.ts";

export interface FileSeries {
  /** Its first row. */
  line: BowlerLine;
  contestDate: string;
  squad: number;
  bowledOn: string | undefined;
  unopposed: boolean | undefined;
  games: GameEntry[];
  /** Each with the index of its first game. */
  parts: (Part & { start: number })[];
  /** Rows that show the bowler absent from one team on a night when they have a row for another. */
  absences: Part[];
}

/** What dates a row that has none of its own. */
export interface Calendar {
  weeks: Week[];
  contestDate: string | undefined;
}

interface Part {
  line: BowlerLine;
  outing: Outing;
  contestDate: string;
}

export const isUnbowled = (games: GameEntry[]): boolean => games.every((game) => game === null);

function dateOf(
  line: Place,
  outing: Outing,
  { weeks, contestDate }: Calendar,
  { faults }: Findings,
): string | undefined {
  const date = outing.contestDate ?? (outing.week && weeks.length > 0 ? weeks[outing.week - 1]?.date : contestDate);
  if (date || isUnbowled(outing.games)) return date;
  const { fields } = line.layout;
  if (outing.week)
    faults.push(
      faultAt(
        line,
        "week",
        `the league's schedule has no week ${outing.week}. Draw the schedule, or add a "Date" column.`,
      ),
    );
  else
    faults.push(
      faultAt(
        line,
        fields.contestDate ?? fields.bowledOn,
        'the date is missing. Fill in a "Date" column, or set contestDate for the whole file.',
      ),
    );
  return undefined;
}

/** The night that a row is for. Where that has two weeks' matches, the week stands for the squad. */
export function nightOf(
  line: Place,
  outing: Outing,
  calendar: Calendar,
  findings: Findings,
): Pick<Part, "outing" | "contestDate"> | undefined {
  const contestDate = dateOf(line, outing, calendar, findings);
  if (!contestDate) return undefined;
  const week = calendar.weeks[(outing.week ?? 0) - 1];
  const squad = week?.date === contestDate && !("squad" in line.layout.fields) && squadOf(calendar.weeks, week);
  return { outing: squad ? { ...outing, squad } : outing, contestDate };
}

/** A total may be of the row or of the series, with or without blind scores and handicap. */
function checkTotal({ line, outing }: Part, series: GameEntry[], { faults }: Findings): void {
  const { total, blindPins, handicap } = outing;
  if (total === undefined) return;
  const fits = [outing.games, series]
    .flatMap((games) => [scoresIn(games), games.map(teamScoreOf)])
    .some((scores) =>
      [0, blindPins].some((blind) =>
        [0, 1, bowled(scores).length, scores.length].some(
          (games) => total === totalOf(scores) + blind + games * handicap,
        ),
      ),
    );
  if (!fits)
    faults.push(faultAt(line, "total", `the total is ${total}, but the games add up to ${totalOf(scoresIn(series))}.`));
}

function gather(night: Part[], findings: Findings): FileSeries {
  const main = night.find((part) => !isUnbowled(part.outing.games)) ?? night[0];
  const isAbsence = ({ line, outing }: Part): boolean =>
    line.layout.shape === "series" && isUnbowled(outing.games) && line.team !== main?.line.team;
  const parts = night.filter((part) => !isAbsence(part)).map((part) => ({ ...part, start: 0 }));
  const { line, outing, contestDate } = parts[0] as Part;
  const games: GameEntry[] = [];
  const givenBy: BowlerLine[] = [];
  for (const part of parts) {
    const start = (part.outing.firstGame ?? games.length + 1) - 1;
    part.start = start;
    const earlier = givenBy[start];
    const place = part.line.layout.fields.gameNumber ?? nameColumn(part.line.layout);
    if (start >= MAX_GAMES)
      findings.faults.push(
        faultAt(
          part.line,
          place,
          `a series has at most ${MAX_GAMES} games. Add a "Squad" column for a second series on one date.`,
        ),
      );
    else if (!earlier) {
      for (const [offset, game] of part.outing.games.entries())
        [games[start + offset], givenBy[start + offset]] = [game, part.line];
    } else if (
      part.outing.games.every((game, offset) => JSON.stringify(game) === JSON.stringify(games[start + offset]))
    ) {
      findings.warnings.push(faultAt(part.line, undefined, `this row repeats row ${earlier.row}, and counts once.`));
    } else
      findings.faults.push(
        faultAt(
          part.line,
          place,
          `row ${earlier.row} has other scores for this bowler on ${contestDate}. Remove one, or add a "Squad" column.`,
        ),
      );
  }
  const filled = Array.from(games, (game) => game ?? null);
  for (const part of parts) checkTotal(part, filled, findings);
  return {
    line,
    contestDate,
    squad: outing.squad,
    bowledOn: outing.bowledOn,
    unopposed: outing.unopposed,
    games: filled,
    parts,
    absences: night.filter(isAbsence),
  };
}

export function gatherSeries(lines: BowlerLine[], calendar: Calendar, findings: Findings): FileSeries[] {
  const parts = lines.flatMap((line) => {
    const night = line.outing && nightOf(line, line.outing, calendar, findings);
    return night ? [{ line, ...night }] : [];
  });
  return [...groupBy(parts, ({ contestDate, outing }) => `${contestDate} ${outing.squad}`).values()].map((group) =>
    gather(group, findings),
  );
}
