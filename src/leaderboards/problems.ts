import { conflict } from "../platform/problem.ts";

export const TOO_MANY_SCORES = conflict("too-many-scores");
export const GAME_NOT_OVER = conflict("game-not-over");
export const ALREADY_REPORTED = conflict("already-reported");
