import { conflict } from "../platform/problem.ts";

export const TOO_MANY_SCORES = conflict("too-many-scores");
