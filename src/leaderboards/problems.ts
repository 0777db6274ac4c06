import { conflict } from "../platform/problem.ts";

export const GAME_NOT_OVER = conflict("game-not-over");
export const ALREADY_REPORTED = conflict("already-reported");
