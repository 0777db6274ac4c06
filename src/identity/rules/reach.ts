// How far a key reaches. The server refuses by these, and the pages offer only what they allow.

import { isSameCourt } from "./courts.ts";
import { type HasCreator, type Holder, type Maybe, owns } from "./ownership.ts";

export const isLimited = ({ firstSeasonId, tournamentId, court, boards }: Holder): boolean =>
  Boolean(firstSeasonId ?? tournamentId ?? court ?? boards);

/** The roles whose keys a manager makes, lists and revokes. */
export const MANAGED_ROLES = ["secretary", "lanes"];

export const managesRole = (holder: Maybe<Holder>, role: string): boolean =>
  holder?.role === "admin" || (holder?.role === "manager" && MANAGED_ROLES.includes(role));

export interface Place {
  tournamentId: string | null;
  court?: string | null;
  /** What the court was called before. A key goes on working through a new name. */
  formerNames?: string[];
}

/** Whether a key's limits cover a tournament and court, whatever its role may do there. */
export function reaches({ tournamentId, court }: Holder, place: Place): boolean {
  const names = [place.court ?? [], place.formerNames ?? []].flat();
  return (
    (!tournamentId || tournamentId === place.tournamentId) && (!court || names.some((name) => isSameCourt(court, name)))
  );
}

export const refereesAt = (holder: Maybe<Holder>, place: Place): boolean =>
  holder?.role === "admin" || (holder?.role === "referee" && reaches(holder, place));

export const mayInviteTo = (holder: Maybe<Holder>, tournament: HasCreator & { id: string }): boolean =>
  owns(holder, tournament) || holder?.tournamentId === tournament.id;

/** A referee or a sensor without limits has no part in a tournament that another referee drew. */
export const isKeptOut = (holder: Maybe<Holder>, tournament: HasCreator & { invitedOnly: boolean }): boolean =>
  (holder?.role === "referee" || holder?.role === "sensor") &&
  !isLimited(holder) &&
  tournament.invitedOnly &&
  !owns(holder, tournament);
