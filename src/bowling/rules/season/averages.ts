import { bowled, type Scores, totalOf } from "../scoring/series.ts";

export interface Pinfall {
  pins: number;
  games: number;
}

export const NO_PINFALL: Pinfall = { pins: 0, games: 0 };

export const plusScores = ({ pins, games }: Pinfall, scores: Scores): Pinfall => ({
  pins: pins + totalOf(scores),
  games: games + bowled(scores).length,
});

export const averageOf = ({ pins, games }: Pinfall): number | null => (games > 0 ? Math.floor(pins / games) : null);

/** The bowler's own in this league once they have `establishGames`, and until then the one that they entered with. */
export const averageGoingIn = (
  earlier: Pinfall,
  establishGames: number,
  enteringAverage: number | null,
): number | null => (earlier.games >= establishGames ? averageOf(earlier) : null) ?? enteringAverage;

export interface HandicapRule {
  base: number;
  percent: number;
}

/** Pins added to each game. Multiplying before dividing keeps it in whole numbers. */
export const handicapFor = (average: number, rule: HandicapRule | null): number =>
  rule ? Math.max(0, Math.floor((rule.percent * (rule.base - average)) / 100)) : 0;
