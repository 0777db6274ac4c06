import { firstSeasonOf } from "../../identity/grants.ts";
import { moveKeys, revokeKeysFor } from "../../identity/keys.ts";
import type { Caller } from "../../identity/roles.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { Problem, referenced } from "../../platform/problem.ts";
import { bowlersIn, leagueRow, seasonsOf } from "../access.ts";
import { deriveAgain, deriveLeaguesAgain, noChanges } from "../derivation/derivation.ts";
import { disownPrograms, settleOwner } from "../programs/owners.ts";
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

const viewLeague = ({ handicapBase: base, handicapPercent: percent, ...league }: Row<"League">): League => ({
  id: league.id,
  name: league.name,
  programId: league.programId,
  establishGames: league.establishGames,
  handicap: base === null || percent === null ? null : { base, percent },
  teamSize: league.teamSize,
  gamesPerNight: league.gamesPerNight,
  absenteePenalty: league.absenteePenalty,
  vacancyScore: league.vacancyScore,
  pointsPerGame: league.pointsPerGame,
  pointsForTotal: league.pointsForTotal,
  earlierSeasons: JSON.parse(league.earlierSeasons) as string[],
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
  await settleOwner(write, league.programId);
  return league;
}

export const getLeague = async (source: Source, id: string): Promise<League> => viewLeague(await leagueRow(source, id));

export const listLeagues = (source: Snapshot, paging: Paging): Promise<Page<League>> =>
  pageById(paging, (page) => source.prisma.league.findMany(page), viewLeague);

export async function changeLeague(
  write: Write,
  caller: Caller,
  id: string,
  changes: LeagueChanges,
): Promise<ChangedLeague> {
  const before = await getLeague(write, id);
  const league = { ...before, ...changes };
  const program = await saveLeague(write, league);
  const hasNewProgram = league.programId !== before.programId;
  if (hasNewProgram && caller.role === "admin") await settleOwner(write, league.programId);
  const movesAwards = hasNewProgram || league.establishGames !== before.establishGames;
  return { ...league, changes: movesAwards ? await deriveLeaguesAgain(write, [id], program) : noChanges() };
}

/** What was tied to a deleted season goes to the league's latest one. With none left, the league has ended. */
async function handOver(write: Write, deleted: Row<"League">): Promise<void> {
  const latest = (await seasonsOf(write, firstSeasonOf(deleted))).at(-1);
  if (!latest) {
    await revokeKeysFor(write, { leagueId: deleted.id });
    return disownPrograms(write, firstSeasonOf(deleted));
  }
  await moveKeys(write, deleted.id, latest.id);
  for (const bowler of await write.find("Bowler", { where: { homeLeagueId: deleted.id } }))
    write.put("Bowler", { ...bowler, homeLeagueId: latest.id });
}

export async function deleteLeague(write: Write, id: string, withScores: boolean): Promise<void> {
  const league = await leagueRow(write, id);
  const series = await write.find("Series", { where: { leagueId: id } });
  if (series.length > 0 && !withScores)
    throw new Problem(
      "in-use",
      `${league.name} has ${series.length} series. To delete them with it, add ?withScores=true.`,
    );
  for (const row of series) write.delete("Series", row);
  for (const award of await write.find("Award", { where: { leagueId: id } })) write.delete("Award", award);
  write.delete("League", league);
  await handOver(write, league);
  await deriveAgain(write, await bowlersIn(write, [id]));
}
