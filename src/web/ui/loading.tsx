import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeError, isPassing, isUnknownPage } from "./errors.ts";
import { FirstPage } from "./place.tsx";

export interface Loading<T> {
  data?: T;
  error?: unknown;
  /** Resolves once the page shows the outcome. */
  reload(): Promise<void>;
}

/**
 * Loads again when `inputs` change. What was loaded before stays on show meanwhile. It also outlasts a reload that
 * fails for a passing reason, since it may hold a form with unsaved work.
 */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> {
  const [state, setState] = useState<Omit<Loading<T>, "reload">>({});
  const rounds = useRef({ load, started: 0, shown: 0, hasDataForInputs: false }).current;
  rounds.load = load;
  async function reload(): Promise<void> {
    const round = ++rounds.started;
    const outcome = await rounds.load().then(
      (data) => ({ data }),
      (error: unknown) => ({ error }),
    );
    if (round < rounds.shown) return;
    rounds.shown = round;
    const keepsData = "error" in outcome && rounds.hasDataForInputs && isPassing(outcome.error);
    rounds.hasDataForInputs = keepsData || "data" in outcome;
    setState(({ data }) => (keepsData ? { data, ...outcome } : outcome));
    // Preact renders before any timer fires.
    await new Promise((resolve) => setTimeout(resolve));
  }
  useEffect(() => {
    // Answers to earlier inputs are of no use now.
    rounds.shown = rounds.started + 1;
    rounds.hasDataForInputs = false;
    void reload();
  }, inputs);
  return { ...state, reload };
}

export const ErrorNotice = ({ error }: { error: unknown }): VNode => (
  <p class="notice bad" role="alert">
    {describeError(error)}
  </p>
);

export const Waiting = (): VNode => (
  <p class="empty" role="status" aria-busy="true">
    Loading…
  </p>
);

const OutOfDate = ({ reload }: Pick<Loading<unknown>, "reload">): VNode => (
  <p class="notice warn row" role="status">
    This could not be refreshed, so it may be out of date.
    <button type="button" onClick={reload}>
      Refresh
    </button>
  </p>
);

export function Loaded<T>({
  from: { data, error, reload },
  children,
}: {
  from: Loading<T>;
  children: (data: T) => ComponentChildren;
}): ComponentChildren {
  if (data !== undefined)
    return (
      <>
        {error ? <OutOfDate reload={reload} /> : null}
        {children(data)}
      </>
    );
  if (!error) return <Waiting />;
  return (
    <div>
      <ErrorNotice error={error} />
      {isUnknownPage(error) && <FirstPage />}
      {isPassing(error) && (
        <button type="button" onClick={reload}>
          Try again
        </button>
      )}
    </div>
  );
}
