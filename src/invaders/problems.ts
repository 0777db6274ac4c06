import { conflict } from "../platform/problem.ts";

export const WRONG_MODE = conflict("wrong-mode");
export const TAKEN_OVER = conflict("taken-over");
export const WRONG_TICK = conflict("wrong-tick");
export const GAME_OVER = conflict("game-over");
export const GAME_UNRANKED = conflict("game-unranked");
