import { keepPreviousData, notifyManager, QueryClient, useQuery } from "@tanstack/preact-query";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { FirstPage } from "../place.tsx";
import { describeError, isPassing, isUnknownPage } from "./errors.ts";

export interface Loading<T> {
  data?: T;
  error?: unknown;
  /** For what changes without a `Form` or an `Action`. It resolves once the page shows the outcome. */
  reload(): Promise<void>;
}

interface LoadOptions<T> {
  /** Loads again only when the inputs change, because loading has side effects or takes long. */
  once?: true;
  /** While the tab is in view, it is loaded again this often. */
  everyMs?: number | false | ((data: T | undefined, hasFailed: boolean) => number | false);
  /** With a name, it is shared by every page that gives the same name and inputs, and shown at once on the next. */
  name?: string;
}

const SHARED_MS = 300_000;

// The API's client does the retrying. Being offline is an error to show, and no reason to wait.
// Pages also load Maps and Sets, which structural sharing does not compare.
const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchOnReconnect: true, structuralSharing: false },
  },
});
// Once mounted, the cache listens for the tab and the network coming back.
cache.mount();
// By default a page would hear of new data only after a timer, and `refresh` could end before the page shows it.
notifyManager.setScheduler(queueMicrotask);

/** Preact renders before any timer fires. */
const untilShown = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Loads again all that the page shows. `Form` and `Action` call it when they end. */
export const refresh = (): Promise<void> => cache.invalidateQueries().then(untilShown);

let loaders = 0;

/**
 * Loads again when `inputs` change, after each write, and when the tab or the network comes back. What was loaded
 * before stays on show meanwhile, and after a failure that may pass, since it may hold a form with unsaved work.
 */
export function useLoad<T>(
  load: () => Promise<T>,
  inputs: unknown[] = [],
  { once, everyMs, name }: LoadOptions<T> = {},
): Loading<T> {
  const [ownKey] = useState(() => ++loaders);
  const { data, error, refetch } = useQuery(
    {
      queryKey: [name ?? ownKey, ...inputs],
      // A query's own data can't be undefined.
      queryFn: async () => ({ value: await load() }),
      placeholderData: keepPreviousData,
      staleTime: once ? "static" : 0,
      gcTime: name ? SHARED_MS : 0,
      refetchInterval: ({ state }) =>
        typeof everyMs === "function" ? everyMs(state.data?.value, state.error !== null) : everyMs,
    },
    cache,
  );
  return {
    data: error && !isPassing(error) ? undefined : data?.value,
    error: error ?? undefined,
    reload: () => refetch().then(untilShown),
  };
}

export const ErrorNotice = ({ error }: { error: unknown }): VNode => (
  <p class="notice bad" role="alert">
    {describeError(error)}
  </p>
);

/** The outline of a table, until its rows are here. */
export const Waiting = (): VNode => (
  <div class="card outline" role="status" aria-busy="true">
    <p>
      Loading… <span>The server is slow just now. This page will fill in by itself.</span>
    </p>
    {Array.from({ length: 5 }, (_, row) => (
      <i key={row} />
    ))}
  </div>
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
