// The sections that this site uses, and the address at which other devices find it.

import { stored } from "../storage.ts";
import type { Schemas } from "./api.ts";
import { answerOf, api } from "./api.ts";
import type { Loading } from "./loading.tsx";
import { useLoad } from "./loading.tsx";
import { useCaller } from "./session.ts";

export type Section = Schemas["SiteSection"];

export const SECTIONS: Record<Section, { name: string; path: string; alsoAt: string[] }> = {
  bowling: { name: "Bowling", path: "/leagues", alsoAt: [] },
  battleminton: { name: "Battleminton", path: "/tournaments", alsoAt: ["/battles", "/players", "/planned"] },
  boards: { name: "High scores", path: "/boards", alsoAt: [] },
  invaders: { name: "Invaders", path: "/play", alsoAt: ["/replays"] },
};

export const EVERY_SECTION = Object.keys(SECTIONS) as Section[];

/** So that the menu does not change a moment after each page has opened. */
const lastSeen = stored<Section[] | null>("sections", null);

async function loadSite(): Promise<Schemas["Site"]> {
  const site = await answerOf(api.GET("/v1/site"));
  lastSeen.set(site.sections);
  return site;
}

export const useSite = (): Loading<Schemas["Site"]> => useLoad(loadSite, [useCaller()?.id], { name: "site" });

export const useSections = (): Section[] => (useSite().data ?? { sections: lastSeen.get() }).sections ?? EVERY_SECTION;

export const usePublicUrl = (): string => useSite().data?.url ?? location.origin;
