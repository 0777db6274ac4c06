// This device's one queue of taps. Any open page of ours sends it.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { deviceClient, problemIn } from "../../ui/server/api.ts";
import { describeError } from "../../ui/server/errors.ts";
import { stored } from "../../ui/storage.ts";
import { type Kept, NOTHING_KEPT, TapQueue } from "./tap-queue.ts";

const ANSWER_WITHIN_MS = 8000;
const RETRY_MS = 1500;

const store = stored<Kept>("pad", NOTHING_KEPT);
const watchers = new Set<() => void>();
let isSending = false;

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

function set(kept: Kept): void {
  store.set(kept);
  tellWatchers();
  void keepSending();
}

const describeRefusal = (error: unknown): string =>
  problemIn(error)?.status === 404
    ? "Its battle is gone: it was deleted, or its match was drawn again."
    : describeError(error);

const queue = new TapQueue({ get: store.get, set }, deviceClient(ANSWER_WITHIN_MS, 0), describeRefusal);

async function keepSending(): Promise<void> {
  if (isSending) return;
  isSending = true;
  while (queue.kept.unsent.length > 0) {
    await queue.flush();
    tellWatchers();
    if (queue.kept.unsent.length > 0) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isSending = false;
}

export function sendKeptTaps(): void {
  addEventListener("storage", ({ key }) => key === store.key && tellWatchers());
  // Sends the taps that another tab left behind when it closed.
  setInterval(keepSending, 4 * RETRY_MS);
  void keepSending();
}

/** Renders again whenever the queue changes. */
export function useTapQueue(): TapQueue {
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    const watcher = (): void => render(undefined);
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return queue;
}
