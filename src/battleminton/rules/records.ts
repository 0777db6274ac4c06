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

function withResult(record: PlayerRecord, { scores, winner, forfeited }: Result<unknown>, side: Side): PlayerRecord {
  const outcome = winner === side ? "wins" : winner || forfeited ? "losses" : "draws";
  return {
    ...record,
    [outcome]: record[outcome] + 1,
    played: record.played + 1,
    pointsFor: record.pointsFor + scores[side],
    pointsAgainst: record.pointsAgainst + scores[opponentOf(side)],
  };
}

export function recordsOf<Player>(results: Result<Player>[]): Map<Player, PlayerRecord> {
  const records = new Map<Player, PlayerRecord>();
  for (const result of results) {
    for (const side of SIDES)
      records.set(result.players[side], withResult(records.get(result.players[side]) ?? NO_RECORD, result, side));
  }
  return records;
}

/** A player's record against each opponent. */
export function headToHead(player: string, results: Result[]): Map<string, PlayerRecord> {
  const records = new Map<string, PlayerRecord>();
  for (const result of results) {
    const side = SIDES.find((each) => result.players[each] === player);
    if (!side) continue;
    const opponent = result.players[opponentOf(side)];
    records.set(opponent, withResult(records.get(opponent) ?? NO_RECORD, result, side));
  }
  return records;
}
