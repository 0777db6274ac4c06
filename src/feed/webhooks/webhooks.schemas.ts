import Type, { type Static } from "typebox";
import { changesTo, Id, Instant, keysOf, named, namedOneOf, nullable, text } from "../../platform/http/schemas.ts";
import type { FeedTypes } from "../entries.ts";
import { typeListOf } from "../feed.schemas.ts";
import { FORMATS } from "./formats.ts";

const Url = text(2000);
const Format = namedOneOf(
  "WebhookFormat",
  keysOf(FORMATS),
  "By default `discord` or `slack` for their addresses, and `standard` for any other.",
);
const PLACES = { leagueId: nullable(Id), tournamentId: nullable(Id), board: nullable(Id) };

/** What can be sent of a webhook depends on the types of entry that there are. */
export function settingsSchemas(types: FeedTypes) {
  const optional = {
    format: Format,
    types: nullable({
      ...typeListOf(types),
      description: "Null for every type. Discord and Slack then get no routine ones, such as each saved series.",
    }),
    ...PLACES,
    paused: Type.Boolean({ description: "Resuming delivers every entry since, that is still kept." }),
  };
  return {
    NewWebhook: named(
      "NewWebhook",
      { url: Url, ...Type.Partial(Type.Object(optional)).properties },
      { url: "https://bot.example/tallyhouse", types: ["battle.finished"] },
    ),
    WebhookChanges: changesTo("WebhookChanges", { url: Url, ...optional }, { paused: true }),
  };
}

export type WebhookChanges = Static<ReturnType<typeof settingsSchemas>["WebhookChanges"]>;

export const Webhook = named("Webhook", {
  id: Id,
  url: Url,
  format: Format,
  types: nullable(Type.Array(Type.String())),
  ...PLACES,
  paused: Type.Boolean(),
  pausedBy: nullable(
    namedOneOf(
      "WebhookPause",
      ["admin", "failures", "gone"],
      "`failures` after a day of them, and `gone` if the receiver says that it no longer exists.",
    ),
  ),
  failingSince: nullable(Instant),
  nextAttemptAt: nullable(Instant),
  createdAt: Instant,
});
export type Webhook = Static<typeof Webhook>;

export const WebhookWithSecret = named("WebhookWithSecret", {
  ...Webhook.properties,
  secret: Type.String({ description: "For checking signatures. Shown only here." }),
});
export type WebhookWithSecret = Static<typeof WebhookWithSecret>;

export const Delivery = named("WebhookDelivery", {
  id: Id,
  entryId: nullable(Type.String({ description: "The item's id, which is its `webhook-id`. Null for a test." })),
  type: Type.String(),
  text: nullable(Type.String({ description: "The item's text. Null once it has expired or been erased." })),
  at: Instant,
  delivered: Type.Boolean(),
  status: nullable(Type.Integer({ description: "The receiver's HTTP status, if it answered." })),
  error: nullable(Type.String()),
});
export type Delivery = Static<typeof Delivery>;
