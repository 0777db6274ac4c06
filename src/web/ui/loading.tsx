import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { problemIn } from "./api.ts";

export interface Loading<T> {
  data?: T;
  error?: unknown;
  reload(): void;
}

/** Loads again when `inputs` change. What was loaded before stays on show meanwhile. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> {
  const [state, setState] = useState<Omit<Loading<T>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return { ...state, reload: () => setRound((before) => before + 1) };
}

export function ErrorNotice({ error }: { error: unknown }): VNode {
  // A failed fetch is a TypeError, whose own words help nobody.
  const own = error instanceof Error && !(error instanceof TypeError) && error.message;
  return (
    <p class="notice bad" role="alert">
      {problemIn(error)?.detail ?? (own || "The server can't be reached. Check the connection and try again.")}
    </p>
  );
}

export const Waiting = (): VNode => (
  <p class="empty" role="status" aria-busy="true">
    Loading…
  </p>
);

export function Loaded<T>({
  from: { data, error, reload },
  children,
}: {
  from: Loading<T>;
  children: (data: T) => ComponentChildren;
}): ComponentChildren {
  if (!error) return data === undefined ? <Waiting /> : children(data);
  return (
    <div>
      <ErrorNotice error={error} />
      <button type="button" onClick={reload}>
        Try again
      </button>
    </div>
  );
}
