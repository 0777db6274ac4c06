import { firstSeasonOf } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { replaceRows } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { referenced } from "../../platform/problem.ts";
import { refuseUnlessAccessible } from "../access.ts";
import type { TeamAssignment } from "../rules/season/roster.ts";
import { supplyDetails } from "./details.ts";
import { earlierSeasonsOf, leagueRow } from "./leagues.ts";

/** With the rows of its team assignments. */
export type MemberRow = Row<"Member"> & { assignments: TeamAssignment[] };

export const memberId = (leagueId: string, bowlerId: string): string => `${leagueId}.${bowlerId}`;

/** Ids rise with time, so a new one as `rosterOrder` puts the member last. */
export const newMemberRow = (leagueId: string, bowlerId: string, rosterOrder: string): MemberRow => ({
  id: memberId(leagueId, bowlerId),
  leagueId,
  bowlerId,
  enteringAverage: null,
  division: null,
  phone: null,
  email: null,
  isCaptain: false,
  rosterOrder,
  assignments: [],
});

/** Only for those who run the league. */
export type Contact = Pick<Row<"Member">, "phone" | "email" | "isCaptain">;

export const contactOf = ({ phone, email, isCaptain }: Contact): Contact => ({ phone, email, isCaptain });

/** By bowler. */
export const contactsIn = async (source: Source, leagueId: string): Promise<Map<string, Contact>> =>
  new Map((await source.find("Member", { where: { leagueId } })).map((row) => [row.bowlerId, contactOf(row)]));

const assignmentRowsOf = (source: Source, members: Row<"Member">[]): Promise<Row<"TeamAssignment">[]> =>
  source.find("TeamAssignment", {
    where: { memberId: { in: members.map(({ id }) => id) } },
    orderBy: { position: "asc" },
  });

export async function withAssignments<R extends Row<"Member">>(source: Source, rows: R[]): Promise<(R & MemberRow)[]> {
  const byMember = groupBy(await assignmentRowsOf(source, rows), (row) => row.memberId);
  return rows.map((row) => ({
    ...row,
    assignments: (byMember.get(row.id) ?? []).map(({ teamId, from, assumed }) => ({
      teamId,
      from,
      ...(assumed && { assumed }),
    })),
  }));
}

export const membersOf = async (source: Source, leagueId: string): Promise<MemberRow[]> =>
  withAssignments(source, await source.find("Member", { where: { leagueId }, orderBy: { rosterOrder: "asc" } }));

export async function findMember(source: Source, leagueId: string, bowlerId: string): Promise<MemberRow | undefined> {
  const row = await source.get("Member", memberId(leagueId, bowlerId));
  return row ? (await withAssignments(source, [row]))[0] : undefined;
}

export async function saveMembers(write: Write, members: MemberRow[]): Promise<void> {
  await write.find("Member", { where: { id: { in: members.map(({ id }) => id) } } });
  for (const { assignments: _, ...row } of members) write.put("Member", row);
  const rows = members.flatMap(({ id: memberId, leagueId, assignments }) =>
    assignments.map(({ teamId, from, assumed = false }, position) => ({
      id: `${memberId}.${position}`,
      leagueId,
      memberId,
      position,
      teamId,
      from,
      assumed,
    })),
  );
  replaceRows(write, "TeamAssignment", await assignmentRowsOf(write, members), rows);
}

/** Enrols a bowler who is not in the league, if the caller may bring them in. */
export async function enrolIfNew(write: Write, caller: Caller, leagueId: string, bowlerId: string): Promise<void> {
  if (await write.get("Member", memberId(leagueId, bowlerId))) return;
  const bowler = referenced(await write.get("Bowler", bowlerId), "bowler", "bowlerId");
  await refuseUnlessAccessible(write, caller, bowlerId);
  const league = await leagueRow(write, leagueId);
  await supplyDetails(write, caller, firstSeasonOf(league), [{ bowler, given: {} }]);
  const isOwn = [null, leagueId, ...earlierSeasonsOf(league)].includes(bowler.homeLeagueId);
  await saveMembers(write, [newMemberRow(leagueId, bowlerId, isOwn ? bowlerId : newId())]);
}
