import { firstSeasonOf } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import type { Page, Paging } from "../../platform/http/paging.ts";
import { pageById } from "../../platform/http/paging.ts";
import { found, invalidField, Problem, referenced } from "../../platform/problem.ts";
import type { Viewer } from "../privacy.ts";
import { nameFor, viewerOf } from "../privacy.ts";
import type { TeamAssignment } from "../rules/season/roster.ts";
import { currentTeam, isNewcomer, joinAsNewcomer, joinTeam } from "../rules/season/roster.ts";
import type { BowlerRow } from "../store/bowlers.ts";
import { bowlerRow, privateFields } from "../store/bowlers.ts";
import { whenIn } from "../store/dates.ts";
import { detailsFor, forgetIfGone } from "../store/details.ts";
import { leagueRow } from "../store/leagues.ts";
import type { MemberRow } from "../store/members.ts";
import { contactOf, enrolIfNew, findMember, saveMembers, withAssignments } from "../store/members.ts";
import { isInUse } from "../store/references.ts";
import { firstOpenDateIn } from "../store/season.ts";
import { unseat } from "../store/singles.ts";
import { checkTeam } from "../store/teams.ts";
import type { Enrolment, Member } from "./members.schemas.ts";

const MAX_ASSIGNMENTS = 200;

const viewMember = (member: MemberRow, bowler: BowlerRow, viewer: Viewer): Member => ({
  leagueId: member.leagueId,
  bowlerId: bowler.id,
  name: nameFor(viewer, bowler.name),
  enteringAverage: member.enteringAverage,
  teamId: currentTeam(member.assignments),
  teams: member.assignments.filter(({ teamId }, index, all) => teamId !== all[index - 1]?.teamId),
  division: member.division,
  rosterOrder: member.rosterOrder,
  ...(viewer.runsLeague && { ...contactOf(member), ...privateFields(bowler) }),
});

const memberRow = async (source: Source, leagueId: string, bowlerId: string): Promise<MemberRow> =>
  found(await findMember(source, leagueId, bowlerId), "member of this league", bowlerId);

async function assignmentsAfter(
  source: Source,
  { leagueId, assignments }: MemberRow,
  { teamId, teamFrom }: Enrolment,
): Promise<TeamAssignment[]> {
  if (teamId === undefined || (!teamFrom && teamId === currentTeam(assignments))) return assignments;
  if (teamId && !teamFrom && isNewcomer(assignments))
    return joinAsNewcomer(teamId, await firstOpenDateIn(source, leagueId));
  return joinTeam(assignments, teamId, await whenIn(source, [leagueId], teamFrom, "teamFrom"));
}

export async function putMember(
  write: Write,
  caller: Caller,
  leagueId: string,
  bowlerId: string,
  enrolment: Enrolment,
): Promise<Member> {
  const { teamId, teamFrom, ...details } = enrolment;
  await bowlerRow(write, bowlerId);
  if (teamFrom && teamId === undefined) throw invalidField("teamFrom", "needs a teamId, which may be null");
  await checkTeam(write, leagueId, teamId);
  await enrolIfNew(write, caller, leagueId, bowlerId);
  const before = await memberRow(write, leagueId, bowlerId);
  const member = { ...before, ...details, assignments: await assignmentsAfter(write, before, enrolment) };
  if (member.assignments.length > Math.max(MAX_ASSIGNMENTS, before.assignments.length))
    throw invalidField("teamFrom", `would be one date too many: a member changes team on at most ${MAX_ASSIGNMENTS}`);
  await saveMembers(write, [member]);
  return getMember(write, caller, leagueId, bowlerId);
}

export async function getMember(
  source: Source,
  caller: Caller | null,
  leagueId: string,
  bowlerId: string,
): Promise<Member> {
  const viewer = await viewerOf(source, caller, leagueId);
  const member = await memberRow(source, leagueId, bowlerId);
  const [bowler] = await detailsFor(source, caller, [await bowlerRow(source, bowlerId)]);
  return viewMember(member, bowler as BowlerRow, viewer);
}

export async function listMembers(
  source: Snapshot,
  caller: Caller | null,
  leagueId: string,
  paging: Paging,
): Promise<Page<Member>> {
  const viewer = await viewerOf(source, caller, leagueId);
  return pageById(
    paging,
    async (page) => {
      const where = { ...page.where, leagueId };
      const rows = await source.prisma.member.findMany({ ...page, where, include: { bowler: true } });
      const bowlers = await detailsFor(
        source,
        caller,
        rows.map(({ bowler }) => bowler),
      );
      return withAssignments(
        source,
        rows.map((row, index) => ({ ...row, bowler: bowlers[index] as BowlerRow })),
      );
    },
    (row) => viewMember(row, row.bowler, viewer),
  );
}

/** The given members swap places on the roster among themselves. The others stay where they are. */
export async function reorderMembers(write: Write, leagueId: string, bowlerIds: string[]): Promise<void> {
  const members: MemberRow[] = [];
  for (const id of bowlerIds)
    members.push(referenced((await findMember(write, leagueId, id)) ?? null, "member of this league", "bowlerIds"));
  const places = members.map(({ rosterOrder }) => rosterOrder).sort();
  await saveMembers(
    write,
    members.map((member, index) => ({ ...member, rosterOrder: places[index] ?? "" })),
  );
}

export async function removeMember(write: Write, leagueId: string, bowlerId: string): Promise<void> {
  const { assignments: _, ...member } = await memberRow(write, leagueId, bowlerId);
  if (await isInUse(write, "Bowler", { id: bowlerId, leagueId }))
    throw new Problem(
      "in-use",
      'This member has series, awards, adjustments or ledger entries in the league. To take them off their team and keep its matches as they are, PUT {"teamId": null, "teamFrom": "next"}.',
    );
  await unseat(write, member);
  write.delete("Member", member);
  await forgetIfGone(write, firstSeasonOf(await leagueRow(write, leagueId)), await bowlerRow(write, bowlerId));
}
