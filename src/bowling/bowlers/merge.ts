// Makes two records of one bowler into one.

import { runsLeague } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { getMany } from "../../platform/database/source.ts";
import { invalidField, Problem, referenced } from "../../platform/problem.ts";
import { refuseUnlessAccessible } from "../access.ts";
import { refuseClashes } from "../clashes.ts";
import { numberKey } from "../names.ts";
import { DETAILS_DIFFER, RECORDS_CLASH } from "../problems.ts";
import { currentTeam, fromFirstSeries, mergeAssignments, teamOn } from "../rules/season/roster.ts";
import type { BowlerRow } from "../store/bowlers.ts";
import { bowlerRow, viewBowler } from "../store/bowlers.ts";
import { DETAILS, detailsFor, mergeDetails } from "../store/details.ts";
import type { LeagueRow } from "../store/leagues.ts";
import type { MemberRow } from "../store/members.ts";
import { findMember, memberId, newMemberRow, saveMembers } from "../store/members.ts";
import { remove } from "../store/references.ts";
import { correctSeries } from "../store/series.ts";
import type { BowlerMerger, MergedBowler } from "./bowlers.schemas.ts";
import { mergeClashes } from "./merge-clashes.ts";

type Dropped = MergedBowler["dropped"][number];

/** Two records that differ in these are likely to be two people. */
const IDENTIFYING: Partial<Record<Dropped["field"], string>> = {
  birthDate: "birth date",
  memberNumber: "member number",
};

class Merger {
  readonly dropped: Dropped[] = [];
  series = 0;

  constructor(
    private readonly write: Write,
    private readonly caller: Caller,
    private readonly kept: BowlerRow,
  ) {}

  /** The kept record's value or, where it has none, the other's. */
  either<V extends string | number>(field: Dropped["field"], own: V | null, theirs: V | null): V | null {
    const keyOf = (value: V): string => (field === "memberNumber" ? numberKey(String(value)) : String(value));
    if (own !== null && theirs !== null && keyOf(own) !== keyOf(theirs))
      this.dropped.push({ field, kept: String(own), dropped: String(theirs) });
    return own ?? theirs;
  }

  /**
   * A singles team has the id of its bowler's membership, so it is replaced by a team with the id of the kept
   * membership.
   */
  async mergeSinglesTeams({ id, leagueId }: Row<"Member">): Promise<void> {
    const { write, kept } = this;
    const [team, teamId] = [await write.get("Team", id), memberId(leagueId, kept.id)];
    if (!team) return;
    if (!(await write.get("Team", teamId))) write.put("Team", { ...team, id: teamId, name: kept.name });
    await remove(write, "Team", team, teamId);
  }

  async mergeMembers(row: Row<"Member">): Promise<void> {
    const { write, kept } = this;
    const { leagueId } = row;
    const theirs = (await findMember(write, leagueId, row.bowlerId)) as MemberRow;
    const own = (await findMember(write, leagueId, kept.id)) ?? newMemberRow(leagueId, kept.id, row.rosterOrder);
    const seriesOf = ({ bowlerId }: MemberRow) => write.find("Series", { where: { bowlerId, leagueId } });
    const series = await seriesOf(theirs);
    const theirTeams = fromFirstSeries(theirs.assignments, series);
    const assignments = mergeAssignments(fromFirstSeries(own.assignments, await seriesOf(own)), theirTeams);

    const [team, theirTeam] = [currentTeam(assignments), currentTeam(theirTeams)];
    const nameOf = async (id: string | null) => (id && (await write.get("Team", id))?.name) ?? null;
    if (!assignments.some(({ teamId }) => teamId === theirTeam))
      this.either("team", await nameOf(team), await nameOf(theirTeam));
    const enteringAverage = this.either("enteringAverage", own.enteringAverage, theirs.enteringAverage);
    const division = this.either("division", own.division, theirs.division);
    const contact = {
      phone: this.either("phone", own.phone, theirs.phone),
      email: this.either("email", own.email, theirs.email),
      isCaptain: own.isCaptain || theirs.isCaptain,
    };
    await saveMembers(write, [{ ...own, ...contact, assignments, enteringAverage, division }]);
    write.delete("Member", row);

    for (const before of series) {
      // The series goes on counting for the team that it was bowled for.
      const bowledFor = teamOn(theirTeams, before.contestDate);
      const teamId = before.teamId ?? (bowledFor === teamOn(assignments, before.contestDate) ? null : bowledFor);
      correctSeries(write, this.caller, before, { ...before, bowlerId: kept.id, teamId });
    }
    this.series += series.length;
  }
}

/** The leagues where the bowler is a member, or still has an award or money. */
async function leaguesOf(source: Source, bowlerId: string): Promise<LeagueRow[]> {
  const ties = [
    ...(await source.find("Member", { where: { bowlerId }, select: ["leagueId"] })),
    ...(await source.find("Award", { where: { bowlerId }, select: ["leagueId"] })),
    ...(await source.find("LedgerEntry", { where: { bowlerId }, select: ["leagueId"] })),
  ];
  const ids = ties.map(({ leagueId }) => leagueId);
  return [...(await getMany(source, "League", ids)).values()];
}

/** Gives the first bowler all that the other has, and deletes the other. */
export async function mergeBowlers(
  write: Write,
  caller: Caller,
  keptId: string,
  { bowlerId: otherId, samePerson }: BowlerMerger,
): Promise<Omit<MergedBowler, "changes">> {
  if (keptId === otherId) throw invalidField("bowlerId", "must be another bowler than the one who stays");
  const kept = await bowlerRow(write, keptId);
  const other = referenced(await write.get("Bowler", otherId), "bowler", "bowlerId");
  await refuseUnlessAccessible(write, caller, otherId);
  const leagues = await leaguesOf(write, otherId);
  if (!leagues.every((league) => runsLeague(caller, league)))
    throw new Problem(
      "forbidden",
      `The record of ${other.name} that would go is in another league too. Keep that one instead, or ask the manager.`,
    );
  const refusal = `${other.name} can't be merged into ${kept.name}`;
  refuseClashes(
    RECORDS_CLASH,
    refusal,
    await mergeClashes(write, [keptId, otherId], leagues),
    "If they are one bowler, take away what was entered twice first.",
  );

  const merger = new Merger(write, caller, kept);
  const theirHome = other.homeLeagueId ? await write.get("League", other.homeLeagueId) : null;
  const [own, theirs] = (await detailsFor(write, caller, [kept, other])) as [BowlerRow, BowlerRow];
  const seen = Object.fromEntries(DETAILS.map((field) => [field, merger.either(field, own[field], theirs[field])]));
  const bowler = {
    ...kept,
    ...Object.fromEntries(DETAILS.map((field) => [field, kept[field] ?? other[field]])),
    // A home league may change the bowler, which only its own secretary or a manager may let it.
    homeLeagueId: kept.homeLeagueId ?? (theirHome && runsLeague(caller, theirHome) ? theirHome.id : null),
  };
  refuseClashes(
    DETAILS_DIFFER,
    refusal,
    merger.dropped.flatMap(({ field, kept: own, dropped }) =>
      IDENTIFYING[field] && !samePerson ? `one has the ${IDENTIFYING[field]} ${own}, and the other ${dropped}` : [],
    ),
    "A merge can't be undone. If they are one person all the same, send samePerson: true.",
  );
  await mergeDetails(write, kept, other);
  write.put("Bowler", bowler);
  for (const member of await write.find("Member", { where: { bowlerId: otherId } })) {
    await merger.mergeSinglesTeams(member);
    await merger.mergeMembers(member);
  }
  await remove(write, "Bowler", other, keptId);
  return { ...viewBowler({ ...bowler, ...seen }), series: merger.series, dropped: merger.dropped };
}
