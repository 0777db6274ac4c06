import type { RowScopes, Scope } from "../platform/database/scopes.ts";

/** Nothing locks this scope. Its version tells followers that there are new entries. */
export const FEED: Scope = "feed";
export const WEBHOOKS: Scope = "webhooks";

export const FEED_SCOPES = {
  // The first of a row's scopes is the one that a write must hold, and null is none.
  FeedEntry: () => [null, FEED],
  Webhook: () => [WEBHOOKS],
  WebhookDelivery: () => [],
} satisfies Partial<RowScopes>;
