// The record of what each webhook was sent, and deliveries that an admin asks for.
import { DAY_MS, now } from "../../platform/clock.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Row } from "../../platform/database/model.ts";
import { getMany, type Source, type Write } from "../../platform/database/source.ts";
import type { Expiry } from "../../platform/housekeeping.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { firstIdAt, newId } from "../../platform/ids.ts";
import { found, Problem } from "../../platform/problem.ts";
import { entriesAfter, type FeedTypes, isHistory, KEPT_DAYS } from "../entries.ts";
import type { FeedItem } from "../feed.schemas.ts";
import { itemsOf } from "../feed.ts";
import { afterAttempt } from "./retries.ts";
import { type Attempt, send } from "./send.ts";
import type { Delivery } from "./webhooks.schemas.ts";
import { filterOf, type WebhookRow, webhookRow } from "./webhooks.ts";

const TEST = "webhook.test";
const TEST_TEXT = "This is a test from Tallyhouse.";

/** This many entries are looked at together, since many in a row may be hidden or history. */
const LOOK_AHEAD = 10;

const viewDelivery = (row: Row<"WebhookDelivery">, text: string | null): Delivery => ({
  ...row,
  text,
  delivered: row.error === null,
});

/**
 * The next item that the webhook wants or, if there is none nearby, the entry that it can skip to. If its last entry
 * has expired, it goes on from the oldest one kept.
 */
export async function nextItemFor(source: Source, types: FeedTypes, webhook: WebhookRow) {
  const after = webhook.lastEntryId ? await source.get("FeedEntry", webhook.lastEntryId) : null;
  const { entries, last, hasMore } = await entriesAfter(source, after, filterOf(webhook, types), LOOK_AHEAD);
  let item: FeedItem | undefined;
  for (const entry of entries)
    if (webhook.format === "standard" || !isHistory(types, entry)) item ??= (await itemsOf(source, types, [entry]))[0];
  return { item, lastEntryId: last?.id ?? null, hasMore };
}

export function recordDelivery(
  write: Write,
  webhookId: string,
  { id, type, text }: FeedItem,
  { status, error }: Attempt,
): Delivery {
  const row = { id: newId(), webhookId, entryId: type === TEST ? null : id, type, at: now(), status, error };
  write.put("WebhookDelivery", row);
  return viewDelivery(row, text);
}

export interface Sent {
  item: FeedItem;
  attempt: Attempt;
}

/** If it was the item that the webhook is failing at, the webhook goes on from there, and does not send it twice. */
export async function recordSentNow(
  write: Write,
  types: FeedTypes,
  id: string,
  { item, attempt }: Sent,
): Promise<Delivery> {
  const webhook = await webhookRow(write, id);
  if (!attempt.error && (await nextItemFor(write.before, types, webhook)).item?.id === item.id) {
    const pausedBy = webhook.pausedBy === "admin" ? "admin" : null;
    write.put("Webhook", { ...webhook, ...afterAttempt(webhook, attempt, Date.now()), pausedBy, lastEntryId: item.id });
  }
  return recordDelivery(write, id, item, attempt);
}

export async function listDeliveries(
  source: Source,
  types: FeedTypes,
  webhookId: string,
  paging: Paging,
): Promise<Page<Delivery>> {
  await webhookRow(source, webhookId);
  const [before] = readCursor(paging, "text") ?? ["z"];
  const rows = await source.find("WebhookDelivery", {
    where: { webhookId, id: { lt: before } },
    orderBy: { id: "desc" },
    take: rowsToFetch(paging),
  });
  const entries = await getMany(
    source,
    "FeedEntry",
    rows.flatMap(({ entryId }) => entryId ?? []),
  );
  const texts = new Map((await itemsOf(source, types, [...entries.values()])).map(({ id, text }) => [id, text]));
  return toPage(
    rows,
    paging,
    ({ id }) => [id],
    (row) => viewDelivery(row, row.entryId ? (texts.get(row.entryId) ?? null) : TEST_TEXT),
  );
}

const testItem = (id: string): FeedItem => ({
  id: newId(),
  type: TEST,
  at: now(),
  text: TEST_TEXT,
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

/** Sends a test, or an earlier delivery again. */
export async function sendNow(database: Database, types: FeedTypes, id: string, deliveryId?: string): Promise<Sent> {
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
