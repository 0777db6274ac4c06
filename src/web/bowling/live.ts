import { useEffect, useRef } from "preact/hooks";
import { refresh } from "../ui/server/loading.tsx";
import { useStream } from "../ui/server/stream.ts";

/** The lanes send a game every few seconds, and a hall full of phones may be watching. */
const REST_MS = 1500;

/** Loads the page again when the league has changed, and then rests. The first version counts too, since it may be newer than the page. */
export function useLiveLeague(id: string): void {
  const path = `/v1/leagues/${id}`;
  const version = useStream<{ version: string }>(path, `${path}/version`).data?.version;
  const state = useRef({
    shown: undefined as string | undefined,
    latest: version,
    isBusy: false,
    isMounted: true,
  }).current;
  state.latest = version ?? state.latest;
  async function catchUp(): Promise<void> {
    state.isBusy = true;
    while (state.isMounted && state.shown !== state.latest) {
      state.shown = state.latest;
      await refresh();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    state.isBusy = false;
  }
  useEffect(() => void (state.isBusy || catchUp()), [version]);
  useEffect(
    () => () => {
      state.isMounted = false;
    },
    [],
  );
}
