import type { Domain } from "../platform/domain.ts";
import { BOARD_AUDITS } from "./audits.ts";
import { boardRoutes } from "./boards.routes.ts";
import { scoreRoutes } from "./scores.routes.ts";

export { BOARD_SCOPES } from "./scopes.ts";

export const leaderboards: Domain = {
  name: "Boards",
  description: "High scores, for Invaders and for games that run elsewhere.",
  declareRoutes(api) {
    for (const routes of [boardRoutes, scoreRoutes]) routes(api);
  },
  pages: ["boards"],
  audits: BOARD_AUDITS,
};
