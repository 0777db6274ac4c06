// The record of what each webhook was sent, and deliveries that an admin asks for.
import { DAY_MS, now } from "../../platform/clock.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import type { Expiry } from "../../platform/housekeeping.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { firstIdAt, newId } from "../../platform/ids.ts";
import { found, Problem } from "../../platform/problem.ts";
import { type FeedTypes, KEPT_DAYS } from "../entries.ts";
import type { FeedItem } from "../feed.schemas.ts";
import { itemsOf } from "../feed.ts";
import { type Attempt, send } from "./send.ts";
import type { Delivery } from "./webhooks.schemas.ts";
import { webhookRow } from "./webhooks.ts";

const TEST = "webhook.test";

const viewDelivery = (row: Row<"WebhookDelivery">): Delivery => ({ ...row, delivered: row.error === null });

export function recordDelivery(
  write: Write,
  webhookId: string,
  { id, type }: FeedItem,
  { status, error }: Attempt,
): Delivery {
  const row = { id: newId(), webhookId, entryId: type === TEST ? null : id, type, at: now(), status, error };
  write.put("WebhookDelivery", row);
  return viewDelivery(row);
}

export async function listDeliveries(source: Source, webhookId: string, paging: Paging): Promise<Page<Delivery>> {
  await webhookRow(source, webhookId);
  const [before] = readCursor(paging, "text") ?? ["z"];
  const rows = await source.find("WebhookDelivery", {
    where: { webhookId, id: { lt: before } },
    orderBy: { id: "desc" },
    take: rowsToFetch(paging),
  });
  return toPage(rows, paging, ({ id }) => [id], viewDelivery);
}

const testItem = (id: string): FeedItem => ({
  id: newId(),
  type: TEST,
  at: now(),
  text: "This is a test from Tallyhouse.",
  data: { id },
  cursor: "now",
});

async function itemOfDelivery(source: Source, types: FeedTypes, webhookId: string, id: string): Promise<FeedItem> {
  const row = await source.get("WebhookDelivery", id);
  const { entryId } = found(row?.webhookId === webhookId ? row : null, "delivery of this webhook", id);
  if (!entryId) return testItem(webhookId);
  const entry = await source.get("FeedEntry", entryId);
  const [item] = await itemsOf(source, types, entry ? [entry] : []);
  if (!item) throw new Problem("not-found", "That entry has expired or been erased, so it can't be sent again.");
  return item;
}

/** Sends a test, or an earlier delivery again. It does not move the webhook's place in the feed. */
export async function sendNow(database: Database, types: FeedTypes, id: string, deliveryId?: string) {
  const { webhook, item } = await database.read(async (source) => ({
    webhook: await webhookRow(source, id),
    item: deliveryId ? await itemOfDelivery(source, types, id, deliveryId) : testItem(id),
  }));
  return { item, attempt: await send(webhook, item) };
}

export const OLD_DELIVERIES: Expiry<"WebhookDelivery"> = {
  table: "WebhookDelivery",
  where: () => ({ id: { lt: firstIdAt(Date.now() - KEPT_DAYS * DAY_MS) } }),
  rowsPerWrite: 200,
};
