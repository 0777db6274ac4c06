import type { Database } from "./database.ts";
import type { Scope } from "./scopes.ts";

/** For commits that no notification tells of. */
export const POLL_MS = 250;

/** Returns a function that waits until one of these scopes may have changed. Those who wait are woken together. */
export function wakeUps(database: Database, scopes: Scope[], stop?: AbortSignal): () => Promise<void> {
  let next: Promise<void> | undefined;
  let wake = (): void => {};
  database.onCommit((changed) => changed.some((scope) => scopes.includes(scope)) && wake());
  stop?.addEventListener("abort", () => wake());
  return async () => {
    if (stop?.aborted) return;
    next ??= new Promise((resolve) => {
      const timer = setTimeout(() => wake(), POLL_MS).unref();
      wake = () => {
        clearTimeout(timer);
        next = undefined;
        resolve();
      };
    });
    await next;
  };
}
