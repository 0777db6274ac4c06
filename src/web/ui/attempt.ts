import { useRef, useState } from "preact/hooks";
import { Cancelled } from "./errors.ts";
import { refresh } from "./loading.tsx";

interface Attempt {
  busy: boolean;
  error?: unknown;
  /** Does nothing while an earlier attempt is under way. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  clearError(): void;
}

/** Shows what is stored now, also after a failure, since that may be the cause. */
export const andRefresh = <T>(work: Promise<T>): Promise<T> => work.finally(refresh);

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
