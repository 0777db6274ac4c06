// How many of something an address may start in a day without a key.
import { ago, DAY_MS } from "../platform/clock.ts";
import type { Source } from "../platform/database/source.ts";
import { addressOf } from "../platform/http/addresses.ts";
import type { Target } from "../platform/http/operation.ts";
import { Problem } from "../platform/problem.ts";
import { fingerprint } from "../platform/secrets.ts";

export interface Allowance {
  address: string;
  limit: number;
}

/** Null for a request that is not limited. */
export const allowanceOf = (target: Pick<Target, "caller" | "ip">, limit: number): Allowance | null =>
  target.caller || limit === 0 ? null : { address: addressOf(target), limit };

/** Returns the `starter` for the table's new row. The write must keep out the address's other requests. */
export async function admitStarter(
  source: Source,
  table: "GameSession" | "Gamer",
  things: string,
  allowance: Allowance | null,
): Promise<string | null> {
  if (!allowance) return null;
  const starter = fingerprint(allowance.address);
  const today = await source.find(table, { where: { starter, createdAt: { gt: ago(DAY_MS) } }, select: [] });
  if (today.length >= allowance.limit)
    throw new Problem(
      "too-many-open",
      `This address has started ${allowance.limit} ${things} in a day, which is the limit. Wait, or send a key.`,
    );
  return starter;
}
