import { keepVersionsRising } from "../platform/backup/replace.ts";
import type { Domain } from "../platform/domain.ts";
import { BATTLEMINTON_AUDITS } from "./audits.ts";
import { battleRoutes } from "./battles/battles.routes.ts";
import { contactRoutes } from "./battles/contacts.routes.ts";
import { courtRoutes } from "./courts/courts.routes.ts";
import { eventRoutes } from "./events.routes.ts";
import { BATTLEMINTON_FEED } from "./feed.ts";
import { heldRoutes } from "./held/held.routes.ts";
import { planningRoutes } from "./planning/planning.routes.ts";
import { playerRoutes } from "./players/players.routes.ts";
import * as problems from "./problems.ts";
import { continueDraw, DRAW_TASK } from "./tournaments/sync-battles.ts";
import { tournamentRoutes } from "./tournaments/tournaments.routes.ts";

export { BATTLEMINTON_SCOPES, isFollowedBattle } from "./scopes.ts";

export const battleminton: Domain = {
  name: "Battleminton",
  description: "Battles, contacts, tournaments, courts and players.",
  declareRoutes(api) {
    for (const routes of [
      eventRoutes,
      battleRoutes,
      contactRoutes,
      tournamentRoutes,
      planningRoutes,
      heldRoutes,
      courtRoutes,
      playerRoutes,
    ])
      routes(api);
  },
  pages: ["battles", "tournaments", "planned", "players"],
  problems: Object.values(problems),
  tasks: { [DRAW_TASK]: continueDraw },
  feed: BATTLEMINTON_FEED,
  // The embedded rankings use no key and have no links, so any site may frame them.
  crossOrigin: { "GET /embed/rankings/:event": async () => true },
  audits: BATTLEMINTON_AUDITS,
  async carryOver(replaced, restored) {
    await keepVersionsRising(replaced, restored, "Tournament");
    await keepVersionsRising(replaced, restored, "Battle");
    return [];
  },
};
