// A tournament's matches, queue and standings, as the API gives them.

import { type Page, type Paging, pageOf } from "../../platform/http/paging.ts";
import { viewBattle } from "../battles/battles.rows.ts";
import { queuedMatches } from "../courts/calling.ts";
import { bySide, SIDES, type Side } from "../rules/battle.ts";
import { withoutByes } from "../rules/tournament/byes.ts";
import { labelOf } from "../rules/tournament/labels.ts";
import { standingsOf } from "../rules/tournament/places.ts";
import { isDecided, isPlayable, type Match as MatchSoFar } from "../rules/tournament/progress.ts";
import type { StoredBattle, TournamentState } from "./progress.ts";
import { departuresOf, type Entrant, entrantIn, settingsOf } from "./tournaments.rows.ts";
import type { Match, MatchFilter, TournamentStanding } from "./tournaments.schemas.ts";

const queueIn = ({ tournament, matches }: TournamentState): number[] =>
  queuedMatches(
    matches.map((match) => ({ match, battles: match.sets.flatMap(({ battle }) => battle?.row ?? []) })),
    settingsOf(tournament).courts,
  );

function statusOf(match: MatchSoFar, isQueued: boolean): Match["status"] {
  if (isDecided(match)) return match.result ? "finished" : "bye";
  if (!isPlayable(match.players)) return "waiting";
  return isQueued ? "queued" : "live";
}

function matchViewer(state: TournamentState, queue: number[]): (match: MatchSoFar<StoredBattle>) => Match {
  const { tournament, entrants, matches } = state;
  const { bestOf } = settingsOf(tournament);
  const shown = withoutByes(matches);
  return (match) => {
    const { number, section, round, players, result } = match;
    const battles = match.sets.flatMap(({ battle, isWaiting }) => (battle && !isWaiting ? viewBattle(battle.row) : []));
    const latest = battles.at(-1);
    const queuePlace = queue.indexOf(number) + 1 || null;
    const scoreOf = (side: Side): number | undefined =>
      latest && (bestOf > 1 ? battles.filter(({ winner }) => winner === side).length : latest[side].score);
    return {
      number,
      ...shown[number - 1],
      section,
      round,
      group: section === "group" ? (match.group ?? null) : null,
      status: statusOf(match, queuePlace !== null),
      ...bySide((side) => {
        const entrant = entrantIn(entrants, players[side]);
        return entrant
          ? { playerId: entrant.id, name: entrant.name, seed: Number(players[side]), score: scoreOf(side) ?? null }
          : null;
      }),
      labels: bySide((side) => labelOf(matches, match, side)),
      winner: result?.winner ?? null,
      forfeitedBy: latest?.forfeitedBy ?? null,
      ending: latest?.ending ?? null,
      battleId: latest?.id ?? match.sets[0]?.battle?.row.id ?? null,
      sets: battles.map(({ id, west, east, winner }) => ({ battleId: id, west: west.score, east: east.score, winner })),
      court: latest?.court ?? null,
      queuePlace,
    };
  };
}

export function listMatches(state: TournamentState, { playerId, ...paging }: MatchFilter): Page<Match> {
  const { matches, entrants } = state;
  const isTheirs = ({ players }: MatchSoFar): boolean =>
    SIDES.some((side) => entrantIn(entrants, players[side])?.id === playerId);
  const { items, nextCursor } = pageOf(playerId ? matches.filter(isTheirs) : matches, paging);
  return { items: items.map(matchViewer(state, queueIn(state))), nextCursor };
}

export function listQueue(state: TournamentState, paging: Paging): Page<Match> {
  const queue = queueIn(state);
  const { items, nextCursor } = pageOf(queue, paging);
  const matches = items.flatMap((number) => state.matches[number - 1] ?? []);
  return { items: matches.map(matchViewer(state, queue)), nextCursor };
}

export function listStandings(state: TournamentState): TournamentStanding[] {
  const { tournament, entrants } = state;
  const hasGroups = settingsOf(tournament).groups !== null;
  return standingsOf(state, departuresOf(entrants)).map(({ player, place, record, stillIn, inTable }) => {
    const { id, name, departure } = entrantIn(entrants, player) as Entrant;
    const inGroup = hasGroups ? inTable : undefined;
    return {
      place,
      playerId: id,
      name,
      ...record,
      seed: player,
      stillIn,
      departure: departure?.kind ?? null,
      group: inGroup?.group ?? null,
      groupPlace: inGroup?.place ?? null,
      groupRecord: inGroup?.record ?? null,
      decidedBy: inTable?.decidedBy ?? null,
    };
  });
}
