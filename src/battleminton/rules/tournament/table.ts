// The order of a group or a round robin.
import { opponentOf, SIDES } from "../battle.ts";
import { NO_RECORD, type PlayerRecord, recordsOf } from "../records.ts";
import type { Seed } from "./draw.ts";
import type { MatchResult } from "./sets.ts";

/** Higher is better. `level` are the players who are tied, and `results` are those of the one who is measured. */
type Measure = (player: Seed, results: MatchResult[], level: Set<Seed>) => number;

function wins(player: Seed, results: MatchResult[]): number {
  const { wins, draws } = recordsOf(results).get(player) ?? NO_RECORD;
  return wins + draws / 2;
}

/** `against` is what each of the opponents' counts for. */
const sumOf =
  (counts: "scores" | "sets", against: 0 | -1): Measure =>
  (player, results) =>
    results.reduce((sum, result) => {
      const side = result.players.west === player ? "west" : "east";
      return sum + result[counts][side] + against * result[counts][opponentOf(side)];
    }, 0);

export const TIE_BREAKS = {
  headToHead: {
    name: "Head to head",
    measure: (player, results, level) =>
      wins(
        player,
        results.filter(({ players }) => level.has(players.west) && level.has(players.east)),
      ),
  },
  setDifference: { name: "Set difference", measure: sumOf("sets", -1) },
  pointsDifference: { name: "Points difference", measure: sumOf("scores", -1) },
  pointsScored: { name: "Points scored", measure: sumOf("scores", 0) },
  seed: { name: "Seed", measure: (player) => -player },
} as const satisfies Record<string, { name: string; measure: Measure }>;

export type TieBreak = keyof typeof TIE_BREAKS;

export interface TableRow {
  player: Seed;
  record: PlayerRecord;
  /** The tie-break that settled this place. Null where wins alone did. */
  decidedBy: TieBreak | null;
}

/**
 * Best first: by wins, with a draw as half of one, then by the tie-breaks, and at last by seed. Players whom a
 * tie-break leaves level, having separated them from others, go through the tie-breaks again among themselves.
 */
export function tableOf(players: Seed[], results: MatchResult[], tieBreaks: readonly TieBreak[]): TableRow[] {
  const records = recordsOf(results);
  const own = new Map(players.map((player): [Seed, MatchResult[]] => [player, []]));
  for (const result of results) for (const side of SIDES) own.get(result.players[side])?.push(result);

  function split(among: Seed[], measure: Measure): Seed[][] {
    const level = new Set(among);
    const values = among.map((player) => measure(player, own.get(player) ?? [], level));
    return [...new Set(values)].sort((a, b) => b - a).map((value) => among.filter((_, at) => values[at] === value));
  }
  function order(level: Seed[], decidedBy: TieBreak | null): TableRow[] {
    for (const tieBreak of level.length > 1 ? [...tieBreaks, "seed" as const] : []) {
      const parts = split(level, TIE_BREAKS[tieBreak].measure);
      if (parts.length > 1) return parts.flatMap((part) => order(part, tieBreak));
    }
    return level.map((player) => ({ player, record: records.get(player) ?? NO_RECORD, decidedBy }));
  }
  return split(players, wins).flatMap((level) => order(level, null));
}

/** A match of one set has no set difference to go by. */
export const usualTieBreaks = (bestOf: number): TieBreak[] => [
  "headToHead",
  ...(bestOf > 1 ? (["setDifference"] as const) : []),
  "pointsDifference",
  "pointsScored",
];
