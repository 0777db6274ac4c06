import type { Domain } from "../platform/domain.ts";
import { BATTLEMINTON_AUDITS } from "./audits.ts";
import { battleRoutes } from "./battles.routes.ts";
import { eventRoutes } from "./events.routes.ts";
import { playerRoutes } from "./players.routes.ts";
import * as problems from "./problems.ts";
import { tournamentRoutes } from "./tournaments.routes.ts";

export { BATTLEMINTON_SCOPES } from "./scopes.ts";

export const battleminton: Domain = {
  name: "Battleminton",
  description: "Battles, contacts, tournaments and players.",
  declareRoutes(api) {
    for (const routes of [eventRoutes, battleRoutes, tournamentRoutes, playerRoutes]) routes(api);
  },
  pages: ["battles", "tournaments", "players"],
  problems: Object.values(problems),
  audits: BATTLEMINTON_AUDITS,
};
