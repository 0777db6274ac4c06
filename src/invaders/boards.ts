import type { Board } from "../leaderboards/boards.schemas.ts";
import { keysOf } from "../platform/http/schemas.ts";
import { RULESETS } from "./rules/rulesets.ts";
import { MODES } from "./sessions.schemas.ts";

/** Stepped clients set their own pace and live ones can't, so they never share a board. */
export const boardOf = ({ ruleset, mode }: { ruleset: string; mode: string }): string => `${ruleset}-${mode}`;

export const INVADERS_BOARDS: Board[] = keysOf(RULESETS).flatMap((ruleset) =>
  MODES.map(
    (mode): Board => ({
      id: boardOf({ ruleset, mode }),
      name: `Invaders: ${ruleset}, ${mode}`,
      order: "desc",
      keep: "all",
      verified: true,
    }),
  ),
);
