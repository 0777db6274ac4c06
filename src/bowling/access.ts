// What is accessible to a secretary's key: every season of its league, and their bowlers.

import { firstSeasonOf } from "../identity/grants.ts";
import type { Caller } from "../identity/roles.ts";
import { owns, runsBowling } from "../identity/rules/ownership.ts";
import type { Row } from "../platform/database/model.ts";
import { getMany, type Source } from "../platform/database/source.ts";
import { Problem } from "../platform/problem.ts";
import { leaguesWith } from "./store/details.ts";
import { seasonsOf } from "./store/leagues.ts";

/** The ids of the bowlers who are members of these leagues. */
export async function bowlersIn(source: Source, leagueIds: string[]): Promise<string[]> {
  const members = await source.find("Member", { where: { leagueId: { in: leagueIds } }, select: ["bowlerId"] });
  return members.map(({ bowlerId }) => bowlerId);
}

/** The members of these seasons of one league, and the bowlers whom it has on record. */
export async function bowlersOf(source: Source, leagueIds: string[]): Promise<Row<"Bowler">[]> {
  const firstSeasons = [...(await getMany(source, "League", leagueIds)).values()].map(firstSeasonOf);
  const shared = await source.find("BowlerDetails", { where: { firstSeasonId: { in: firstSeasons } } });
  const ids = [...(await bowlersIn(source, leagueIds)), ...shared.map(({ bowlerId }) => bowlerId)];
  return source.find("Bowler", { where: { OR: [{ homeLeagueId: { in: leagueIds } }, { id: { in: ids } }] } });
}

/** The bowlers of all of a league's seasons. */
export const bowlersOfLeague = async (source: Source, firstSeasonId: string | null): Promise<Row<"Bowler">[]> =>
  bowlersOf(
    source,
    (await seasonsOf(source, firstSeasonId)).map(({ id }) => id),
  );

/** Every bowler who has a member number, oldest record first. */
export const numberedBowlers = (source: Source): Promise<Row<"Bowler">[]> =>
  source.find("Bowler", { where: { memberNumber: { not: null } }, orderBy: { id: "asc" } });

/** Those of these bowlers whom the caller may change. */
export async function accessibleAmong(source: Source, caller: Caller | null, ids: string[]): Promise<Set<string>> {
  if (caller?.role !== "secretary") return new Set(runsBowling(caller) ? ids : []);
  const leagues = await leaguesWith(source, [...(await getMany(source, "Bowler", ids)).values()]);
  return new Set(ids.filter((id) => owns(caller, { firstSeasonIds: [...(leagues.get(id) ?? [])] })));
}

export async function refuseUnlessAccessible(source: Source, caller: Caller | null, bowlerId: string): Promise<void> {
  if (!(await accessibleAmong(source, caller, [bowlerId])).has(bowlerId))
    throw new Problem(
      "forbidden",
      "This bowler is not in your league. Add them by their name and member number, or ask the manager to enrol them.",
    );
}
