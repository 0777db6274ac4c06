// The key that this device has signed in with. Every tab reads it from storage, so they can't disagree.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Schemas } from "../../../client/index.ts";
import { stored } from "../storage.ts";

export type Caller = Schemas["Caller"];

export interface Session {
  key?: string;
  /** Whose key it was when the server was last asked. */
  caller?: Caller;
  /** Nobody has seen the key, so signing out loses it. */
  wasInvited?: true;
  /** The server has signed this device out. */
  wasRevoked?: true;
}

const store = stored<Session>("key", {});

export const session = store.get;

export function setSession(next: Session): void {
  store.set(next);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage", { key: store.key }));
}

export function useSession(): Session {
  const [current, setCurrent] = useState(session);
  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent): unknown => (key === null || key === store.key) && setCurrent(session());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return current;
}

export const useCaller = (): Caller | undefined => useSession().caller;

export const useIsAdmin = (): boolean => useCaller()?.role === "admin";

/** The page where a key's holder does their work. */
export function homeOf({ role, tournamentId, court, boards }: Caller): string {
  const pad = court ? `/courts/${encodeURIComponent(court)}/pad` : "";
  return {
    admin: "/",
    manager: "/association",
    secretary: "/leagues/own",
    lanes: "/leagues/own",
    referee: tournamentId ? `/tournaments/${tournamentId}${pad}` : "/battles",
    sensor: tournamentId ? `/tournaments/${tournamentId}` : "/battles",
    game: `/boards/${boards?.[0] ?? ""}`,
  }[role];
}
