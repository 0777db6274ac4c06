import { useEffect, useState } from "preact/hooks";
import { type Schemas, TallyhouseError } from "./api.ts";
import { noteServerTime } from "./server-time.ts";
import { endTurn, RENEW_MS, takeTurn } from "./stream-turns.ts";

/** The server sends a heartbeat every ten seconds. */
const SILENCE_MS = 15_000;
const AGAIN_MS = 700;
const AGAIN_WHILE_HIDDEN_MS = 30_000;
/** A court that was closed may open again. */
const AGAIN_WHEN_GONE_MS = 4000;
/** Why a connection was ended on purpose. */
const TURN_OVER = "turn over";

export interface Watched<T> {
  data?: T;
  error?: unknown;
  /** The connection is lost, so `data` may be out of date. */
  stale: boolean;
}

async function open(path: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(path, { signal });
  if (response.status === 404) throw new TallyhouseError((await response.json()) as Schemas["Problem"]);
  if (!response.ok) throw new Error(response.statusText);
  noteServerTime(response);
  return response;
}

/** EventSource hides heartbeats and gives up after an error status, so the stream is read directly. */
async function follow<T>(path: string, connection: AbortController, onData: (data: T) => void): Promise<never> {
  let silence = setTimeout(() => connection.abort(), SILENCE_MS);
  const renewal = setInterval(() => takeTurn() || connection.abort(TURN_OVER), RENEW_MS);
  try {
    const { body } = await open(`${path}/stream`, connection.signal);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = ""; ; ) {
      const chunk = await reader?.read();
      if (!chunk || chunk.done) throw new Error("The stream has ended");
      clearTimeout(silence);
      silence = setTimeout(() => connection.abort(), SILENCE_MS);
      const lines = (text + chunk.value).split("\n");
      text = lines.pop() ?? "";
      const latest = lines.findLast((line) => line.startsWith("data: "));
      if (latest) onData(JSON.parse(latest.slice(6)) as T);
    }
  } finally {
    clearInterval(renewal);
    endTurn();
  }
}

/** The latest state of the resource at `path`. A tab that is hidden, or has no turn at a stream, asks at `polled` now and then. */
export function useStream<T extends { version: number | string }>(path: string, polled = path): Watched<T> {
  const [watched, setWatched] = useState<Watched<T> & { path?: string }>({ stale: false });
  useEffect(() => {
    const mounted = new AbortController();
    let connection = new AbortController();
    let wake = (): void => {};
    let data: T | undefined;

    function show(latest: T): void {
      if (latest.version !== data?.version) data = latest;
      if (!mounted.signal.aborted) setWatched({ path, data, stale: false });
    }
    async function watch(): Promise<void> {
      connection = new AbortController();
      if (!document.hidden && takeTurn()) await follow(path, connection, show);
      else show((await (await open(polled, AbortSignal.timeout(SILENCE_MS))).json()) as T);
    }
    function endConnection(): void {
      connection.abort(TURN_OVER);
      wake();
    }
    (async () => {
      while (!mounted.signal.aborted) {
        const error = await watch().catch((failure: unknown) => failure);
        if (mounted.signal.aborted || connection.signal.reason === TURN_OVER) continue;
        const isGone = error instanceof TallyhouseError;
        if (isGone) data = undefined;
        if (error) setWatched({ path, data, error: data ? undefined : error, stale: true });
        await new Promise<void>((resolve) => {
          wake = resolve;
          setTimeout(
            resolve,
            document.hidden ? AGAIN_WHILE_HIDDEN_MS : (isGone ? AGAIN_WHEN_GONE_MS : AGAIN_MS) * (1 + Math.random()),
          );
        });
      }
    })();
    addEventListener("offline", () => connection.abort(), mounted);
    document.addEventListener("visibilitychange", endConnection, mounted);
    return () => {
      mounted.abort();
      endConnection();
    };
  }, [path]);
  return watched.path === path ? watched : { stale: false };
}
