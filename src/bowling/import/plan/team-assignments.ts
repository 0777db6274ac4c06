// A roster gives the first and last night on each team. The rules store only the date on which each assignment begins.

import { addDays, THE_END, THE_START } from "../../rules/season/calendar.ts";
import type { TeamPeriod } from "../../rules/season/roster.ts";
import { isNewcomer, type TeamAssignment, teamPeriodsOf } from "../../rules/season/roster.ts";
import { MAX_WEEKS } from "../../rules/season/schedule.ts";
import type { Findings } from "../parse/findings.ts";
import type { BowlerLine } from "../parse/lines.ts";

export interface Listed {
  line: BowlerLine;
  teamId: string | null;
  from?: string;
  until?: string;
}

const assignmentsFor = (periods: TeamPeriod[]): TeamAssignment[] =>
  periods.flatMap(({ teamId, start, end, assumed }, index) => [
    { teamId, from: start === THE_START ? null : start, ...(assumed && index === 0 && { assumed }) },
    ...(end < (periods[index + 1]?.start ?? THE_END) ? [{ teamId: null, from: end }] : []),
  ]);

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** A row without dates follows the one that has only a last night, or else comes first. */
function inOrder(rows: Listed[]): Listed[] {
  const lastNights = rows.flatMap(({ from, until }) => (!from && until ? [until] : [])).sort();
  const keyOf = ({ from, until }: Listed): string => from ?? until ?? `${lastNights.at(-1) ?? THE_START}+`;
  return rows.toSorted((a, b) => byText(keyOf(a), keyOf(b)));
}

/** Rows that say the same count once. Undefined after a fault. */
export function withoutClashes(all: Listed[], { refuse }: Findings): Listed[] | undefined {
  const rows = inOrder([...new Map(all.map((row) => [`${row.teamId} ${row.from} ${row.until}`, row])).values()]);
  const tooMany = rows[MAX_WEEKS];
  if (tooMany) return refuse(tooMany.line, "team", `a bowler has at most ${MAX_WEEKS} rows.`);
  for (const [index, { line, from }] of rows.entries()) {
    const previous = rows[index - 1];
    if (!previous || (from ? from > (previous.until ?? previous.from ?? THE_START) : previous.until)) continue;
    const message = `${line.person.name ?? "this bowler"} is listed for two teams at once, here and in row ${previous.line.row}. For a move, fill in "From" and "Until". If they are two people, give each a member number.`;
    return refuse(line, "team", message);
  }
  return rows;
}

/**
 * The start date for a first row that has none: the stored one for that team, else a newcomer's, else the start of the
 * season.
 */
function beginning(
  teamId: string | null,
  end: string,
  stored: TeamAssignment[],
  firstOpenDate: string | null,
): Pick<TeamPeriod, "start" | "assumed"> {
  const periods = teamPeriodsOf(stored).filter((period) => period.teamId === teamId);
  const known = periods.findLast(({ start }) => start < end);
  if (known) return { start: known.start, assumed: known.assumed };
  if (!firstOpenDate || !(isNewcomer(stored) || periods[0]?.assumed)) return { start: THE_START };
  return { start: firstOpenDate < end ? firstOpenDate : addDays(end, -1), assumed: true };
}

/** The rows take the place of what is stored for their dates. Undefined where that changes nothing. */
export function withListedTeams(
  stored: TeamAssignment[],
  rows: Listed[],
  firstOpenDate: string | null,
): TeamAssignment[] | undefined {
  const given: TeamPeriod[] = [];
  for (const [index, { teamId, from, until }] of rows.entries()) {
    const end = until ? addDays(until, 1) : (rows[index + 1]?.from ?? THE_END);
    const start = from ?? given.at(-1)?.end;
    given.push({ teamId, end, ...(start ? { start } : beginning(teamId, end, stored, firstOpenDate)) });
  }
  let kept = teamPeriodsOf(stored);
  for (const { teamId, start, end } of given)
    kept = kept.flatMap((period) => {
      // A period on the same team that touches the row's is the one that the row corrects.
      if (period.teamId === teamId && period.end >= start && period.start <= end) return [];
      if (period.end <= start || period.start >= end) return [period];
      const outside = [
        { ...period, end: start },
        { teamId: period.teamId, start: end, end: period.end },
      ];
      return outside.filter((part) => part.start < part.end);
    });
  const onTeams = [...kept, ...given.filter(({ teamId }) => teamId)].sort((a, b) => byText(a.start, b.start));
  const assignments = assignmentsFor(onTeams);
  const textOf = (each: TeamAssignment[]): string => JSON.stringify(teamPeriodsOf(each), ["teamId", "start", "end"]);
  return textOf(assignments) === textOf(stored) ? undefined : assignments;
}
