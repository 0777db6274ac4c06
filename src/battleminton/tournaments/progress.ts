// How far a tournament has come, worked out from its entrants and battles.
import { groupBy } from "../../platform/collections.ts";
import { Memo } from "../../platform/database/memo.ts";
import type { Source } from "../../platform/database/source.ts";
import type { Input } from "../../platform/http/operation.ts";
import { type BattleRow, fromJson, stateOf } from "../battles/battles.rows.ts";
import { mostMatches } from "../rules/tournament/formats.ts";
import { type Progress, progressOf } from "../rules/tournament/progress.ts";
import type { MatchBattle } from "../rules/tournament/sets.ts";
import { tournamentScope } from "../scopes.ts";
import {
  departuresOf,
  type Entrant,
  entrantsOf,
  type TournamentRow,
  termsOf,
  tournamentRow,
} from "./tournaments.rows.ts";

export type TurnHeavy = Input["turnHeavy"];

/** More than this take too long to read on the main thread. */
const FEW_BATTLES = 500;
const REMEMBERED_BATTLES = 20_000;

export interface StoredBattle extends MatchBattle {
  row: BattleRow;
}

export interface Standpoint extends Progress<StoredBattle> {
  tournament: TournamentRow;
  entrants: Entrant[];
  /** All that are stored, whether or not a match has them. */
  battles: StoredBattle[];
}

export async function battlesOf(
  source: Source,
  tournament: TournamentRow,
  entrants: Entrant[],
  turnHeavy: TurnHeavy,
): Promise<StoredBattle[]> {
  const terms = termsOf(tournament);
  if (mostMatches(terms, entrants.length) * terms.bestOf > FEW_BATTLES) turnHeavy();
  const seeds = new Map(entrants.map(({ id }, index) => [id, index + 1]));
  const rows = await source.find("Battle", { where: { tournamentId: tournament.id } });
  return rows.map((row) => ({
    row,
    set: fromJson<{ number: number }>(row.set)?.number ?? 1,
    players: { west: seeds.get(row.westId) ?? 0, east: seeds.get(row.eastId) ?? 0 },
    state: stateOf(row),
  }));
}

export async function readStandpoint(
  source: Source,
  tournament: TournamentRow,
  turnHeavy: TurnHeavy,
): Promise<Standpoint> {
  const entrants = await entrantsOf(source, tournament.id);
  const battles = await battlesOf(source, tournament, entrants, turnHeavy);
  const byMatch = groupBy(battles, ({ row }) => row.matchNumber);
  const progress = progressOf(termsOf(tournament), departuresOf(entrants), ({ number }) => byMatch.get(number) ?? []);
  return { ...progress, tournament, entrants, battles };
}

const STANDPOINTS = new Memo<Standpoint>(REMEMBERED_BATTLES, ({ battles, matches }) =>
  Math.max(battles.length, matches.length),
);

/** For the reports, which a page asks for together. */
export const standpointOf = (source: Source, id: string, turnHeavy: TurnHeavy): Promise<Standpoint> =>
  source.remember(STANDPOINTS, id, [tournamentScope(id)], async () =>
    readStandpoint(source, await tournamentRow(source, id), turnHeavy),
  );
