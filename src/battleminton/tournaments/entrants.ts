// Changes to who is in a tournament, once it is drawn.

import { now } from "../../platform/clock.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { found, Problem } from "../../platform/problem.ts";
import { fromJson, hasBegun, pairingOf, toJson } from "../battles/battles.rows.ts";
import { playerNamed } from "../players/players.ts";
import { BRACKET_MOVED_ON, CONFIRMATION_NEEDED } from "../problems.ts";
import type { Side } from "../rules/battle.ts";
import type { DrawnMatch } from "../rules/tournament/draw.ts";
import { drawOf } from "../rules/tournament/formats.ts";
import { type Departure, isPlayable, progressOf, type Slot } from "../rules/tournament/progress.ts";
import { battlesOf, type RestartAsHeavy, readTournamentState } from "./progress.ts";
import { type SyncOptions, syncBattles } from "./sync-battles.ts";
import {
  departuresOf,
  drawSettingsOf,
  entrantRows,
  entrantsOf,
  type TournamentRow,
  tournamentRow,
} from "./tournaments.rows.ts";

/** Stores the list of players. Each row keeps its seed, so that no two ever have the same. */
export async function enterPlayers(write: Write, tournamentId: string, names: string[]): Promise<void> {
  const rows = await entrantRows(write, [tournamentId]);
  for (const [index, name] of names.entries()) {
    const { id: playerId } = await playerNamed(write, name);
    const { departure = null, isLate = rows.length > 0 } = rows.find((row) => row.playerId === playerId) ?? {};
    write.put("Entrant", {
      id: rows[index]?.id ?? newId(),
      tournamentId,
      seed: index + 1,
      playerId,
      departure,
      isLate,
    });
  }
  for (const row of rows.slice(names.length)) write.delete("Entrant", row);
}

/** A list that was read before someone was entered late would take them out again. */
export async function refuseToDropLateEntrants(source: Source, tournamentId: string, names: string[]): Promise<void> {
  const [rows, entrants] = [await entrantRows(source, [tournamentId]), await entrantsOf(source, tournamentId)];
  const kept = new Set(names.map(nameKey));
  const dropped = entrants.filter(({ name }, index) => rows[index]?.isLate && !kept.has(nameKey(name)));
  if (dropped.length > 0)
    throw new Problem(
      CONFIRMATION_NEEDED,
      `This list leaves out ${dropped.map(({ name }) => name).join(" and ")}, who came in after the draw. Confirm to go on (confirm=true).`,
    );
}

/** Two players meet at most once in each section, except in the grand final and its decider. */
const meetingOf = ({ section, deciderOf }: DrawnMatch, { west, east }: Record<Side, Slot>): string =>
  [section, Boolean(deciderOf), [west, east].sort()].join();

/** Draws again for another list of players. Each battle whose players still meet goes to their new match. */
export async function changePlayers(
  write: Write,
  tournament: TournamentRow,
  names: string[],
  restartAsHeavy: RestartAsHeavy,
): Promise<void> {
  const drawSettings = drawSettingsOf(tournament);
  const drawn = drawOf(drawSettings, (await entrantRows(write, [tournament.id])).length).matches;
  await enterPlayers(write, tournament.id, names);
  const entrants = await entrantsOf(write, tournament.id);
  const battles = await battlesOf(write, tournament, entrants, restartAsHeavy);
  const byMeeting = groupBy(battles, ({ row, players }) =>
    meetingOf(drawn[Number(row.matchNumber) - 1] as DrawnMatch, players),
  );
  // A battle that waits for an earlier result is in a match whose players are not known.
  const waiting = groupBy(
    battles.filter(({ row }) => row.waitsFor === "result"),
    ({ row }) => row.matchNumber,
  );
  const { matches } = progressOf(
    drawSettings,
    departuresOf(entrants),
    (match, players) =>
      (isPlayable(players) ? byMeeting.get(meetingOf(match, players)) : waiting.get(match.number)) ?? [],
  );

  const numbers = new Map(matches.flatMap(({ number, sets }) => sets.map(({ battle }) => [battle, number])));
  for (const battle of battles) {
    const matchNumber = numbers.get(battle) ?? null;
    if (matchNumber === null && hasBegun(battle.row))
      throw new Problem(
        BRACKET_MOVED_ON,
        `The new draw has no match for ${pairingOf(battle.row)}, which has begun. To change the draw all the same, take back the score of that match first. To take a player out, withdraw them.`,
      );
    write.replace("Battle", battle.row, { ...battle.row, matchNumber });
  }
}

/** With a `kind` of null, the player is back in. */
export async function setDeparture(
  write: Write,
  { id, playerId }: { id: string; playerId: string },
  kind: Departure["kind"] | null,
  options: SyncOptions,
): Promise<void> {
  const tournament = await tournamentRow(write, id);
  const rows = await entrantRows(write, [id]);
  const entrant = found(
    rows.find((row) => row.playerId === playerId),
    "player in this tournament",
    playerId,
  );
  const { groups } = await readTournamentState(write, tournament, options.restartAsHeavy);
  const duringGroup = groups.some(
    ({ table, isFinished }) => !isFinished && table.some(({ player }) => player === entrant.seed),
  );
  const departure = kind && { at: now(), duringGroup, ...fromJson<Departure>(entrant.departure), kind };
  write.put("Entrant", { ...entrant, departure: toJson(departure) });
  await syncBattles(write, tournament, options);
}
