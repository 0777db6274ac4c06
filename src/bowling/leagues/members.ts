import { runsLeague } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import type { Row } from "../../platform/database/model.ts";
import { exists, type Snapshot, type Source, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { found, invalidField, Problem, referenced } from "../../platform/problem.ts";
import { leagueRow, refuseUnlessAccessible } from "../access.ts";
import { bowlerRow, privateFields } from "../bowlers/bowlers.ts";
import { deriveAgain } from "../derivation/derivation.ts";
import { currentTeam, joinTeam, type TeamAssignment } from "../rules/season/season.ts";
import { memberId } from "../series/series.rows.ts";
import type { ChangedMember, Enrolment, Member } from "./leagues.schemas.ts";

export type MemberRow = Row<"Member">;

export const assignmentsOf = (member: MemberRow): TeamAssignment[] => JSON.parse(member.spells) as TeamAssignment[];

export const newMemberRow = (leagueId: string, bowlerId: string): MemberRow => ({
  id: memberId(leagueId, bowlerId),
  leagueId,
  bowlerId,
  enteringAverage: null,
  spells: "[]",
});

export const onTeam = (member: MemberRow, teamId: string | null, from: string | null = null): MemberRow => ({
  ...member,
  spells: JSON.stringify(joinTeam(assignmentsOf(member), teamId, from)),
});

const viewMember = (member: MemberRow, bowler: Row<"Bowler">, forSecretary: boolean): Member => ({
  leagueId: member.leagueId,
  bowlerId: bowler.id,
  name: bowler.name,
  enteringAverage: member.enteringAverage,
  teamId: currentTeam(assignmentsOf(member)),
  ...(forSecretary && privateFields(bowler)),
});

/** The bowler's place in the league, made now if they have none and the caller may bring them in. */
export async function enrolIfNew(write: Write, caller: Caller, leagueId: string, bowlerId: string): Promise<MemberRow> {
  const existing = await write.get("Member", memberId(leagueId, bowlerId));
  if (existing) return existing;
  referenced(await write.get("Bowler", bowlerId), "bowler", "bowlerId");
  await refuseUnlessAccessible(write, caller, bowlerId);
  const member = newMemberRow(leagueId, bowlerId);
  write.put("Member", member);
  return member;
}

export async function checkTeam(source: Source, leagueId: string, teamId: string | null | undefined): Promise<void> {
  if (teamId && (await source.get("Team", teamId))?.leagueId !== leagueId)
    throw invalidField("teamId", "names no team of this league");
}

export async function putMember(
  write: Write,
  caller: Caller,
  leagueId: string,
  bowlerId: string,
  { enteringAverage, teamId, teamFrom }: Enrolment,
): Promise<ChangedMember> {
  const bowler = await bowlerRow(write, bowlerId);
  if (teamFrom && teamId === undefined) throw invalidField("teamFrom", "needs a teamId, which may be null");
  await checkTeam(write, leagueId, teamId);
  let member = await enrolIfNew(write, caller, leagueId, bowlerId);
  if (enteringAverage !== undefined) member = { ...member, enteringAverage };
  if (teamId !== undefined && (teamFrom || teamId !== currentTeam(assignmentsOf(member))))
    member = onTeam(member, teamId, teamFrom);
  write.put("Member", member);
  return { ...viewMember(member, bowler, true), changes: await deriveAgain(write, [bowlerId]) };
}

const memberRow = async (source: Source, leagueId: string, bowlerId: string): Promise<MemberRow> =>
  found(await source.get("Member", memberId(leagueId, bowlerId)), "member of this league", bowlerId);

export async function getMember(
  source: Source,
  caller: Caller | null,
  leagueId: string,
  bowlerId: string,
): Promise<Member> {
  const league = await leagueRow(source, leagueId);
  return viewMember(
    await memberRow(source, leagueId, bowlerId),
    await bowlerRow(source, bowlerId),
    runsLeague(caller, league),
  );
}

export async function listMembers(
  source: Snapshot,
  caller: Caller | null,
  leagueId: string,
  paging: Paging,
): Promise<Page<Member>> {
  const forSecretary = runsLeague(caller, await leagueRow(source, leagueId));
  return pageById(
    paging,
    (page) => source.prisma.member.findMany({ ...page, where: { ...page.where, leagueId }, include: { bowler: true } }),
    (row) => viewMember(row, row.bowler, forSecretary),
  );
}

export async function removeMember(write: Write, leagueId: string, bowlerId: string): Promise<void> {
  const member = await memberRow(write, leagueId, bowlerId);
  if ((await exists(write, "Series", { bowlerId, leagueId })) || (await exists(write, "Award", { bowlerId, leagueId })))
    throw new Problem(
      "in-use",
      "This member has series or awards in the league. Take them off their team instead, or delete those first.",
    );
  write.delete("Member", member);
}
