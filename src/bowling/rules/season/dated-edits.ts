// Some edits carry their own date: a series, a lineup, a week, an adjustment, a withdrawal, a move between teams. Any
// other reaches back over the whole season.
import type { TeamAssignment } from "./roster.ts";
import type { Member, Season } from "./season.ts";

/** What the request gave a date for. */
export interface DatesGiven {
  rules: boolean;
  teams: boolean;
}

const teamsOf = (assignments: TeamAssignment[]): string => String(assignments.map(({ teamId }) => teamId));

/** The one that a member is on without a date. */
const firstTeamOf = ([first]: TeamAssignment[]): string | null =>
  first?.from && !first.assumed ? null : (first?.teamId ?? null);

function memberWithDatedEdits(before: Member, after: Member | undefined, { teams }: DatesGiven): Member {
  if (!after) return { ...before, nights: [], adjustments: [], carried: [] };
  const [was, is] = [before.assignments, after.assignments];
  const hasDate =
    is.some(({ from, assumed }) => from !== null && !assumed) || (was[0]?.assumed && teamsOf(was) === teamsOf(is));
  const isDated = teams || (hasDate && [null, firstTeamOf(was)].includes(firstTeamOf(is)));
  const { enteringAverage, rosterOrder } = before;
  return { ...after, enteringAverage, rosterOrder, ...(!isDated && { assignments: before.assignments }) };
}

/** The season as it would be if only the dated edits between `before` and `after` had been made. */
export function withDatedEdits(before: Season, after: Season, given: DatesGiven): Season {
  const members = new Map(after.members.map((member) => [member.bowlerId, member]));
  for (const member of before.members)
    members.set(member.bowlerId, memberWithDatedEdits(member, members.get(member.bowlerId), given));
  const withdrawals = new Map(before.teams.map(({ id, withdrawnFrom }) => [id, withdrawnFrom]));
  return {
    ...after,
    byLaws: given.rules ? after.byLaws : before.byLaws,
    teams: after.teams.map((team) => ({
      ...team,
      withdrawnFrom: team.withdrawnFrom ?? withdrawals.get(team.id) ?? null,
    })),
    members: [...members.values()].sort(
      (a, b) => Number(a.rosterOrder > b.rosterOrder) - Number(a.rosterOrder < b.rosterOrder),
    ),
  };
}
