import type { Database } from "../../platform/database/database.ts";
import type { Write } from "../../platform/database/source.ts";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import type { FeedTypes } from "../entries.ts";
import { WEBHOOKS } from "../scopes.ts";
import { listDeliveries, recordSentNow, type Sent, sendNow } from "./deliveries.ts";
import { Delivery, settingsSchemas, Webhook, WebhookWithSecret } from "./webhooks.schemas.ts";
import { changeWebhook, createWebhook, everyWebhook, replaceSecret, viewWebhook, webhookRow } from "./webhooks.ts";

const EDIT = { access: "admin", scopes: [WEBHOOKS] } as const;
const SENDING = { ...EDIT, concurrency: 10, status: 201, answer: Delivery } as const;

export function webhookRoutes(api: Api, database: Database, types: FeedTypes): void {
  const { NewWebhook, WebhookChanges } = settingsSchemas(types);
  const record = (write: Write, { params }: { params: { id: string } }, sent: Sent) =>
    recordSentNow(write, types, params.id, sent);

  api.write(
    "POST /webhooks",
    {
      id: "createWebhook",
      summary: "Have new entries sent to an address",
      description:
        "Discord and Slack addresses get only the types that are news, unless `types` names others. A 429's `Retry-After` is obeyed.",
      ...EDIT,
      body: NewWebhook,
      status: 201,
      answer: WebhookWithSecret,
    },
    (write, { body }) => createWebhook(write, body),
  );

  api.read(
    "GET /webhooks",
    { id: "listWebhooks", summary: "List webhooks", access: "admin", query: PAGING, answer: listOf(Webhook) },
    async (source, { query }) => pageOf((await everyWebhook(source)).map(viewWebhook), query),
  );

  api.resource(
    "GET /webhooks/:id",
    {
      id: "getWebhook",
      summary: "Get a webhook",
      access: "admin",
      // A failed delivery is not an edit, so the tag leaves it out.
      tagOf: async (source, { params }) => {
        const { url, format, types, leagueId, tournamentId, boardId, pausedBy } = await webhookRow(source, params.id);
        return [url, format, types, leagueId, tournamentId, boardId, pausedBy];
      },
      answer: Webhook,
    },
    async (source, { params }) => viewWebhook(await webhookRow(source, params.id)),
  );

  api.write(
    "PATCH /webhooks/:id",
    {
      id: "changeWebhook",
      summary: "Change, pause or resume a webhook",
      description: "`paused: false` also ends the wait after a failure.",
      ...EDIT,
      body: WebhookChanges,
      answer: Webhook,
    },
    (write, { params, body }) => changeWebhook(write, params.id, body),
  );

  api.write(
    "DELETE /webhooks/:id",
    { id: "deleteWebhook", summary: "Delete a webhook", ...EDIT, heavy: true },
    async (write, { params }) => write.delete("Webhook", await webhookRow(write, params.id)),
  );

  api.write(
    "POST /webhooks/:id/secret",
    {
      id: "replaceWebhookSecret",
      summary: "Replace a webhook's secret",
      description: "For a day, each delivery has the old secret's signature too.",
      ...EDIT,
      answer: WebhookWithSecret,
    },
    (write, { params }) => replaceSecret(write, params.id),
  );

  api.upload(
    "POST /webhooks/:id/test",
    { id: "testWebhook", summary: "Send a test now, and say how it went", ...SENDING },
    ({ params }) => sendNow(database, types, params.id),
    record,
  );

  api.read(
    "GET /webhooks/:id/deliveries",
    {
      id: "listWebhookDeliveries",
      summary: "List a webhook's attempts, newest first",
      access: "admin",
      query: PAGING,
      answer: listOf(Delivery),
    },
    (source, { params, query }) => listDeliveries(source, types, params.id, query),
  );

  api.upload(
    "POST /webhooks/:id/deliveries/:deliveryId/resend",
    { id: "resendWebhookDelivery", summary: "Send a delivery's entry again now", ...SENDING },
    ({ params }) => sendNow(database, types, params.id, params.deliveryId),
    record,
  );
}
