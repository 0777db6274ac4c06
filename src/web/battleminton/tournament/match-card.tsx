import type { VNode } from "preact";
import type { Side } from "../../../battleminton/rules/battle.ts";
import { SIDES } from "../../../battleminton/rules/battle.ts";
import { ordinal } from "../../../battleminton/rules/tournament/labels.ts";
import { courtName } from "../../../identity/rules/courts.ts";
import { isKeptOut, refereesAt } from "../../../identity/rules/reach.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { useCaller } from "../../ui/server/session.ts";
import type { Tournament } from "./following.ts";
import { nameIn } from "./following.ts";

type Match = Schemas["Match"];

/** What the cards of one draw share. */
export interface DrawView {
  tournament: Tournament;
  matches: Match[];
  /** The player whose path is lit up. */
  litId: string | undefined;
  onPoint(playerId: string | undefined): void;
  /** A referee has chosen a match. */
  onOpen(match: Match): void;
}

export const isPlayedBy = (match: Match, playerId: string | undefined): boolean =>
  playerId !== undefined && SIDES.some((side) => match[side]?.playerId === playerId);

function scoreIn({ ending, forfeitedBy, ...match }: Match, side: Side): string | number | null | undefined {
  if (ending === "neitherCame") return "absent";
  if (forfeitedBy === side) return ending === "walkover" ? "left" : "forfeit";
  const hasBegun = match.status === "finished" || match.sets.some(({ west, east }) => west + east > 0);
  return hasBegun ? match[side]?.score : undefined;
}

export function MatchCard({ match, view }: { match: Match; view: DrawView }): VNode {
  const { shownNumber, status, battleId, court, queuePlace, sets } = match;
  const { tournament, matches, litId, onPoint, onOpen } = view;
  const caller = useCaller();
  const isReferee = refereesAt(caller, { tournamentId: tournament.id, court }) && !isKeptOut(caller, tournament);
  const notes = [
    `Match ${shownNumber}`,
    status === "live" && (court ? courtName(court) : "Ready"),
    queuePlace && `${ordinal(queuePlace)} in the queue`,
    tournament.bestOf > 1 &&
      sets.flatMap(({ west, east, winner }) => (winner || west + east ? `${west}–${east}` : [])).join(", "),
  ].filter(Boolean);
  const content = (
    <>
      <small class="note">{notes.join(" · ")}</small>
      {SIDES.map((side) => {
        const { playerId, seed } = match[side] ?? {};
        return (
          <span
            key={side}
            class={`side ${match.winner === side ? "won" : ""} ${playerId && playerId === litId ? "lit" : ""} ${playerId ? "" : "unknown"}`}
            onPointerEnter={() => onPoint(playerId)}
            onPointerLeave={() => onPoint(undefined)}
          >
            <small>{seed}</small>
            <span>{nameIn(match, side, matches)}</span>
            <b>{scoreIn(match, side)}</b>
          </span>
        );
      })}
    </>
  );
  const className = `match ${status}`;
  if (!battleId) return <div class={className}>{content}</div>;
  return isReferee ? (
    <button type="button" class={className} aria-haspopup="dialog" onClick={() => onOpen(match)}>
      {content}
    </button>
  ) : (
    <a class={className} href={`/battles/${battleId}`}>
      {content}
    </a>
  );
}
