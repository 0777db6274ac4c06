import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { Problem, referenced } from "../../platform/problem.ts";
import { leagueRow, ownLeague } from "../access.ts";
import { restateSeasons } from "../awards/awards.ts";
import { bowlersIn, deriveAgain } from "../derivation/derivation.ts";
import { findProgram } from "../programs/programs.rows.ts";
import type { Program } from "../rules/awards/program.ts";
import { STANDARD_PROGRAM } from "../rules/awards/standard-program.ts";
import type { ChangedLeague, League, LeagueChanges, NewLeague } from "./leagues.schemas.ts";

const DEFAULTS = {
  programId: STANDARD_PROGRAM.id,
  establishGames: 12,
  handicap: null,
  teamSize: 4,
  gamesPerNight: 3,
  absenteePenalty: 10,
  vacancyScore: 120,
  pointsPerGame: 1,
  pointsForTotal: 1,
};

export const viewLeague = ({
  handicapBase: base,
  handicapPercent: percent,
  earlierSeasons,
  ...league
}: Row<"League">): League => ({
  ...league,
  handicap: base === null || percent === null ? null : { base, percent },
  earlierSeasons: JSON.parse(earlierSeasons) as string[],
});

/** Returns the league's program. */
export async function saveLeague(write: Write, { handicap, earlierSeasons, ...league }: League): Promise<Program> {
  const program = referenced(await findProgram(write, league.programId), "award program", "programId");
  write.put("League", {
    ...league,
    handicapBase: handicap?.base ?? null,
    handicapPercent: handicap?.percent ?? null,
    earlierSeasons: JSON.stringify(earlierSeasons),
  });
  return program;
}

export async function createLeague(write: Write, { name, ...settings }: NewLeague): Promise<League> {
  const league = { id: newId(), name, ...DEFAULTS, ...settings, earlierSeasons: [] };
  await saveLeague(write, league);
  return league;
}

export const getLeague = async (source: Source, id: string): Promise<League> => viewLeague(await leagueRow(source, id));

export const listLeagues = (source: Source, paging: Paging): Promise<Page<League>> =>
  pageById(paging, (page) => source.prisma.league.findMany(page), viewLeague);

export async function changeLeague(
  write: Write,
  caller: Caller,
  id: string,
  changes: LeagueChanges,
): Promise<ChangedLeague> {
  const league = { ...viewLeague(await ownLeague(write, caller, id)), ...changes };
  await restateSeasons(write, { id }, await saveLeague(write, league));
  return { ...league, changes: await deriveAgain(write, await bowlersIn(write, { id })) };
}

export async function deleteLeague(write: Write, id: string, withScores: boolean): Promise<void> {
  const { prisma } = write;
  const { name } = await leagueRow(write, id);
  const bowlerIds = await bowlersIn(write, { id });
  const { count } = await prisma.series.deleteMany({ where: { leagueId: id } });
  if (count > 0 && !withScores)
    throw new Problem("in-use", `${name} has ${count} series. To delete them with it, add ?withScores=true.`);
  await prisma.league.delete({ where: { id } });
  await prisma.key.updateMany({ where: { leagueId: id, revokedAt: null }, data: { revokedAt: now() } });
  await deriveAgain(write, bowlerIds);
}
