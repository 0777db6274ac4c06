// Keeps an open page up with a board.
import { useEffect, useRef, useState } from "preact/hooks";
import { problemIn, type Schemas } from "../ui/server/api.ts";
import { serverTime } from "../ui/server/server-time.ts";
import { useStream } from "../ui/server/stream.ts";

/** A busy board changes far more often than a reader could follow. */
const REFRESH_MS = 1000;
/** This device may be ahead of the server by less than this, and must not ask for the new day before it has begun there. */
const CLOCK_MARGIN_MS = 3000;

/**
 * Each field is a text that changes when that part must be loaded again. It is undefined until the stream's first
 * event.
 */
export interface BoardChanges {
  settings?: string;
  scores?: string;
}

function changesOf(board: Schemas["Board"] | undefined, error: unknown): BoardChanges {
  if (!board) return problemIn(error)?.status === 404 ? { settings: "gone", scores: "gone" } : {};
  const today = new Date(serverTime() - CLOCK_MARGIN_MS).toLocaleDateString("en", { timeZone: board.timeZone });
  return {
    settings: JSON.stringify({ ...board, version: undefined, total: undefined, top: undefined }),
    scores: `${board.id} ${board.version} ${today}`,
  };
}

export function useBoardChanges(id: string): BoardChanges {
  const watched = useStream<Schemas["Board"]>(`/v1/boards/${id}`);
  const latest = useRef(watched);
  latest.current = watched;
  const [settings, setSettings] = useState<string>();
  const [scores, setScores] = useState<string>();
  useEffect(() => {
    const timer = setInterval(() => {
      const { data, error, stale } = latest.current;
      // Nothing could be loaded now, so a change keeps until the connection is back.
      if (data && stale) return;
      const changes = changesOf(data, error);
      setSettings((before) => changes.settings ?? before);
      setScores((before) => changes.scores ?? before);
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { settings, scores };
}

/**
 * Calls `reload` after each change. It also does so at the stream's first event, which may be newer than what was
 * loaded.
 */
export function useReloadOn(change: string | undefined, reload: () => unknown): void {
  useEffect(() => void (change !== undefined && reload()), [change]);
}

/** For a page that shows something of a board only at times. */
export function WatchBoard({ id, reload }: { id: string; reload(): unknown }): null {
  useReloadOn(useBoardChanges(id).scores, reload);
  return null;
}

/** Follows `change`, but no more often than every `ms`. The first value starts no wait. */
export function useSeldom(change: string | undefined, ms: number): string | undefined {
  const [shown, setShown] = useState(change);
  const nextAt = useRef(0);
  useEffect(() => {
    if (change === shown) return;
    const timer = setTimeout(() => {
      if (shown !== undefined) nextAt.current = performance.now() + ms;
      setShown(change);
    }, nextAt.current - performance.now());
    return () => clearTimeout(timer);
  }, [change, ms]);
  return shown;
}
