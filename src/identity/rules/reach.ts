// How far a key reaches. The server refuses by these, and the pages offer only what they allow.
import { isSameCourt } from "./courts.ts";

export interface Holder {
  id: string;
  role: string;
  firstSeasonId: string | null;
  tournamentId: string | null;
  court: string | null;
  boards: string[] | null;
}

type Maybe<T> = T | null | undefined;

export const isLimited = ({ firstSeasonId, tournamentId, court, boards }: Holder): boolean =>
  Boolean(firstSeasonId ?? tournamentId ?? court ?? boards);

/** `firstSeasonId` is that of a league, or of the league that owns a program. */
export const actsForLeague = (holder: Maybe<Holder>, firstSeasonId: string | null): boolean =>
  holder?.role === "admin" || (firstSeasonId !== null && holder?.firstSeasonId === firstSeasonId);

export function refereesAt(
  holder: Maybe<Holder>,
  place: { tournamentId: string | null; court?: string | null },
): boolean {
  if (holder?.role !== "referee") return holder?.role === "admin";
  return (
    (!holder.tournamentId || holder.tournamentId === place.tournamentId) &&
    (!holder.court || (typeof place.court === "string" && isSameCourt(holder.court, place.court)))
  );
}

interface Made {
  /** A key's id, or null for a battle or a tournament from before that was recorded. */
  createdBy: string | null;
}

export const owns = (holder: Maybe<Holder>, { createdBy }: Made): boolean =>
  holder?.role === "admin" || holder?.id === createdBy;

/** What has no owner on record is left to every referee whose key is not limited. */
export const organises = (holder: Maybe<Holder>, made: Made): boolean =>
  owns(holder, made) || (made.createdBy === null && holder?.role === "referee" && !isLimited(holder));

export const invitesTo = (holder: Maybe<Holder>, tournament: Made & { id: string }): boolean =>
  organises(holder, tournament) || holder?.tournamentId === tournament.id;
