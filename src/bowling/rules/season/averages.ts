import { bowled, PERFECT_GAME, type Scores, totalOf } from "../scoring/series.ts";
import type { LeagueRules } from "./by-laws.ts";

export interface Pinfall {
  pins: number;
  games: number;
}

export const NO_PINFALL: Pinfall = { pins: 0, games: 0 };

export const plusScores = ({ pins, games }: Pinfall, scores: Scores): Pinfall => ({
  pins: pins + totalOf(scores),
  games: games + bowled(scores).length,
});

export const plusPinfall = (a: Pinfall, b: Pinfall): Pinfall => ({ pins: a.pins + b.pins, games: a.games + b.games });

export const minusPinfall = (a: Pinfall, b: Pinfall): Pinfall => ({ pins: a.pins - b.pins, games: a.games - b.games });

export const canBeBowled = ({ pins, games }: Pinfall): boolean => pins >= 0 && pins <= games * PERFECT_GAME;

/** An adjustment can take the pins out of range, so the average is kept within range. */
export const averageOf = ({ pins, games }: Pinfall): number | null =>
  games > 0 ? Math.min(PERFECT_GAME, Math.max(0, Math.floor(pins / games))) : null;

/** Pins and games that a bowler is given after a date. */
export interface BowlerAdjustment extends Pinfall {
  date: string;
}

export const adjustedBefore = (adjustments: BowlerAdjustment[], date: string): Pinfall =>
  adjustments.reduce<Pinfall>((total, each) => (each.date < date ? plusPinfall(total, each) : total), NO_PINFALL);

/** The bowler's own in this league once they have `establishGames`, and until then the one that they entered with. */
export const averageGoingIn = (
  earlier: Pinfall,
  establishGames: number,
  enteringAverage: number | null,
): number | null => (earlier.games >= establishGames ? averageOf(earlier) : null) ?? enteringAverage;

/** The day on which a series enters its bowler's average. */
export const averagedOn = (
  { bowledOn, contestDate }: { bowledOn: string; contestDate: string },
  { preBowlsCount }: Pick<LeagueRules, "preBowlsCount">,
): string => (preBowlsCount === "inOwnWeek" && bowledOn < contestDate ? contestDate : bowledOn);

interface Averaged {
  averagedOn: string;
  contestDate: string;
  leagueId?: string;
  squad: number;
}

const compareText = (a = "", b = ""): number => Number(a > b) - Number(a < b);

/** The order of a bowler's series. When they were submitted never matters. */
export const inAveragingOrder = (a: Averaged, b: Averaged): number =>
  compareText(a.averagedOn, b.averagedOn) ||
  compareText(a.contestDate, b.contestDate) ||
  compareText(a.leagueId, b.leagueId) ||
  a.squad - b.squad;
