import { opponentOf, type Scores, SIDES, type Side } from "./battle.ts";

/** A finished battle or match. */
export interface Result<Player = string> {
  players: Record<Side, Player>;
  scores: Scores;
  /** Null for a draw, and where both forfeited. */
  winner: Side | null;
  forfeited: boolean;
}

export interface PlayerRecord {
  played: number;
  wins: number;
  draws: number;
  losses: number;
  pointsFor: number;
  pointsAgainst: number;
}

export const NO_RECORD: PlayerRecord = { played: 0, wins: 0, draws: 0, losses: 0, pointsFor: 0, pointsAgainst: 0 };

/** Counts a result in the record that is kept under this key. */
function addResult<Key>(records: Map<Key, PlayerRecord>, key: Key, result: Result<unknown>, side: Side): void {
  const { scores, winner, forfeited } = result;
  const record = records.get(key) ?? { ...NO_RECORD };
  records.set(key, record);
  record[winner === side ? "wins" : winner || forfeited ? "losses" : "draws"]++;
  record.played++;
  record.pointsFor += scores[side];
  record.pointsAgainst += scores[opponentOf(side)];
}

export function recordsOf<Player>(results: Result<Player>[]): Map<Player, PlayerRecord> {
  const records = new Map<Player, PlayerRecord>();
  for (const result of results) for (const side of SIDES) addResult(records, result.players[side], result, side);
  return records;
}

/** A player's record against each opponent. The results are added to those in `records`. */
export function headToHead(
  player: string,
  results: Result[],
  records = new Map<string, PlayerRecord>(),
): Map<string, PlayerRecord> {
  for (const result of results) {
    const side = SIDES.find((each) => result.players[each] === player);
    if (side) addResult(records, result.players[opponentOf(side)], result, side);
  }
  return records;
}

export function totalOf(records: Iterable<PlayerRecord>): PlayerRecord {
  const total = { ...NO_RECORD };
  const figures = Object.keys(total) as (keyof PlayerRecord)[];
  for (const record of records) for (const figure of figures) total[figure] += record[figure];
  return total;
}
