import { hasOpenBoard, isOpenBoard } from "../leaderboards/cross-origin.ts";
import type { Domain } from "../platform/domain.ts";
import { GAME_AUDITS } from "./audits.ts";
import { OLD_DIFFERING_RUNS } from "./differing-runs.ts";
import { gameRoutes } from "./games.routes.ts";
import { RULES_FAILED, RUN_EXPIRED, SCORE_DIFFERS, TOO_FAST } from "./problems.ts";
import { runRoutes } from "./runs.routes.ts";
import { ABANDONED_RUNS } from "./runs.ts";

export { GAME_SCOPES } from "./scopes.ts";

export const games: Domain = {
  name: "Games",
  description: "Uploaded rules, and the runs that they verify.",
  declareRoutes(api, { config, database }) {
    gameRoutes(api);
    runRoutes(api, database, config.TALLYHOUSE_STORAGE_LIMIT);
  },
  pages: [],
  crossOrigin: {
    "POST /v1/boards/:board/runs": isOpenBoard,
    // Only open boards have runs, and a game must be able to learn that its run is gone.
    "POST /v1/runs/:id/finish": hasOpenBoard,
    "GET /v1/runs/:id/replay": hasOpenBoard,
  },
  problems: [RULES_FAILED, RUN_EXPIRED, SCORE_DIFFERS, TOO_FAST],
  audits: GAME_AUDITS,
  expiries: [ABANDONED_RUNS, OLD_DIFFERING_RUNS],
};
