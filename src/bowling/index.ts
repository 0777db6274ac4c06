import type { Domain } from "../platform/domain.ts";
import { adjustmentRoutes } from "./adjustments/adjustments.routes.ts";
import { associationRoutes } from "./association/association.routes.ts";
import { BOWLING_AUDITS } from "./audits.ts";
import { awardRoutes } from "./awards/awards.routes.ts";
import { bowlerRoutes } from "./bowlers/bowlers.routes.ts";
import { carryOverPrivacy } from "./bowlers/erasure.ts";
import { BowlingApi } from "./change/api.ts";
import { announceEndOfNight, NIGHT_TASK } from "./change/nights.ts";
import { BOWLING_FEED } from "./feed.ts";
import { importHistoryRoutes } from "./import/history/history.routes.ts";
import { importRoutes } from "./import/import.routes.ts";
import { keepPastPositions } from "./leagues/keep-past-positions.ts";
import { leagueRoutes } from "./leagues/leagues.routes.ts";
import { matchRoutes } from "./matches/matches.routes.ts";
import { memberRoutes } from "./members/members.routes.ts";
import { feeRoutes, ledgerRoutes, prizeRoutes } from "./money/money.routes.ts";
import * as problems from "./problems.ts";
import { foldProgramCopies } from "./programs/fold-copies.ts";
import { programRoutes } from "./programs/programs.routes.ts";
import { exportRoutes } from "./reports/exports/exports.routes.ts";
import { reportRoutes } from "./reports/reports.routes.ts";
import { scheduleRoutes } from "./schedule/schedule.routes.ts";
import { seriesRoutes } from "./series/series.routes.ts";
import { teamRoutes } from "./teams/teams.routes.ts";

export { BOWLING_SCOPES } from "./store/scopes.ts";

const ROUTES = [
  programRoutes,
  bowlerRoutes,
  leagueRoutes,
  memberRoutes,
  teamRoutes,
  scheduleRoutes,
  seriesRoutes,
  matchRoutes,
  adjustmentRoutes,
  awardRoutes,
  importRoutes,
  importHistoryRoutes,
  reportRoutes,
  exportRoutes,
  feeRoutes,
  ledgerRoutes,
  prizeRoutes,
  associationRoutes,
];

export const bowling: Domain = {
  name: "Bowling",
  description: "Leagues, series, awards, imports, reports and money.",
  declareRoutes(api) {
    for (const routes of ROUTES) routes(new BowlingApi(api));
  },
  pages: ["leagues", "association"],
  problems: Object.values(problems),
  feed: BOWLING_FEED,
  tasks: { [NIGHT_TASK]: announceEndOfNight },
  audits: BOWLING_AUDITS,
  upgradeSteps: { "copies of programs": foldProgramCopies, "positions in match play": keepPastPositions },
  carryOver: carryOverPrivacy,
};
