import { type Frame, framesOfRolls, ImpossibleGame, scoreOfFrames, sum } from "./frames.ts";
import { framesOfScoreSheet } from "./score-sheet.ts";

export const PERFECT_GAME = 300;
export const MAX_GAMES = 12;
/** Awards for a series look at this many games. */
export const SERIES_GAMES = 3;

/** A game as it is submitted. Null was not bowled, and `teamOnly` counts in the match but in no average or award. */
export type GameEntry = number | null | { rolls: number[] } | { frames: string } | { teamOnly: number };

export interface Game {
  score: number;
  /** Set if the game was recorded ball by ball. */
  frames?: Frame[];
}

export interface Series {
  games: (Game | null)[];
  contestDate: string;
  bowledOn: string;
  /** Bowled early or late, alone. */
  unopposed: boolean;
}

export const GENDERS = ["female", "male", "other"] as const;
export type Gender = (typeof GENDERS)[number];

/** A bowler as they go into a series. */
export interface Bowler {
  birthDate: string | null;
  gender: Gender | null;
  average: number | null;
  /** The private details that an award's reason may mention. All of them, if this is left out. */
  shown?: ("birthDate" | "gender")[];
}

/** Throws `ImpossibleGame` for balls that make no game. */
export function gameOf(entry: GameEntry): Game | null {
  if (entry === null) return null;
  if (typeof entry === "number") return { score: entry };
  if ("teamOnly" in entry) return null;
  const frames = "rolls" in entry ? framesOfRolls(entry.rolls) : framesOfScoreSheet(entry.frames);
  return { score: scoreOfFrames(frames), frames };
}

/** Why these balls make no game, or null where they do. */
export function faultIn(entry: GameEntry): string | null {
  try {
    gameOf(entry);
    return null;
  } catch (error) {
    if (error instanceof ImpossibleGame) return error.message;
    throw error;
  }
}

export type Scores = (number | null)[];

export const scoresOf = (games: (Game | null)[]): Scores => games.map((game) => game?.score ?? null);

/** What a game counts in its match. */
export const teamScoreOf = (entry: GameEntry): number | null =>
  typeof entry === "object" && entry && "teamOnly" in entry ? entry.teamOnly : (gameOf(entry)?.score ?? null);

export const bowled = (scores: Scores): number[] => scores.filter((score) => score !== null);

export const totalOf = (scores: Scores): number => sum(bowled(scores));

/** Games 1 to 3, if all three were bowled. */
export function threeGames(scores: Scores): [number, number, number] | null {
  const games = bowled(scores.slice(0, SERIES_GAMES));
  return games.length === SERIES_GAMES ? (games as [number, number, number]) : null;
}

/** A row of zeros stands for a night that was not bowled. Gutter games can be given ball by ball. */
export const isAllZeros = (games: unknown[]): boolean => games.includes(0) && games.every((game) => !game);
