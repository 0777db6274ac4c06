// How much an address, a gamer or a board may use in a UTC day.
import { DAY_MS, today } from "./clock.ts";
import type { Scope } from "./database/scopes.ts";
import type { Write } from "./database/source.ts";
import type { Expiry } from "./housekeeping.ts";
import { addressOf } from "./http/limits/addresses.ts";
import type { Target } from "./http/operation.ts";
import { Problem } from "./problem.ts";
import { fingerprint, newSecret } from "./secrets.ts";

export interface Quota {
  /** What is counted, and whose. Only a salted hash of it is stored. */
  of: string;
  /** 0 means no limit. */
  limit: number;
  /** The start of the refusal, such as "This address has started 1,000 sessions". */
  whenUsedUp: string;
}

type Requester = Pick<Target, "caller" | "ip">;

/** Held while an address's use is counted. No row is in it, so the address is never stored. */
export const addressScopes = (target: Requester): Scope[] => (target.caller ? [] : [`address:${addressOf(target)}`]);

/** How many things an address may start without a key. */
export const startsQuota = (target: Requester, things: string, limit: number): Quota => ({
  of: `${things} ${addressOf(target)}`,
  limit: target.caller ? 0 : limit,
  whenUsedUp: `This address has started ${limit.toLocaleString("en")} ${things} without a key`,
});

/** There are few enough addresses to try them all against a plain hash. */
async function saltOf(write: Write, day: string): Promise<string> {
  const row = (await write.get("DailySalt", day)) ?? { id: day, salt: newSecret() };
  write.put("DailySalt", row);
  return row.salt;
}

/** Counts the amount, or refuses the write. The write must hold a scope that keeps out the quota's other users. */
export async function enforceDailyQuota(write: Write, { of, limit, whenUsedUp }: Quota, amount = 1): Promise<void> {
  if (limit === 0) return;
  const day = today();
  const id = fingerprint(`${await saltOf(write, day)} ${of}`);
  const used = ((await write.get("DailyUsage", id))?.used ?? 0) + amount;
  if (used > limit)
    throw new Problem("too-many-open", `${whenUsedUp} today, which is the limit. Go on after midnight UTC.`, [], {
      retryAfter: Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000),
    });
  write.put("DailyUsage", { id, day, used });
}

export const OLD_SALTS: Expiry<"DailySalt"> = {
  table: "DailySalt",
  where: () => ({ id: { lt: today() } }),
  rowsPerWrite: 100,
};

export const OLD_USAGE: Expiry<"DailyUsage"> = {
  table: "DailyUsage",
  where: () => ({ day: { lt: today() } }),
  rowsPerWrite: 200,
};
