// The parts of the product. A new one joins DOMAINS, and its tables ROW_SCOPES.

import { backups } from "./backups/index.ts";
import { BATTLEMINTON_SCOPES, battleminton, isFollowedBattle } from "./battleminton/index.ts";
import { BOWLING_SCOPES, bowling } from "./bowling/index.ts";
import { FEED_SCOPES, feedOf } from "./feed/index.ts";
import { GAME_SCOPES, games } from "./games/index.ts";
import { IDENTITY_SCOPES, identity } from "./identity/index.ts";
import { INVADERS_SCOPES, invaders } from "./invaders/index.ts";
import { BOARD_SCOPES, leaderboards } from "./leaderboards/index.ts";
import type { Config } from "./platform/config.ts";
import type { DataRules } from "./platform/database/data-rules.ts";
import type { Database } from "./platform/database/database.ts";
import { type RowScopes, UNVERSIONED } from "./platform/database/scopes.ts";
import type { Domain, Running } from "./platform/domain.ts";
import { OLD_VERSIONS } from "./platform/housekeeping.ts";
import { Api, type Route } from "./platform/http/api.ts";
import { OLD_ANSWERS } from "./platform/http/idempotency.ts";
import { OLD_SALTS, OLD_USAGE } from "./platform/quotas.ts";
import { SITE_SCOPES, site } from "./site/index.ts";

/** The boards come after Invaders and the games, so that their audit ranks the scores that those have repaired. */
const SPORTS = [battleminton, bowling, invaders, games, leaderboards];
const FEEDS = SPORTS.flatMap((domain) => domain.feed ?? []);

export const DOMAINS: Domain[] = [...SPORTS, feedOf(FEEDS), identity, site, backups];

const ROW_SCOPES: RowScopes = {
  Scope: () => [UNVERSIONED],
  IdempotentAnswer: () => [],
  PendingRepair: () => [],
  CommitCounter: () => [],
  Task: ({ scope }) => [scope],
  Erasure: () => [],
  DailySalt: () => [],
  DailyUsage: () => [],
  ...BATTLEMINTON_SCOPES,
  ...BOWLING_SCOPES,
  ...INVADERS_SCOPES,
  ...GAME_SCOPES,
  ...BOARD_SCOPES,
  ...FEED_SCOPES,
  ...IDENTITY_SCOPES,
  ...SITE_SCOPES,
};

export const DATA_RULES: DataRules = {
  scopes: ROW_SCOPES,
  numbered: { Battle: isFollowedBattle, FeedEntry: () => true },
  async afterChanges(write) {
    for (const { announceChanges } of FEEDS) await announceChanges(write);
  },
  tasks: Object.fromEntries(DOMAINS.flatMap(({ tasks = {} }) => Object.entries(tasks))),
};

export const AUDITS = DOMAINS.flatMap(({ audits = [] }) => audits);

export const EXPIRIES = [
  OLD_ANSWERS,
  OLD_SALTS,
  OLD_USAGE,
  ...DOMAINS.flatMap(({ expiries = [] }) => expiries),
  OLD_VERSIONS,
];

export function declareRoutes(config: Config, database: Database): { routes: Route[]; running: Running[] } {
  const routes: Route[] = [];
  const running: Running[] = [];
  const service = { config, database, keep: (each: Running) => void running.push(each) };
  for (const domain of DOMAINS) domain.declareRoutes(new Api(routes, domain.name), service);
  return { routes, running };
}
