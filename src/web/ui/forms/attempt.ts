import { useRef, useState } from "preact/hooks";
import { Cancelled, isPassing } from "../server/errors.ts";
import { refresh } from "../server/loading.tsx";

interface Attempt {
  busy: boolean;
  error?: unknown;
  /** Does nothing while an earlier attempt is under way. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  clearError(): void;
}

/**
 * Reloads the page's data afterwards, also after a refusal, since stale data may be its cause. It does not wait for
 * that if the server is away.
 */
export async function andRefresh<T>(work: Promise<T>): Promise<T> {
  const result = await work.catch(async (error: unknown) => {
    const refreshing = refresh();
    if (!isPassing(error)) await refreshing;
    throw error;
  });
  await refresh();
  return result;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Pick<Attempt, "busy" | "error">>({ busy: false });
  // State lags until the next render, which a second click need not wait for.
  const underWay = useRef(false);
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error instanceof Cancelled ? undefined : error });
    }
    underWay.current = false;
  }
  return { ...state, attempt, clearError: () => setState(({ busy }) => ({ busy })) };
}
