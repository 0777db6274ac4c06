// A match is the best of an odd number of sets, usually one. Each set is a battle.
import { type BattleState, bySide, isFinished, type Scores, SIDES, type Side, scoresOf, winnerOf } from "../battle.ts";
import type { Result } from "../records.ts";
import { withWalkover } from "../refereeing.ts";
import type { Seed } from "./draw.ts";

export interface MatchBattle {
  /** From 1. */
  set: number;
  players: Record<Side, Seed>;
  state: BattleState;
}

export interface MatchSet<Battle> {
  number: number;
  /** Undefined if the battle has not been created yet. */
  battle?: Battle;
  /** How many of the match's earlier sets each side has won. */
  won: Scores;
  /** The set waits for an earlier result, which has been taken back. */
  isWaiting: boolean;
  /** Who forfeits it by having left the tournament. */
  walkoverBy: Side | null;
}

/** Its `scores` are the points of all its sets. Whoever forfeits keeps neither points nor sets. */
export interface MatchResult extends Result<Seed> {
  sets: Scores;
}

const UNPLAYED: BattleState = { scores: { west: 0, east: 0 }, playTo: null, called: false, forfeitedBy: null };

export const waiting = <Battle extends MatchBattle>(battles: Battle[], won = bySide(() => 0)): MatchSet<Battle>[] =>
  battles.map((battle) => ({ number: battle.set, battle, won, isWaiting: true, walkoverBy: null }));

/** The sets that a match has come to, and its result once it has one. A forfeit in any set gives up the match. */
export function playSets<Battle extends MatchBattle>(
  players: Record<Side, Seed>,
  battles: Battle[],
  bestOf: number,
  leaver: Side | null,
): { sets: MatchSet<Battle>[]; result: MatchResult | null } {
  const sets: MatchSet<Battle>[] = [];
  const points = { west: 0, east: 0 };
  const won = { west: 0, east: 0 };
  for (let number = 1; ; number++) {
    const battle = battles.find(({ set }) => set === number);
    const state = withWalkover(battle?.state ?? UNPLAYED, leaver, 0);
    sets.push({ number, battle, won: { ...won }, isWaiting: false, walkoverBy: state.walkover ? leaver : null });
    if (!isFinished(state)) {
      for (const later of battles) if (later.set > number) sets.push(...waiting([later], won));
      return { sets, result: null };
    }

    const winner = winnerOf(state);
    const forfeited = state.forfeitedBy !== null;
    for (const side of SIDES) points[side] += scoresOf(state)[side];
    if (winner) won[winner]++;
    if (winner && !forfeited && won[winner] < bestOf / 2) continue;

    const kept = (scores: Scores): Scores => bySide((side) => (forfeited && side !== winner ? 0 : scores[side]));
    return { sets, result: { players, winner, forfeited, scores: kept(points), sets: kept(won) } };
  }
}

export const idOfFirstSet = (id: string): string => id.replace(/-[2-9]$/, "");

/**
 * A set's id follows from the id of any earlier set, so an offline pad can score a set that the server has not created
 * yet.
 */
export const idOfSet = (earlierId: string, number: number): string => `${idOfFirstSet(earlierId)}-${number}`;
