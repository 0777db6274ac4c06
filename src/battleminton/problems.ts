import { conflict } from "../platform/problem.ts";

export const BATTLE_FINISHED = conflict("battle-finished");
export const BATTLE_LEVEL = conflict("battle-level");
export const BATTLE_FULL = conflict("battle-full");
export const BRACKET_MOVED_ON = conflict("bracket-moved-on");
