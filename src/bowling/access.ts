// What a secretary's key reaches: its league, the seasons started from that league, and their bowlers.

import type { Caller } from "../identity/roles.ts";
import type { Row, Where } from "../platform/database/model.ts";
import type { Source } from "../platform/database/source.ts";
import { found, Problem } from "../platform/problem.ts";

export const leagueRow = async (source: Source, id: string): Promise<Row<"League">> =>
  found(await source.get("League", id), "league", id);

export const runsLeague = (caller: Caller | null, league: Row<"League">): boolean =>
  caller?.role === "admin" ||
  (caller?.role === "secretary" &&
    [league.id, ...(JSON.parse(league.earlierSeasons) as string[])].includes(caller.leagueId ?? ""));

/** The league, if the caller may change it. */
export async function ownLeague(source: Source, caller: Caller, id: string): Promise<Row<"League">> {
  const league = await leagueRow(source, id);
  if (!runsLeague(caller, league))
    throw new Problem("forbidden", "This key is for another league. Use this league's secretary key, or an admin key.");
  return league;
}

/** Selects the bowlers whom the caller may change, and whose private fields they may see. */
export async function accessibleBowlers(source: Source, caller: Caller | null): Promise<Where<"Bowler">> {
  if (caller?.role === "admin") return {};
  if (caller?.role !== "secretary" || !caller.leagueId) return { id: { in: [] } };
  const later = await source.prisma.league.findMany({
    where: { earlierSeasons: { contains: JSON.stringify(caller.leagueId) } },
    select: { id: true },
  });
  const leagues = { in: [caller.leagueId, ...later.map(({ id }) => id)] };
  return { OR: [{ homeLeagueId: leagues }, { memberships: { some: { leagueId: leagues } } }] };
}

/** Those of these bowlers that the caller reaches. */
export async function accessibleAmong(source: Source, caller: Caller | null, ids: string[]): Promise<Set<string>> {
  if (caller?.role !== "secretary") return new Set(caller?.role === "admin" ? ids : []);
  const accessible = await source.prisma.bowler.findMany({
    where: { id: { in: ids }, ...(await accessibleBowlers(source, caller)) },
    select: { id: true },
  });
  return new Set(accessible.map(({ id }) => id));
}

export async function refuseUnlessAccessible(source: Source, caller: Caller, bowlerId: string): Promise<void> {
  if (!(await accessibleAmong(source, caller, [bowlerId])).has(bowlerId))
    throw new Problem("forbidden", "This bowler is not in your league. Ask an admin to enrol them in it.");
}
