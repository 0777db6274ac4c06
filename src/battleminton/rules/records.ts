import { opponentOf, type Scores, SIDES, type Side } from "./battle.ts";

/** A finished battle. */
export interface Result {
  players: Record<Side, string>;
  scores: Scores;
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

function withResult(record: PlayerRecord, { scores, winner }: Result, side: Side): PlayerRecord {
  const outcome = winner === null ? "draws" : winner === side ? "wins" : "losses";
  return {
    ...record,
    [outcome]: record[outcome] + 1,
    played: record.played + 1,
    pointsFor: record.pointsFor + scores[side],
    pointsAgainst: record.pointsAgainst + scores[opponentOf(side)],
  };
}

export function recordsOf(results: Result[]): Map<string, PlayerRecord> {
  const records = new Map<string, PlayerRecord>();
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

const merit = (record: PlayerRecord): number => record.wins + record.draws / 2;
const margin = (record: PlayerRecord): number => record.pointsFor - record.pointsAgainst;

/** By wins, with a draw as half of one, then by points difference, points scored and seed. `players` are best seed first. */
export function standingsOf(players: string[], results: Result[]): { player: string; record: PlayerRecord }[] {
  const records = recordsOf(results);
  return players
    .map((player) => ({ player, record: records.get(player) ?? NO_RECORD }))
    .sort(({ record: a }, { record: b }) => merit(b) - merit(a) || margin(b) - margin(a) || b.pointsFor - a.pointsFor);
}
