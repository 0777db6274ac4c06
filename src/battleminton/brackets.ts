// Keeps a tournament's bracket, battles and winner in step with its results.

import { groupBy } from "../platform/collections.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, getMany, type Source, type Write } from "../platform/database/source.ts";
import { newId } from "../platform/ids.ts";
import { found, Problem } from "../platform/problem.ts";
import { type BattleRow, newBattleRow, resultsOf, stateOf } from "./battles.rows.ts";
import { BRACKET_MOVED_ON } from "./problems.ts";
import { isFinished, winnerOf } from "./rules/battle.ts";
import { FORMATS, type FormatId, isPlayable, type Match, type Slot } from "./rules/bracket.ts";
import { standingsOf } from "./rules/records.ts";

type TournamentRow = Row<"Tournament">;

export const tournamentRow = async (source: Source, id: string): Promise<TournamentRow> =>
  found(await source.get("Tournament", id), "tournament", id);

const formatOf = (tournament: TournamentRow) => FORMATS[tournament.format as FormatId];

/** Each tournament's players, best seed first. */
export async function entrantsOfEach(source: Source, ids: string[]): Promise<(id: string) => Row<"Player">[]> {
  const entrants = await source.find("Entrant", { where: { tournamentId: { in: ids } }, orderBy: { seed: "asc" } });
  const players = await getMany(
    source,
    "Player",
    entrants.map(({ playerId }) => playerId),
  );
  const byTournament = groupBy(entrants, ({ tournamentId }) => tournamentId);
  return (id) => (byTournament.get(id) ?? []).map(({ playerId }) => players.get(playerId) as Row<"Player">);
}

export const entrantsOf = async (source: Source, id: string): Promise<Row<"Player">[]> =>
  (await entrantsOfEach(source, [id]))(id);

export const playerIn = (players: Row<"Player">[], slot: Slot): Row<"Player"> | undefined =>
  typeof slot === "number" ? players[slot - 1] : undefined;

export async function battlesByMatch(source: Source, tournamentId: string): Promise<Map<number | null, BattleRow>> {
  const battles = await source.find("Battle", { where: { tournamentId } });
  return new Map(battles.map((battle) => [battle.matchNumber, battle]));
}

export const mustHaveWinner = async (source: Source, { tournamentId }: BattleRow): Promise<boolean> =>
  tournamentId !== null && formatOf(await tournamentRow(source, tournamentId)).eliminates;

/** Draws the bracket from the results so far, and creates and removes battles to match. Returns the winner's seed. */
export async function redraw(write: Write, tournament: TournamentRow): Promise<number | null> {
  const players = await entrantsOf(write, tournament.id);
  const battles = await battlesByMatch(write, tournament.id);
  const battleFor = (match: Match): BattleRow | undefined => {
    const battle = battles.get(match.number);
    return battle?.westId === playerIn(players, match.west)?.id && battle?.eastId === playerIn(players, match.east)?.id
      ? battle
      : undefined;
  };
  const { matches, champion } = await formatOf(tournament).draw(players.length, (match) => {
    const battle = battleFor(match);
    return battle ? winnerOf(stateOf(battle)) : null;
  });

  const standing = new Set(matches.map(battleFor));
  for (const battle of battles.values()) if (!standing.has(battle)) withdraw(write, battle);
  for (const match of matches.filter(isPlayable)) {
    const [west, east] = [playerIn(players, match.west), playerIn(players, match.east)];
    if (west && east && !battleFor(match))
      write.put("Battle", {
        ...newBattleRow(newId(), tournament, west, east),
        tournamentId: tournament.id,
        matchNumber: match.number,
      });
  }
  write.put("Bracket", {
    ...(await write.get("Bracket", tournament.id)),
    id: tournament.id,
    matches: JSON.stringify(matches),
  });
  return formatOf(tournament).eliminates ? champion : roundRobinWinner(write, tournament.id);
}

function withdraw(write: Write, battle: BattleRow): void {
  if (battle.lastContact !== null || isFinished(stateOf(battle))) {
    throw new Problem(
      BRACKET_MOVED_ON,
      `This would change the winner, but the next battle, ${battle.westName} against ${battle.eastName}, has begun. Reopen that battle and void its contacts first.`,
    );
  }
  write.delete("Battle", battle);
}

async function roundRobinWinner(source: Source, tournamentId: string): Promise<number | null> {
  if (await exists(source, "Battle", { tournamentId, finishedAt: null })) return null;
  const players = (await entrantsOf(source, tournamentId)).map(({ id }) => id);
  const [first] = standingsOf(players, await resultsOf(source, { tournamentId }));
  return first ? players.indexOf(first.player) + 1 : null;
}

export const withWinner = (tournament: TournamentRow, winnerSeed: number | null): TournamentRow => ({
  ...tournament,
  winnerSeed,
  status: winnerSeed === null ? "live" : "finished",
});

/** Follows one change to one of the tournament's battles. */
export async function followBattle(
  write: Write,
  tournamentId: string,
  before: BattleRow,
  after: BattleRow,
): Promise<void> {
  const tournament = await tournamentRow(write, tournamentId);
  let { winnerSeed } = tournament;
  if (formatOf(tournament).eliminates) {
    if (winnerOf(stateOf(before)) !== winnerOf(stateOf(after))) winnerSeed = await redraw(write, tournament);
  } else if (before.finishedAt || after.finishedAt) winnerSeed = await roundRobinWinner(write, tournamentId);
  write.put("Tournament", { ...withWinner(tournament, winnerSeed), version: tournament.version + 1 });
}
