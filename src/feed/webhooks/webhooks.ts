import { DAY_MS, fromNow, now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import type { Replaced } from "../../platform/domain.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { type FeedTypes, type Filter, lastEntry } from "../entries.ts";
import { checkPlaces } from "../feed.ts";
import { faultInUrl } from "./addresses.ts";
import { formatFor } from "./formats.ts";
import { NO_FAILURES } from "./retries.ts";
import { newSigningSecret, secretsOf } from "./send.ts";
import type { Webhook, WebhookChanges, WebhookWithSecret } from "./webhooks.schemas.ts";

export type WebhookRow = Row<"Webhook">;

const MAX_WEBHOOKS = 50;
/** The oldest secrets are the ones kept, since a receiver that has not been updated still uses one of those. */
const MAX_FORMER_SECRETS = 5;

export const webhookRow = async (source: Source, id: string): Promise<WebhookRow> =>
  found(await source.get("Webhook", id), "webhook", id);

const typesOf = ({ types }: WebhookRow): string[] | null => JSON.parse(types ?? "null") as string[] | null;

export function filterOf(webhook: WebhookRow, types: FeedTypes): Filter {
  const usual = webhook.format === "standard" ? null : Object.keys(types).filter((name) => !types[name]?.isRoutine);
  return {
    type: typesOf(webhook) ?? usual,
    leagueId: webhook.leagueId,
    tournamentId: webhook.tournamentId,
    board: webhook.boardId,
  };
}

export const viewWebhook = (row: WebhookRow): Webhook => ({
  ...row,
  types: typesOf(row),
  board: row.boardId,
  paused: row.pausedBy !== null,
  nextAttemptAt: row.failures > 0 && !row.pausedBy ? row.nextAttemptAt : null,
});

const withSecret = (row: WebhookRow): WebhookWithSecret => ({ ...viewWebhook(row), secret: row.secret });

export const everyWebhook = (source: Source): Promise<WebhookRow[]> =>
  source.find("Webhook", { where: {}, orderBy: { id: "asc" } });

async function save(
  write: Write,
  before: WebhookRow,
  { types, board, paused, ...others }: WebhookChanges,
): Promise<WebhookRow> {
  const { url, leagueId, tournamentId } = others;
  const fault = url && faultInUrl(url);
  if (fault) throw invalidField("url", fault);
  await checkPlaces(write, { leagueId, tournamentId, board });
  const isNewAddress = url !== undefined && url !== before.url;
  const row: WebhookRow = {
    ...before,
    ...(isNewAddress && formatFor(url) !== formatFor(before.url) && { format: formatFor(url) }),
    ...(isNewAddress && before.pausedBy !== "admin" && { pausedBy: null }),
    ...others,
    ...(types !== undefined && { types: types && JSON.stringify(types) }),
    ...(board !== undefined && { boardId: board }),
    ...(paused !== undefined && { pausedBy: paused ? (before.pausedBy ?? "admin") : null }),
    ...((paused === false || isNewAddress) && NO_FAILURES),
  };
  write.put("Webhook", row);
  return row;
}

/** A new webhook is sent only what happens from now on. */
export async function createWebhook(write: Write, settings: WebhookChanges): Promise<WebhookWithSecret> {
  if ((await everyWebhook(write)).length >= MAX_WEBHOOKS)
    throw new Problem("too-large", `There are ${MAX_WEBHOOKS} webhooks already, which is the limit. Delete one first.`);
  const blank: WebhookRow = {
    id: newId(),
    url: "",
    format: "standard",
    types: null,
    leagueId: null,
    tournamentId: null,
    boardId: null,
    secret: newSigningSecret(),
    formerSecrets: null,
    formerSecretsUntil: null,
    createdAt: now(),
    lastEntryId: (await lastEntry(write.before))?.id ?? null,
    pausedBy: null,
    leasedTo: null,
    leasedUntil: null,
    ...NO_FAILURES,
  };
  return withSecret(await save(write, blank, settings));
}

export const changeWebhook = async (write: Write, id: string, changes: WebhookChanges): Promise<Webhook> =>
  viewWebhook(await save(write, await webhookRow(write, id), changes));

export async function replaceSecret(write: Write, id: string): Promise<WebhookWithSecret> {
  const before = await webhookRow(write, id);
  const formerSecrets = JSON.stringify(secretsOf(before).slice(-MAX_FORMER_SECRETS));
  const row = { ...before, secret: newSigningSecret(), formerSecrets, formerSecretsUntil: fromNow(DAY_MS) };
  write.put("Webhook", row);
  return withSecret(row);
}

/** A webhook keeps the address and secret that it has now. One that the database no longer has comes back paused. */
export async function carryOverWebhooks(replaced: Replaced, restored: Write): Promise<string[]> {
  let paused = 0;
  for (const old of await everyWebhook(restored)) {
    const present = await replaced.get("Webhook", old.id);
    // A webhook that is further on than the backup's feed has had all of those entries.
    const isAhead = present?.lastEntryId && !(await restored.get("FeedEntry", present.lastEntryId));
    const lastEntryId = (isAhead ? (await lastEntry(restored.before))?.id : present?.lastEntryId) ?? null;
    restored.put("Webhook", present ? { ...present, lastEntryId } : { ...old, pausedBy: old.pausedBy ?? "admin" });
    if (!present && !old.pausedBy) paused++;
  }
  return paused > 0
    ? [`Webhooks that are back from the backup, and paused until an admin resumes them: ${paused}.`]
    : [];
}
