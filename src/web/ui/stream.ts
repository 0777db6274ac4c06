import { useEffect, useState } from "preact/hooks";
import { type Schemas, TallyhouseError } from "./api.ts";

/** The server sends a heartbeat every ten seconds. */
const SILENCE_MS = 15_000;
const RETRY_MS = 1000;

export interface Watched<T> {
  data?: T;
  error?: unknown;
  /** The connection is lost, so `data` may be out of date. */
  stale: boolean;
}

/** EventSource hides heartbeats and gives up after an error status, so the stream is read directly. */
async function follow<T>(path: string, connection: AbortController, onData: (data: T) => void): Promise<void> {
  let silence = setTimeout(() => connection.abort(), SILENCE_MS);
  const response = await fetch(path, { signal: connection.signal });
  if (response.status === 404) throw new TallyhouseError((await response.json()) as Schemas["Problem"]);
  const reader = response.ok && response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ""; reader; ) {
    const { value, done } = await reader.read();
    clearTimeout(silence);
    if (done) return;
    silence = setTimeout(() => connection.abort(), SILENCE_MS);
    const lines = (text + value).split("\n");
    text = lines.pop() ?? "";
    const latest = lines.findLast((line) => line.startsWith("data: "));
    if (latest) onData(JSON.parse(latest.slice(6)) as T);
  }
}

/** The latest state from a stream, which reconnects by itself. */
export function useStream<T>(path: string): Watched<T> {
  const [watched, setWatched] = useState<Watched<T>>({ stale: false });
  useEffect(() => {
    let connection: AbortController;
    let wanted = true;
    const drop = (): void => connection.abort();
    (async () => {
      while (wanted) {
        connection = new AbortController();
        const error = await follow<T>(path, connection, (data) => setWatched({ data, stale: false })).catch(
          (failure: unknown) => failure,
        );
        if (wanted)
          setWatched(({ data }) =>
            error instanceof TallyhouseError
              ? { error, stale: true }
              : { data, error: data ? undefined : new TypeError(), stale: true },
          );
        if (error instanceof TallyhouseError) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (1 + Math.random())));
      }
    })();
    addEventListener("offline", drop);
    return () => {
      wanted = false;
      removeEventListener("offline", drop);
      drop();
    };
  }, [path]);
  return watched;
}
