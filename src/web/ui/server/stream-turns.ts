// Over HTTP/1.1 a browser has six connections to a server, for all its tabs, and a stream keeps one. So the tabs take
// turns at three. Web Locks would do this, but pages served over plain HTTP have none.

import { stored } from "../storage.ts";
import { newIdempotencyKey } from "./api.ts";

const MAX_STREAMS = 3;
export const RENEW_MS = 4000;
/** For a tab that crashed. */
const LAPSE_MS = 3 * RENEW_MS;

const TAB = newIdempotencyKey();
/** When each tab that has a turn last renewed it. */
const turns = stored<Record<string, number>>("streams", {});

const othersTurns = (): [string, number][] =>
  Object.entries(turns.get()).filter(([tab, renewedAt]) => tab !== TAB && Math.abs(Date.now() - renewedAt) < LAPSE_MS);

/** Takes or renews this tab's turn, if there is room. */
export function takeTurn(): boolean {
  const others = othersTurns();
  if (others.length >= MAX_STREAMS) return false;
  turns.set({ ...Object.fromEntries(others), [TAB]: Date.now() });
  return true;
}

export function endTurn(): void {
  if (TAB in turns.get()) turns.set(Object.fromEntries(othersTurns()));
}

addEventListener("pagehide", endTurn);
