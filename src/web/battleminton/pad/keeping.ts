// What a pad keeps on the device, so that it opens and works without a network.
import { useEffect } from "preact/hooks";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/api.ts";
import { stored } from "../../ui/storage.ts";
import type { Watched } from "../../ui/stream.ts";
import { type Known, MAX_STANDING, unlistedIn } from "./forecast.ts";
import type { TapQueue } from "./tap-queue.ts";

type Court = Schemas["Court"];

/** Longer than a stream lags behind an answer. */
const LAG_MS = 3000;
const MAX_COURTS = 20;

/** Fetches more contacts for Undo, where few are listed and there are more. */
async function listContacts(queue: TapQueue, known: Known): Promise<void> {
  if (known.standing.length > MAX_STANDING / 2 || !Object.values(unlistedIn(known)).some(Boolean)) return;
  const newest = at(known.battle.id, { order: "newestFirst" as const });
  const { items } = await answerOf(api.GET("/v1/battles/{id}/contacts", newest));
  queue.hear(
    known.battle,
    items
      .filter(({ voided }) => !voided)
      .slice(0, MAX_STANDING)
      .reverse(),
  );
}

async function checkVersion(queue: TapQueue, { battle: { id, version } }: Known): Promise<void> {
  const battle = await answerOf(api.GET("/v1/battles/{id}", at(id)));
  if (battle.version < version) queue.rewind(battle, version);
}

/** The next change to the battle is another chance. */
const ignoreFailure = (): void => {};

export function useKeptBattle(queue: TapQueue, battle: Schemas["Battle"] | null | undefined): void {
  const isSettled = battle && queue.unsentFor(battle.id).length === 0;
  useEffect(() => {
    if (!battle || !isSettled) return undefined;
    queue.hear(battle);
    const known = queue.known(battle.id) as Known;
    listContacts(queue, known).catch(ignoreFailure);
    const isAhead = known.battle.version > battle.version;
    const timer = isAhead ? setTimeout(() => checkVersion(queue, known).catch(ignoreFailure), LAG_MS) : undefined;
    return () => clearTimeout(timer);
  }, [battle?.id, battle?.version, isSettled]);
}

const courts = stored<{ path: string; court: Court }[]>("pad courts", []);

/** The court as it was last heard of. */
export function useKeptCourt(queue: TapQueue, path: string, { data, error }: Watched<Court>): Court | undefined {
  useKeptBattle(queue, data?.previous);
  useKeptBattle(queue, data?.battle);
  useEffect(() => {
    if (data)
      courts.set([{ path, court: data }, ...courts.get().filter((each) => each.path !== path)].slice(0, MAX_COURTS));
  }, [data]);
  return problemIn(error) ? undefined : (data ?? courts.get().find((each) => each.path === path)?.court);
}

export function useKeptPage(queue: TapQueue): void {
  useEffect(() => {
    // Browsers allow this only over HTTPS or on localhost. Elsewhere the taps are still kept, but a reload needs the network.
    for (const scope of ["/battles/", "/tournaments/"])
      void navigator.serviceWorker?.register("/service-worker.js", { scope });
    const mounted = new AbortController();
    addEventListener("beforeunload", (event) => queue.kept.unsent.length > 0 && event.preventDefault(), mounted);
    return () => mounted.abort();
  }, []);
}
