// Who is on which team, and when.

import { THE_END, THE_START } from "./calendar.ts";
import type { When } from "./timeline.ts";
import { amend, inForce } from "./timeline.ts";

/** A time on one team, or on none, from a date until the next assignment. */
export interface TeamAssignment {
  teamId: string | null;
  from: string | null;
  /** Nobody gave the date: it is the first week that had not been bowled when the newcomer joined. */
  assumed?: true;
}

export const teamOn = (assignments: TeamAssignment[], date: string): string | null =>
  inForce(assignments, date)?.teamId ?? null;

export const currentTeam = (assignments: TeamAssignment[]): string | null => assignments.at(-1)?.teamId ?? null;

export const isNewcomer = (assignments: TeamAssignment[]): boolean => assignments.every(({ teamId }) => !teamId);

/** A change for the whole season is a correction, not a move: the member has been on this team since they joined. */
export function joinTeam(assignments: TeamAssignment[], teamId: string | null, when: When): TeamAssignment[] {
  const [first] = assignments;
  if (when.isWholeSeason) return [teamId && first?.assumed ? { ...first, teamId } : { teamId, from: null }];
  // An assumed start date is replaced by an earlier date that is given.
  const known = first?.assumed && (when.from ?? "") <= (first.from ?? "") ? assignments.slice(1) : assignments;
  const timeline = known.map(({ from, teamId: value }) => ({ from, value, fields: [""] }));
  if (timeline[0]?.from !== null) timeline.unshift({ from: null, value: null, fields: [] });
  return amend(timeline, when, () => teamId, { fields: [""] })
    .filter(({ from, value }) => from !== null || value !== null)
    .map(({ from, value }) => ({
      teamId: value,
      from,
      ...(known[0]?.assumed && known[0].from === from && { assumed: true }),
    }));
}

/** For a bowler who has been on no team. `firstOpenDate` is null while no week has been bowled. */
export const joinAsNewcomer = (teamId: string, firstOpenDate: string | null): TeamAssignment[] => [
  firstOpenDate ? { teamId, from: firstOpenDate, assumed: true } : { teamId, from: null },
];

/** Moves a newcomer's assumed start date back to their first series, unless they bowled that as a substitute. */
export function fromFirstSeries(
  assignments: TeamAssignment[],
  series: { contestDate: string; teamId: string | null }[],
): TeamAssignment[] {
  const [first, ...rest] = assignments;
  if (!first?.assumed || first.from === null) return assignments;
  const from = series.reduce(
    (earliest, { contestDate, teamId }) => (teamId === null && contestDate < earliest ? contestDate : earliest),
    first.from,
  );
  return [{ ...first, from }, ...rest];
}

/** For two records of one bowler: the kept one's teams, and before the first of those the other's. */
export function mergeAssignments(kept: TeamAssignment[], other: TeamAssignment[]): TeamAssignment[] {
  const own = kept.slice(kept.findIndex(({ teamId }) => teamId));
  const [first, ...rest] = own;
  if (!first?.teamId) return isNewcomer(other) ? kept : other;
  const earlier = other.filter(({ from }) => first.from !== null && (from === null || from < first.from));
  if (isNewcomer(earlier)) return kept;
  const joins = currentTeam(earlier) === first.teamId ? [] : [{ teamId: first.teamId, from: first.from }];
  return [...earlier, ...joins, ...rest];
}

/** A time on one team. */
export interface TeamPeriod {
  teamId: string | null;
  start: string;
  /** The first day off the team. */
  end: string;
  assumed?: true;
}

/** In order, and without the times on no team. */
export function teamPeriodsOf(assignments: TeamAssignment[]): TeamPeriod[] {
  const periods: TeamPeriod[] = [];
  for (const [index, { teamId, from, assumed }] of assignments.entries()) {
    const [start, end] = [from ?? THE_START, assignments[index + 1]?.from ?? THE_END];
    const last = periods.at(-1);
    if (last?.teamId === teamId && last.end === start) last.end = end;
    else if (teamId && start < end) periods.push({ teamId, start, end, assumed });
  }
  return periods;
}

/** The longest phone number or email address. */
export const MAX_CONTACT_LENGTH = 254;
