import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 8;

/**
 * Long work awaits the returned function as it goes, so that other requests get a turn every few milliseconds.
 * Awaiting the database is not enough: SQLite answers without ever leaving the current turn.
 */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTurn();
    since = performance.now();
  };
}

const GATHER_MS = 10;

/** Waits a turn, and a few more for as long as each brings more to do together. */
export async function gather(count: () => number, enough: number): Promise<void> {
  const deadline = performance.now() + GATHER_MS;
  let before: number;
  do {
    before = count();
    await nextTurn();
  } while (count() > before && count() < enough && performance.now() < deadline);
}
