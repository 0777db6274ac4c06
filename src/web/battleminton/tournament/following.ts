import { useRef } from "preact/hooks";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { type Loading, useLoad } from "../../ui/server/loading.tsx";
import { useStream, type Watched } from "../../ui/server/stream.ts";
import { capitalised } from "../../ui/words.ts";

export type Tournament = Schemas["Tournament"];

const REST_MS = 300;
const RETRY_MS = 3000;

/**
 * Loads again when the tournament changes. Every contact changes it, so this waits between loads, and longer after a
 * slow one.
 */
export function useTournament<T>(
  id: string,
  load: () => Promise<T>,
  inputs: unknown[] = [],
): [Watched<Tournament>, Loading<T & { tournament: Tournament }>] {
  const watched = useStream<Tournament>(`/v1/tournaments/${id}`);
  const tookMs = useRef(0);
  async function loadAll(): Promise<T & { tournament: Tournament }> {
    const began = performance.now();
    // First, so that the rest is no older than its version.
    const tournament = await answerOf(api.GET("/v1/tournaments/{id}", at(id)));
    const loaded = await load();
    tookMs.current = performance.now() - began;
    return { ...loaded, tournament };
  }
  const loading = useLoad(loadAll, [id, ...inputs], {
    everyMs(shown, hasFailed) {
      if (!watched.data) return false;
      return hasFailed
        ? RETRY_MS
        : shown?.tournament.version !== watched.data.version && REST_MS + 2 * Math.round(tookMs.current);
    },
  });
  return [watched, loading];
}

export const courtsOf = async (id: string): Promise<Schemas["Court"][]> =>
  (await answerOf(api.GET("/v1/tournaments/{id}/courts", at(id, { limit: 200 })))).items;

export const queueOf = async (id: string, limit: number): Promise<Schemas["Match"][]> =>
  (await answerOf(api.GET("/v1/tournaments/{id}/queue", at(id, { limit })))).items;

/** Given all the `matches`, one that is still to be decided is named by the number that the bracket shows. */
export function nameIn(match: Schemas["Match"], side: "west" | "east", matches: Schemas["Match"][] = []): string {
  const origin = match.origins?.[side];
  const number = origin && matches[origin.match - 1]?.shownNumber;
  const label = match.labels[side];
  return (
    match[side]?.name ??
    (origin && number && label !== "Bye" ? `${capitalised(origin.as)} of match ${number}` : (label ?? ""))
  );
}

export const pairingIn = (match: Schemas["Match"]): string => `${nameIn(match, "west")} v ${nameIn(match, "east")}`;
