import { useEffect, useRef } from "preact/hooks";
import { answerOf, api, at, type Schemas } from "../../ui/api.ts";
import { type Loading, useLoad } from "../../ui/loading.tsx";
import { useStream, type Watched } from "../../ui/stream.ts";

export type Tournament = Schemas["Tournament"];

const REST_MS = 300;
const RETRY_MS = 3000;

/** Loads again as the tournament changes. Every contact does that, so it rests in between, and longer after a slow load. */
export function useTournament<T>(
  id: string,
  load: () => Promise<T>,
  inputs: unknown[] = [],
): [Watched<Tournament>, Loading<T & { tournament: Tournament }>] {
  const watched = useStream<Tournament>(`/v1/tournaments/${id}`);
  const tookMs = useRef(0);
  const loading = useLoad(async () => {
    const began = performance.now();
    // First, so that the rest is no older than its version.
    const tournament = await answerOf(api.GET("/v1/tournaments/{id}", at(id)));
    const loaded = await load();
    tookMs.current = performance.now() - began;
    return { ...loaded, tournament };
  }, [id, ...inputs]);

  const { data, error, reload } = loading;
  const isBehind = Boolean(watched.data && (error || (data && data.tournament.version !== watched.data.version)));
  useEffect(() => {
    const timer = isBehind ? setTimeout(reload, error ? RETRY_MS : REST_MS + 2 * tookMs.current) : undefined;
    return () => clearTimeout(timer);
  }, [isBehind, data, error]);
  return [watched, loading];
}

export const courtsOf = async (id: string): Promise<Schemas["Court"][]> =>
  (await answerOf(api.GET("/v1/tournaments/{id}/courts", at(id, { limit: 200 })))).items;

export const queueOf = async (id: string, limit: number): Promise<Schemas["Match"][]> =>
  (await answerOf(api.GET("/v1/tournaments/{id}/queue", at(id, { limit })))).items;

export const nameIn = (match: Schemas["Match"], side: "west" | "east"): string =>
  match[side]?.name ?? match.labels[side] ?? "";

export const pairingIn = (match: Schemas["Match"]): string => `${nameIn(match, "west")} v ${nameIn(match, "east")}`;
