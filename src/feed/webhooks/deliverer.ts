// Delivers the feed to the webhooks. Each has a loop of its own, so a slow receiver holds up nobody else.

import { setMaxListeners } from "node:events";
import type { FastifyBaseLogger } from "fastify";
import { fromNow, now } from "../../platform/clock.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { wakeUps } from "../../platform/database/wake-ups.ts";
import type { Metrics, Running } from "../../platform/domain.ts";
import { newId, timeOf } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import type { FeedTypes } from "../entries.ts";
import type { FeedItem } from "../feed.schemas.ts";
import { FEED, WEBHOOKS } from "../scopes.ts";
import { nextItemFor, recordDelivery } from "./deliveries.ts";
import { afterAttempt } from "./retries.ts";
import { send } from "./send.ts";
import type { WebhookRow } from "./webhooks.ts";

/** After a crash, another instance takes over this much later. */
const LEASE_MS = 6000;
/**
 * How often a webhook's place is saved while it only skips entries that it does not want. This avoids a write for each.
 */
const PASS_OVER_MS = 60_000;
const NO_LEASE = { leasedTo: null, leasedUntil: null };

export class Deliverer implements Running {
  readonly metrics: Metrics = {
    tallyhouse_webhooks_failing: {
      help: "Webhooks whose last delivery failed, also if they have been paused for that.",
      read: () => this.webhooks.filter(({ failures }) => failures > 0).length,
    },
  };

  private readonly instance = newId();
  private readonly stop = new AbortController();
  private readonly underWay = new Map<string, Promise<void>>();
  /** For each webhook, the version of the data in which it had nothing left to deliver. */
  private readonly caughtUpAt = new Map<string, string>();
  private webhooks: WebhookRow[] = [];
  private watching: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly types: FeedTypes,
  ) {}

  start(log: FastifyBaseLogger): void {
    this.watching = this.watch(log);
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.watching;
    await Promise.all(this.underWay.values());
  }

  private async watch(log: FastifyBaseLogger): Promise<void> {
    setMaxListeners(0, this.stop.signal);
    const wakeUp = wakeUps(this.database, [FEED, WEBHOOKS], this.stop.signal);
    // An outage is logged by the requests that it fails, and this would repeat it several times a second.
    const report = (err: unknown): void =>
      log[err instanceof Problem ? "debug" : "error"]({ err }, "delivering webhooks failed");
    let listedAt: string | undefined;
    for (; !this.stop.signal.aborted; await wakeUp()) {
      try {
        const [list, feed] = await Promise.all([WEBHOOKS, FEED].map((scope) => this.database.versionOf([scope])));
        if (list !== listedAt) this.webhooks = await this.database.latest.find("Webhook", { where: {} });
        listedAt = list;
        const version = `${list} ${feed}`;
        for (const { id } of this.webhooks.filter((webhook) => this.isDue(webhook))) {
          if (this.underWay.has(id) || this.caughtUpAt.get(id) === version) continue;
          const delivering = this.deliverAll(id).then(
            (isCaughtUp) => void (isCaughtUp && this.caughtUpAt.set(id, version)),
            report,
          );
          this.underWay.set(
            id,
            delivering.finally(() => this.underWay.delete(id)),
          );
        }
      } catch (err) {
        report(err);
      }
    }
  }

  private isDue({ pausedBy, nextAttemptAt, leasedTo, leasedUntil }: WebhookRow): boolean {
    return !pausedBy && (nextAttemptAt ?? "") <= now() && (leasedTo === this.instance || (leasedUntil ?? "") <= now());
  }

  /** Says whether it has come to the end of the feed. */
  private async deliverAll(id: string): Promise<boolean> {
    while (!this.stop.signal.aborted) {
      const next = await this.database.read((source) => this.nextFor(source, id));
      if (!next) return false;
      const { webhook, item, lastEntryId, hasMore } = next;
      if (item) await this.deliver(webhook, item);
      else if (hasMore || timeOf(lastEntryId ?? "0") > timeOf(webhook.lastEntryId ?? "0") + PASS_OVER_MS)
        await this.change(webhook, (row) => this.isDue(row) && { lastEntryId });
      else return true;
    }
    return false;
  }

  /** Undefined while it is not this instance's turn. */
  private async nextFor(source: Source, id: string) {
    const webhook = await source.get("Webhook", id);
    if (!webhook || !this.isDue(webhook)) return undefined;
    return { webhook, ...(await nextItemFor(source, this.types, webhook)) };
  }

  private async deliver(webhook: WebhookRow, item: FeedItem): Promise<void> {
    const lease = () => ({ leasedTo: this.instance, leasedUntil: fromNow(LEASE_MS) });
    const leased = await this.change(webhook, (row) => this.isDue(row) && lease());
    if (!leased) return;
    const renewing = setInterval(
      () => this.change(webhook, (row) => row.leasedTo === this.instance && lease()).catch(() => {}),
      LEASE_MS / 3,
    );
    const attempt = await send(leased, item, this.stop.signal).finally(() => clearInterval(renewing));
    await this.change(webhook, (row, write) => {
      if (row.leasedTo !== this.instance) return false;
      // A delivery that fails because we are stopping does not count against the receiver.
      if (attempt.status === null && this.stop.signal.aborted) return NO_LEASE;
      recordDelivery(write, row.id, item, attempt);
      return {
        ...NO_LEASE,
        ...afterAttempt(row, attempt, Date.now()),
        ...(!attempt.error && { lastEntryId: item.id }),
      };
    });
  }

  /** Changes the webhook, unless another instance has moved it on since it was read. Resolves with it if it did. */
  private change(
    { id, lastEntryId }: WebhookRow,
    changesTo: (row: WebhookRow, write: Write) => Partial<WebhookRow> | false,
  ): Promise<WebhookRow | undefined> {
    return this.database.write([WEBHOOKS], async (write) => {
      const row = await write.get("Webhook", id);
      const changes = row?.lastEntryId === lastEntryId && changesTo(row, write);
      if (!row || !changes) return undefined;
      write.put("Webhook", { ...row, ...changes });
      return { ...row, ...changes };
    });
  }
}
