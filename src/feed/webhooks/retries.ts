// What an attempt's outcome means for the next.
import { DAY_MS } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import { FORMATS } from "./formats.ts";
import type { Attempt } from "./send.ts";

const [MINUTE, HOUR] = [60, 3600];
/** After each failure in a row, in seconds. They add up to nearly 28 hours. */
const WAITS = [5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 12 * HOUR];

type Progress = Pick<Row<"Webhook">, "pausedBy" | "failures" | "failingSince" | "nextAttemptAt">;

export const NO_FAILURES = { failures: 0, failingSince: null, nextAttemptAt: null };

export function afterAttempt(
  before: Progress & Pick<Row<"Webhook">, "format">,
  { status, error, waitMs }: Attempt,
  time: number,
): Progress {
  const { goneStatuses, restMs = 0 } = FORMATS[before.format];
  const instant = (later: number): string => new Date(time + later).toISOString();
  const retryAfterMs = Math.min(waitMs, 1000 * HOUR);
  if (!error) {
    const rest = Math.max(retryAfterMs, restMs);
    return { ...NO_FAILURES, pausedBy: before.pausedBy, nextAttemptAt: rest > 0 ? instant(rest) : null };
  }
  const [failures, failingSince] = [before.failures + 1, before.failingSince ?? instant(0)];
  const pausedBy = goneStatuses.includes(status ?? 0)
    ? "gone"
    : failures > WAITS.length && failingSince < instant(-DAY_MS)
      ? "failures"
      : null;
  const backOff = 1000 * (WAITS[Math.min(failures, WAITS.length) - 1] as number);
  const wait = status === 429 && retryAfterMs > 0 ? retryAfterMs : Math.max(retryAfterMs, backOff);
  return { pausedBy: before.pausedBy ?? pausedBy, failures, failingSince, nextAttemptAt: instant(wait) };
}
