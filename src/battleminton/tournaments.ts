import { revokeKeysFor } from "../identity/keys.ts";
import type { Caller } from "../identity/roles.ts";
import { now } from "../platform/clock.ts";
import { byId } from "../platform/collections.ts";
import type { Row } from "../platform/database/model.ts";
import type { Snapshot, Source, Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById, pageOf } from "../platform/http/paging.ts";
import { newId } from "../platform/ids.ts";
import { nameKey } from "../platform/names.ts";
import { found, invalidField } from "../platform/problem.ts";
import { resultsOf, viewBattle } from "./battles.rows.ts";
import { entrantsOf, entrantsOfEach, playerIn, redraw, tournamentRow, withWinner } from "./brackets.ts";
import { playerNamed } from "./players.ts";
import type { Side } from "./rules/battle.ts";
import type { Match as DrawnMatch, FormatId } from "./rules/bracket.ts";
import type { EventId } from "./rules/events.ts";
import { standingsOf } from "./rules/records.ts";
import { tournamentScope } from "./scopes.ts";
import type { Match, NewTournament, Tournament, TournamentChanges, TournamentStanding } from "./tournaments.schemas.ts";

const viewTournament = (
  { id, name, event, format, playTo, status, winnerSeed, version, createdAt, createdBy }: Row<"Tournament">,
  players: Row<"Player">[],
): Tournament => ({
  id,
  name,
  event: event as EventId,
  format: format as FormatId,
  players: players.map((player) => player.name),
  playTo,
  status: status as Tournament["status"],
  winner: playerIn(players, winnerSeed)?.name ?? null,
  version,
  createdAt,
  createdBy,
});

export const getTournament = async (source: Source, id: string): Promise<Tournament> =>
  viewTournament(await tournamentRow(source, id), await entrantsOf(source, id));

export async function listTournaments(
  source: Snapshot,
  { status, ...paging }: Paging & { status?: Tournament["status"] },
): Promise<Page<Tournament>> {
  const { items, nextCursor } = await pageById(
    paging,
    (page) => source.prisma.tournament.findMany({ ...page, where: { ...page.where, status } }),
    (row) => row,
  );
  const playersOf = await entrantsOfEach(
    source,
    items.map(({ id }) => id),
  );
  return { items: items.map((row) => viewTournament(row, playersOf(row.id))), nextCursor };
}

export async function createTournament(
  write: Write,
  caller: Caller,
  { name, event, format, players, playTo }: NewTournament,
): Promise<Tournament> {
  const keys = players.map(nameKey);
  const repeated = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (repeated >= 0)
    throw invalidField(
      `players[${repeated}]`,
      `repeats ${players[repeated]}; names that differ only in case or spacing are one player`,
    );

  const tournament = {
    id: write.claimNewId(tournamentScope),
    name,
    event,
    format,
    playTo: playTo ?? null,
    version: 1,
    createdAt: now(),
    createdBy: caller.id,
    status: "live",
    winnerSeed: null,
  };
  write.put("Tournament", tournament);
  for (const [index, player] of players.entries()) {
    write.put("Entrant", {
      id: newId(),
      tournamentId: tournament.id,
      playerId: (await playerNamed(write, player)).id,
      seed: index + 1,
    });
  }
  write.put("Tournament", withWinner(tournament, await redraw(write, tournament)));
  return getTournament(write, tournament.id);
}

export async function renameTournament(write: Write, id: string, changes: TournamentChanges): Promise<Tournament> {
  const tournament = await tournamentRow(write, id);
  write.put("Tournament", { ...tournament, ...changes, version: tournament.version + 1 });
  return getTournament(write, id);
}

export async function deleteTournament(write: Write, id: string): Promise<void> {
  write.delete("Tournament", await tournamentRow(write, id));
  // They would cascade, but each has a scope of its own.
  for (const battle of await write.find("Battle", { where: { tournamentId: id } })) write.delete("Battle", battle);
  await revokeKeysFor(write, { tournamentId: id });
}

export async function listMatches(source: Source, id: string, paging: Paging): Promise<Page<Match>> {
  const bracket = found(await source.get("Bracket", id), "tournament", id);
  const { items, nextCursor } = pageOf(JSON.parse(bracket.matches) as DrawnMatch[], paging);
  const players = await entrantsOf(source, id);
  const battles = await source.find("Battle", {
    where: { tournamentId: id, matchNumber: { in: items.map((match) => match.number) } },
  });

  const viewMatch = (match: DrawnMatch): Match => {
    const row = battles.find((each) => each.matchNumber === match.number);
    const battle = row && viewBattle(row);
    const opponent = (side: Side): Match[Side] => {
      const player = playerIn(players, match[side]);
      return player
        ? { playerId: player.id, name: player.name, seed: Number(match[side]), score: battle?.[side].score ?? null }
        : null;
    };
    const status = battle?.status ?? (match.west === "bye" || match.east === "bye" ? "bye" : "waiting");
    return {
      ...match,
      status,
      west: opponent("west"),
      east: opponent("east"),
      winner: battle?.winner ?? null,
      forfeitedBy: battle?.forfeitedBy ?? null,
      battleId: battle?.id ?? null,
      court: battle?.court ?? null,
    };
  };
  return { items: items.map(viewMatch), nextCursor };
}

export async function tournamentStandings(source: Source, id: string): Promise<TournamentStanding[]> {
  const { winnerSeed } = await tournamentRow(source, id);
  const entrants = await entrantsOf(source, id);
  const players = byId(entrants);
  const champion = playerIn(entrants, winnerSeed)?.id;
  // A champion with a bye may have won fewer battles than someone who came through the losers' bracket.
  return standingsOf([...players.keys()], await resultsOf(source, { tournamentId: id }))
    .sort((a, b) => Number(b.player === champion) - Number(a.player === champion))
    .map(({ player, record }, index) => ({
      place: index + 1,
      playerId: player,
      name: players.get(player)?.name ?? "",
      ...record,
    }));
}
