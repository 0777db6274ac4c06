import { keepVersionsRising } from "../platform/backup/replace.ts";
import type { Domain } from "../platform/domain.ts";
import { BOARD_AUDITS } from "./audits.ts";
import { boardRoutes } from "./boards/boards.routes.ts";
import { BOARD_TASK, continueBoardTask, SCORES_AT_ONCE } from "./boards/large-boards.ts";
import { CROSS_ORIGIN_ROUTES } from "./cross-origin.ts";
import { announceEndOfPeriod, BOARD_FEED, PERIOD_TASK } from "./feed.ts";
import { gamerRoutes } from "./gamers/gamers.routes.ts";
import { nameCheckFor } from "./names.ts";
import * as problems from "./problems.ts";
import { carryOverErasures } from "./scores/erasure.ts";
import { scoreRoutes } from "./scores/scores.routes.ts";

export { BOARD_SCOPES } from "./scopes.ts";

export const leaderboards: Domain = {
  name: "Boards",
  description: "Gamers and their high scores, for Invaders and for games that run elsewhere.",
  declareRoutes(api, { config, database }) {
    const checkName = nameCheckFor(config);
    boardRoutes(api, SCORES_AT_ONCE[database.engine.provider]);
    scoreRoutes(api, checkName, config.TALLYHOUSE_STORAGE_LIMIT);
    gamerRoutes(api, checkName, config.TALLYHOUSE_GAMER_LIMIT);
  },
  pages: ["boards"],
  crossOrigin: CROSS_ORIGIN_ROUTES,
  problems: Object.values(problems),
  tasks: { [BOARD_TASK]: continueBoardTask, [PERIOD_TASK]: announceEndOfPeriod },
  feed: BOARD_FEED,
  audits: BOARD_AUDITS,
  async carryOver(replaced, restored) {
    const notes = await carryOverErasures(replaced, restored);
    await keepVersionsRising(replaced, restored, "Board");
    return notes;
  },
};
