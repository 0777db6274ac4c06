// What a pad keeps on the device, so that it opens and works without a network.
import { useEffect, useState } from "preact/hooks";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import type { Watched } from "../../ui/server/stream.ts";
import { stored } from "../../ui/storage.ts";
import { type Known, MAX_STANDING, unlistedIn } from "./forecast.ts";
import type { TapQueue } from "./tap-queue.ts";

type Court = Schemas["Court"];

/** Longer than a stream's event can lag behind a request's answer. */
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

/** A failure is ignored, since the next change to the battle tries again. */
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

/** Browsers keep a page for offline use only over HTTPS or on localhost. Elsewhere a reload needs the network. */
export const SURVIVES_RELOAD = "serviceWorker" in navigator;

const isReloadKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key === "F5" || (key === "r" && (ctrlKey || metaKey));

const KEEP_AGAIN_MS = 3000;

/**
 * Does nothing once it has worked. A browser drops a service worker whose first download fails, and does not try again.
 */
function keepPage(): void {
  for (const scope of SURVIVES_RELOAD ? ["/battles/", "/tournaments/"] : [])
    navigator.serviceWorker.register("/service-worker.js", { scope }).catch(ignoreFailure);
}

export function useKeptPage(queue: TapQueue): void {
  useEffect(() => {
    keepPage();
    const retries = setInterval(keepPage, KEEP_AGAIN_MS);
    const mounted = new AbortController();
    // The pad may not know yet that the network is gone, so where a reload could end the scoring it always asks.
    addEventListener(
      "beforeunload",
      (event) => (!SURVIVES_RELOAD || queue.kept.unsent.length > 0) && event.preventDefault(),
      mounted,
    );
    addEventListener("keydown", (event) => !SURVIVES_RELOAD && isReloadKey(event) && event.preventDefault(), mounted);
    // A phone reloads when the page is pulled down.
    document.documentElement.style.overscrollBehavior = "none";
    return () => {
      clearInterval(retries);
      mounted.abort();
      document.documentElement.style.overscrollBehavior = "";
    };
  }, []);
}

const goneBack = stored<Record<string, string | undefined>>("pad gone back", {});

/** The battle that a court's pad has gone back to. It stays there, through a reload too, until that has a result again. */
export function useGoneBackTo(path: string): [string | undefined, (battleId: string | undefined) => void] {
  const [battleId, show] = useState(goneBack.get()[path]);
  function set(id: string | undefined): void {
    goneBack.set({ ...goneBack.get(), [path]: id });
    show(id);
  }
  return [battleId, set];
}
