// Who is on which team, and when.
import { inForce } from "./by-laws.ts";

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

/** Without a date, the member was on this team ever since they joined: a correction rather than a move. */
export function joinTeam(assignments: TeamAssignment[], teamId: string | null, from: string | null): TeamAssignment[] {
  if (from === null && teamId && assignments[0]?.assumed) return [{ ...assignments[0], teamId }];
  const earlier = assignments.filter((each) => from !== null && (each.from === null || each.from < from));
  return earlier.length > 0 && currentTeam(earlier) === teamId ? earlier : [...earlier, { teamId, from }];
}

/** For a bowler who has been on no team. `firstOpenDate` is null while no week has been bowled. */
export const joinAsNewcomer = (teamId: string, firstOpenDate: string | null): TeamAssignment[] => [
  firstOpenDate ? { teamId, from: firstOpenDate, assumed: true } : { teamId, from: null },
];

/** A newcomer's assumed date gives way to their first series, unless they bowled that as a team's substitute. */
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
