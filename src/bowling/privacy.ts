// A league as one caller may see it. Every public read takes its names and reasons from here.

import { runsLeague } from "../identity/grants.ts";
import type { Caller } from "../identity/roles.ts";
import { today } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, getMany, type Source } from "../platform/database/source.ts";
import { bowlersIn } from "./access.ts";
import { lastAdultBirthDate, NOT_PUBLIC, publicSeason, publicTeamName, shortName } from "./rules/season/public-view.ts";
import type { Season } from "./rules/season/season.ts";
import { leagueRow } from "./store/leagues.ts";
import { memberId } from "./store/members.ts";
import { loadSeason } from "./store/season.ts";
import type { TeamRow } from "./store/teams.ts";

async function hasShortNames(source: Source, { id, publicNames }: Row<"League">): Promise<boolean> {
  if (publicNames !== "auto") return publicNames === "short";
  const [members, birthDate] = [{ in: await bowlersIn(source, [id]) }, { gt: lastAdultBirthDate(today()) }];
  // Where leagues disagree, a bowler is a child if any of them says so.
  return (
    (await exists(source, "Bowler", { id: members, birthDate })) ||
    exists(source, "BowlerDetails", { bowlerId: members, birthDate })
  );
}

export interface Viewer {
  /** The league's secretary, or an admin, who is shown everything. */
  runsLeague: boolean;
  seesShortNames: boolean;
}

export async function viewerOf(source: Source, caller: Caller | null, leagueId: string): Promise<Viewer> {
  const league = await leagueRow(source, leagueId);
  const runs = runsLeague(caller, league);
  return { runsLeague: runs, seesShortNames: !runs && (await hasShortNames(source, league)) };
}

export const nameFor = ({ seesShortNames }: Viewer, name: string): string => (seesShortNames ? shortName(name) : name);

export const withReasonFor = <T extends { reason: string }>({ seesShortNames }: Viewer, adjustment: T): T =>
  seesShortNames ? { ...adjustment, reason: NOT_PUBLIC } : adjustment;

/** The season of the league in the path. */
export async function seasonFor(
  source: Source,
  { caller, params: { id } }: { caller: Caller | null; params: { id: string } },
): Promise<Season> {
  const [season, viewer] = await Promise.all([loadSeason(source, id), viewerOf(source, caller, id)]);
  return viewer.runsLeague ? season : publicSeason(season, viewer.seesShortNames);
}

export async function teamsFor(source: Source, caller: Caller | null, teams: TeamRow[]): Promise<TeamRow[]> {
  const leagueId = teams[0]?.leagueId;
  const viewer = leagueId && (await viewerOf(source, caller, leagueId));
  if (!viewer || viewer.runsLeague) return teams;
  const bowlers = await getMany(source, "Bowler", await bowlersIn(source, [leagueId]));
  const members = Array.from(bowlers.values(), ({ id, name }) => ({ bowlerId: id, name }));
  return teams.map((team) => ({ ...team, name: publicTeamName(team, members, viewer.seesShortNames) }));
}

/**
 * Each bowler's public name, by id. A bowler in no league has none. The name is short if any of their leagues shortens
 * names.
 */
export async function publicNamesOf(source: Source, bowlers: Row<"Bowler">[]): Promise<Map<string, string>> {
  const bowlerId = { in: bowlers.map(({ id }) => id) };
  const members = await source.find("Member", { where: { bowlerId }, select: ["bowlerId", "leagueId"] });
  const leagues = await getMany(
    source,
    "League",
    members.map(({ leagueId }) => leagueId),
  );
  const shortening = new Set<string>();
  for (const league of leagues.values()) if (await hasShortNames(source, league)) shortening.add(league.id);
  return new Map(
    bowlers.flatMap(({ id, name }) => {
      const own = members.filter((member) => member.bowlerId === id);
      const isShort = own.some(({ leagueId }) => shortening.has(leagueId));
      return own.length > 0 ? [[id, isShort ? shortName(name) : name]] : [];
    }),
  );
}

type Winner = Pick<Row<"Award">, "leagueId" | "bowlerId">;

/** Returns a function that names an award's bowler. To the public, one who has left the league has a short name. */
export async function winnerNames(source: Source, viewer: Viewer, awards: Winner[]) {
  const bowlers = await getMany(
    source,
    "Bowler",
    awards.map(({ bowlerId }) => bowlerId),
  );
  const members = await getMany(
    source,
    "Member",
    awards.map(({ leagueId, bowlerId }) => memberId(leagueId, bowlerId)),
  );
  return ({ leagueId, bowlerId }: Winner): string => {
    const name = bowlers.get(bowlerId)?.name ?? "";
    return viewer.runsLeague || members.has(memberId(leagueId, bowlerId)) ? nameFor(viewer, name) : shortName(name);
  };
}
