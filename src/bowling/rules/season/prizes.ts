// The season's prize lists, and who is not eligible for them.

import { sum } from "../scoring/frames.ts";
import { adjustedBefore, type Pinfall, plusPinfall } from "./averages.ts";
import { PRIZE_LIST_IDS, type PrizeListId, type PrizeRules, rulesOn, type Share } from "./by-laws.ts";
import { THE_START } from "./calendar.ts";
import { type Adjustment, carriedAmong, type High } from "./carried.ts";
import { isPresent } from "./lineups.ts";
import type { MatchResult, TeamResult } from "./matches.ts";
import { isNewcomer } from "./roster.ts";
import { weekNumbered } from "./schedule.ts";
import type { Member, Season } from "./season.ts";
import { countedOnce } from "./standings.ts";
import { exactAverage, highest, type Statistics, statisticsOf } from "./statistics.ts";

export const DEFAULT_LENGTH = 3;

/** A figure may have a fraction, which orders it and is not printed. */
type List =
  | { name: string; ofBowler(statistics: Statistics): number | null; isForAverage?: true }
  | { name: string; ofTeam(results: TeamResult[], carried: Adjustment[]): number | null };

const gamesOf = (result: TeamResult, withHandicap: boolean): number[] =>
  result.games.flatMap((pins, game) =>
    result.hasNoPins[game] ? [] : [withHandicap ? pins : pins - (result.handicaps[game] ?? 0)],
  );

const seriesOf = (results: TeamResult[], field: "total" | "scratchTotal"): number[] =>
  results.filter(({ hasNoPins }) => !hasNoPins.includes(true)).map((result) => result[field]);

/** Carried pins count where their games are known. */
function teamAverage(results: TeamResult[], carried: Adjustment[] = []): number | null {
  const games = results.flatMap((result) => gamesOf(result, false));
  const known: Pinfall[] = carried.filter((totals) => totals.games > 0);
  return exactAverage(known.reduce(plusPinfall, { pins: sum(games), games: games.length }));
}

const teamHigh =
  (field: High, figuresIn: (results: TeamResult[]) => number[]) =>
  (results: TeamResult[], carried: Adjustment[]): number | null =>
    highest([...figuresIn(results), ...carried.map((totals) => totals[field])]);

/** Compares with the averages that the lineup had going into the team's first game. */
function teamImprovement(results: TeamResult[]): number | null {
  const [average, first] = [teamAverage(results), results[0]?.lineups[0]];
  return average === null || !first ? null : Math.floor(average) - sum(first.map(({ rating }) => rating.average));
}

export const PRIZE_LISTS: Record<PrizeListId, List> = {
  highAverage: { name: "High average", ofBowler: exactAverage, isForAverage: true },
  scratchSeries: { name: "Scratch series", ofBowler: ({ highSeries }) => highSeries },
  scratchGame: { name: "Scratch game", ofBowler: ({ highGame }) => highGame },
  handicapSeries: { name: "Handicap series", ofBowler: ({ highHandicapSeries }) => highHandicapSeries },
  handicapGame: { name: "Handicap game", ofBowler: ({ highHandicapGame }) => highHandicapGame },
  mostImproved: { name: "Most improved", ofBowler: ({ improvement }) => improvement, isForAverage: true },
  teamAverage: { name: "Team high average", ofTeam: teamAverage },
  teamScratchSeries: {
    name: "Team scratch series",
    ofTeam: teamHigh("highSeries", (results) => seriesOf(results, "scratchTotal")),
  },
  teamScratchGame: {
    name: "Team scratch game",
    ofTeam: teamHigh("highGame", (results) => results.flatMap((result) => gamesOf(result, false))),
  },
  teamHandicapSeries: {
    name: "Team handicap series",
    ofTeam: teamHigh("highHandicapSeries", (results) => seriesOf(results, "total")),
  },
  teamHandicapGame: {
    name: "Team handicap game",
    ofTeam: teamHigh("highHandicapGame", (results) => results.flatMap((result) => gamesOf(result, true))),
  },
  teamMostImproved: { name: "Most improved team", ofTeam: teamImprovement },
};

/** A bowler or a team. */
interface Entrant {
  id: string;
  name: string;
  division: string | null;
  figureIn(list: List): number | null;
  /** Why they can win nothing. */
  bar?: string;
  /** Why they can win no prize for average. */
  averageBar?: string;
}

export interface PrizeList {
  id: PrizeListId;
  name: string;
  /** Null for those who are in none, which without divisions is everyone. */
  division: string | null;
  winners: { place: number; id: string; name: string; value: number }[];
  /** Those whose figure would have placed them, and why it did not. */
  missing: { id: string; name: string; value: number; reason: string }[];
}

const GENDER_DIVISIONS = { female: "Women", male: "Men", other: null };

const DIVISION_OF = {
  none: () => null,
  gender: ({ gender }: Partial<Member>) => (gender ? GENDER_DIVISIONS[gender] : null),
  own: ({ division = null }: Partial<Member>) => division,
};

function tooFewGames(games: number, leagueGames: number, share: Share | null | undefined): string | undefined {
  const needed = share ? Math.ceil((leagueGames * share.games) / share.outOf) : 0;
  return games < needed
    ? `${games} ${games === 1 ? "game" : "games"} bowled, and ${needed} of the league's ${leagueGames} are needed`
    : undefined;
}

export const bowlerEntrant = ({ bowlerId, name }: Pick<Member, "bowlerId" | "name">, statistics: Statistics) => ({
  id: bowlerId,
  name,
  figureIn: (list: List) => ("ofBowler" in list ? list.ofBowler(statistics) : null),
});

function entrantsOf(season: Season, all: MatchResult[], through: string, rules: PrizeRules): Entrant[] {
  const { teams, matches } = countedOnce(season, all, through);
  const divisionOf = DIVISION_OF[rules.divisions ?? "none"];
  const results = new Map(season.teams.map(({ id }) => [id, [] as TeamResult[]]));
  const gamesInWeek = new Map<number, number>();
  for (const { week, teams } of matches) {
    if (weekNumbered(season.weeks, week)?.kind === "rollOff") continue;
    for (const result of teams) {
      results.get(result.teamId)?.push(result);
      if (result.lineups[0]?.some(isPresent)) gamesInWeek.set(week, result.games.length);
    }
  }
  const figures = season.members.map((member) => ({
    member,
    statistics: statisticsOf(member, season.byLaws, through),
  }));
  // Without matches, or before it moved here, the league has had as many games as the bowler who bowled most.
  const firstDate = matches[0]?.date ?? THE_START;
  const opening = season.members.flatMap(({ adjustments, carried }) =>
    [adjustedBefore(adjustments, firstDate), ...carried.filter(({ date }) => date < firstDate)].map(
      ({ games }) => games,
    ),
  );
  const leagueGames =
    gamesInWeek.size > 0
      ? sum([...gamesInWeek.values(), highest(opening) ?? 0])
      : (highest(figures.map(({ statistics }) => statistics.games)) ?? 0);
  return [
    ...figures.map(({ member, statistics }) => ({
      ...bowlerEntrant(member, statistics),
      division: divisionOf(member),
      bar:
        rules.withoutSubstitutes &&
        isNewcomer(member.assignments.filter(({ from }) => from === null || from <= through))
          ? "substitutes are not eligible"
          : tooFewGames(statistics.games, leagueGames, rules.gamesNeeded),
      averageBar: tooFewGames(statistics.games, leagueGames, rules.gamesForAverage),
    })),
    ...teams.map(({ id, name, division, adjustments }) => ({
      id,
      name,
      division: divisionOf({ division }),
      figureIn: (list: List) =>
        "ofTeam" in list ? list.ofTeam(results.get(id) ?? [], carriedAmong(adjustments, through)) : null,
    })),
  ];
}

/** The best `length`, and anyone level with the last of them. */
export function rank(
  list: List,
  entrants: Omit<Entrant, "division">[],
  length: number,
): Pick<PrizeList, "winners" | "missing"> {
  const ranked = entrants
    .map((entrant) => ({ entrant, figure: entrant.figureIn(list) ?? 0 }))
    .filter(({ figure }) => figure > 0)
    .sort((a, b) => b.figure - a.figure);
  const { winners, missing }: Pick<PrizeList, "winners" | "missing"> = { winners: [], missing: [] };
  let last = { figure: Infinity, place: 0 };
  for (const { entrant, figure } of ranked) {
    if (winners.length >= length && figure < last.figure) break;
    const entry = { id: entrant.id, name: entrant.name, value: Math.floor(figure) };
    const reason = entrant.bar ?? ("isForAverage" in list ? entrant.averageBar : undefined);
    if (reason) missing.push({ ...entry, reason });
    else {
      if (figure < last.figure) last = { figure, place: winners.length + 1 };
      winners.push({ place: last.place, ...entry });
    }
  }
  return { winners, missing };
}

/** From the contests up to a date, and their matches. */
export function prizeLists(season: Season, matches: MatchResult[], through: string): PrizeList[] {
  const { prizes: rules, handicap } = rulesOn(season.byLaws, through);
  const entrants = entrantsOf(season, matches, through, rules);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const divisions = [...new Set(entrants.map(({ division }) => division))].sort();
  const usual = PRIZE_LIST_IDS.filter((id) => handicap || !/handicap/i.test(id));
  return (rules.lists ?? usual).flatMap((id) =>
    divisions.flatMap((division) => {
      const list = PRIZE_LISTS[id];
      const field = entrants.filter((entrant) => entrant.division === division);
      const { winners, missing } = rank(list, field, rules.length ?? DEFAULT_LENGTH);
      for (const winner of rules.onePerBowler && "ofBowler" in list ? winners : [])
        (byId.get(winner.id) as Entrant).bar = `a bowler wins one prize, and has one for ${list.name.toLowerCase()}`;
      return winners.length + missing.length > 0 ? [{ id, name: list.name, division, winners, missing }] : [];
    }),
  );
}
