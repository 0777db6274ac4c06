import type { Domain } from "../platform/domain.ts";
import type { DomainFeed } from "../platform/feed.ts";
import { OLD_ENTRIES } from "./entries.ts";
import { feedRoutes } from "./feed.routes.ts";
import * as problems from "./problems.ts";
import { Deliverer } from "./webhooks/deliverer.ts";
import { OLD_DELIVERIES } from "./webhooks/deliveries.ts";
import { webhookRoutes } from "./webhooks/webhooks.routes.ts";
import { carryOverWebhooks } from "./webhooks/webhooks.ts";

export { FEED_SCOPES } from "./scopes.ts";

/** One feed for the entries of all these domains. */
export function feedOf(feeds: DomainFeed[]): Domain {
  const types = Object.fromEntries(feeds.flatMap((feed) => Object.entries(feed.types)));
  return {
    name: "Feed",
    description: "What has happened, to read, to follow, or to be sent as webhooks.",
    declareRoutes(api, { database, keep }) {
      feedRoutes(api, types);
      webhookRoutes(api, database, types);
      keep(new Deliverer(database, types));
    },
    pages: ["webhooks"],
    problems: Object.values(problems),
    expiries: [OLD_ENTRIES, OLD_DELIVERIES],
    carryOver: carryOverWebhooks,
  };
}
