// Who owns what, and so may change or delete it. The server refuses by this, and the pages offer only what it allows.

export interface Holder {
  id: string;
  role: string;
  firstSeasonId: string | null;
  tournamentId: string | null;
  court: string | null;
  boards: string[] | null;
}

export type Maybe<T> = T | null | undefined;

/** A battle or a tournament belongs to the key that made it. Null where that is not known. */
export interface HasCreator {
  createdBy: string | null;
}

/**
 * A season and its records, an award program and a bowler belong to leagues, each known by the id of its first season.
 * Only a bowler can have several, and a shared program has none.
 */
interface OfLeagues {
  firstSeasonIds: readonly string[];
}

/** Only a gamer with an `externalId` belongs to a game, which is known by its boards. */
interface OfGame {
  externalId: string | null;
  /** Null for a game that has them all. */
  boards: readonly string[] | null;
}

export const runsBowling = (holder: Maybe<Holder>): boolean => holder?.role === "admin" || holder?.role === "manager";

/** An admin owns everything, and a manager all of bowling. */
export function owns(holder: Maybe<Holder>, thing: HasCreator | OfLeagues | OfGame): boolean {
  if (!holder) return false;
  const { id, role, firstSeasonId, boards } = holder;
  if (role === "admin") return true;
  if ("createdBy" in thing) return id === thing.createdBy;
  if ("firstSeasonIds" in thing)
    return role === "manager" || (role === "secretary" && thing.firstSeasonIds.includes(firstSeasonId ?? ""));
  if (role !== "game" || thing.externalId === null) return false;
  return !boards || (thing.boards?.every((board) => boards.includes(board)) ?? false);
}

/** For a league, or for the program that has this `ownerId`. */
export const actsForLeague = (holder: Maybe<Holder>, firstSeasonId: string | null): boolean =>
  owns(holder, { firstSeasonIds: firstSeasonId ? [firstSeasonId] : [] });
