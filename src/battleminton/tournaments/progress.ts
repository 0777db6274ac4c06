// How far a tournament has come, worked out from its entrants and battles.

import { byId, groupBy } from "../../platform/collections.ts";
import { Memo } from "../../platform/database/memo.ts";
import { RunningResults } from "../../platform/database/running-results.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import type { Input } from "../../platform/http/operation.ts";
import { type BattleRow, fromJson, stateOf } from "../battles/battles.rows.ts";
import { mostMatches } from "../rules/tournament/formats.ts";
import { type Progress, progressOf } from "../rules/tournament/progress.ts";
import type { MatchBattle } from "../rules/tournament/sets.ts";
import { tournamentScope } from "../scopes.ts";
import {
  departuresOf,
  drawSettingsOf,
  type Entrant,
  entrantsOf,
  type TournamentRow,
  tournamentRow,
} from "./tournaments.rows.ts";

export type RestartAsHeavy = Input["restartAsHeavy"];

/** More battles than this take too long to read on the main thread. */
const FEW_BATTLES = 500;
const REMEMBERED_BATTLES = 20_000;

export interface StoredBattle extends MatchBattle {
  row: BattleRow;
}

export interface TournamentState extends Progress<StoredBattle> {
  tournament: TournamentRow;
  entrants: Entrant[];
  /** Every stored battle, whether or not it belongs to a match. */
  battles: StoredBattle[];
}

const BATTLES = new RunningResults<"Battle", Map<string, BattleRow>>(
  "Battle",
  5 * REMEMBERED_BATTLES,
  ({ size }) => size,
);

/** Reads only the battles that have changed since the last call, and applies a write's own changes on top. */
async function manyBattlesOf(source: Source | Write, tournamentId: string): Promise<BattleRow[]> {
  const stored = "before" in source ? source.before : source;
  const rows = await BATTLES.get(
    stored,
    tournamentId,
    async () => byId(await stored.find("Battle", { where: { tournamentId } })),
    (known, changed) => {
      for (const row of changed) if (row.tournamentId === tournamentId) known.set(row.id, row);
      return true;
    },
  );
  const changes = "before" in source ? source.changesTo("Battle") : [];
  if (changes.length === 0) return [...rows.values()];
  const replaced = new Set(changes.map(({ before }) => before && rows.get(before.id)));
  return [
    ...[...rows.values()].filter((row) => !replaced.has(row)),
    ...changes.flatMap(({ after }) => (after?.tournamentId === tournamentId ? after : [])),
  ];
}

/** The rows are for reading. To change one, a write uses `replace`. */
export async function battlesOf(
  source: Source,
  tournament: TournamentRow,
  entrants: Entrant[],
  restartAsHeavy: RestartAsHeavy,
): Promise<StoredBattle[]> {
  const drawSettings = drawSettingsOf(tournament);
  const areMany = mostMatches(drawSettings, entrants.length) * drawSettings.bestOf > FEW_BATTLES;
  if (areMany) restartAsHeavy();
  const seeds = new Map(entrants.map(({ id }, index) => [id, index + 1]));
  const tournamentId = tournament.id;
  const rows = await (areMany
    ? manyBattlesOf(source, tournamentId)
    : source.find("Battle", { where: { tournamentId } }));
  return rows.map((row) => ({
    row,
    set: fromJson<{ number: number }>(row.set)?.number ?? 1,
    players: { west: seeds.get(row.westId) ?? 0, east: seeds.get(row.eastId) ?? 0 },
    state: stateOf(row),
  }));
}

export async function readTournamentState(
  source: Source,
  tournament: TournamentRow,
  restartAsHeavy: RestartAsHeavy,
): Promise<TournamentState> {
  const entrants = await entrantsOf(source, tournament.id);
  const battles = await battlesOf(source, tournament, entrants, restartAsHeavy);
  const byMatch = groupBy(battles, ({ row }) => row.matchNumber);
  const progress = progressOf(
    drawSettingsOf(tournament),
    departuresOf(entrants),
    ({ number }) => byMatch.get(number) ?? [],
  );
  return { ...progress, tournament, entrants, battles };
}

const STATES = new Memo<TournamentState>(REMEMBERED_BATTLES, ({ battles, matches }) =>
  Math.max(battles.length, matches.length),
);

/** For the reports, which a page asks for together. */
export const tournamentStateOf = (
  source: Source,
  id: string,
  restartAsHeavy: RestartAsHeavy,
): Promise<TournamentState> =>
  source.remember(STATES, id, [tournamentScope(id)], async () =>
    readTournamentState(source, await tournamentRow(source, id), restartAsHeavy),
  );
