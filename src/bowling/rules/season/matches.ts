import { sum } from "../scoring/frames.ts";
import {
  bowlersNeeded,
  type DueMatch,
  hasTakenPlace,
  isComplete,
  isDeclaredForfeit,
  nightsOf,
  teamsAtMatchesIn,
  unfinishedGames,
} from "./attendance.ts";
import { type LeagueRules, rulesOn } from "./by-laws.ts";
import { addDays, BEFORE_THE_SEASON } from "./calendar.ts";
import { isPresent, lineupsOf, type TeamAtMatch } from "./lineups.ts";
import { handicapPins, type Meeting, POINTS_SYSTEMS, type Side, scratchPins } from "./points.ts";
import { firstNumberOf, type Pairing, pairingsOf, squadOf, type Week, weekNumbered } from "./schedule.ts";
import { isCarriedOn, isInLeague, type Lineup, type Season } from "./season.ts";

/** A match of the schedule, with those who have come for it so far. A bye has one team. */
export interface Fixture extends DueMatch {
  week: Week;
  squad: number | null;
  lane: number;
  postponedTo: string | null;
  /** Carried totals replace this match. */
  isCarried: boolean;
  hasTakenPlace: boolean;
}

export interface TeamResult extends Side, Pick<Lineup, "forfeit" | "override"> {
  teamId: string;
  leftOut: string[];
  /** For each game. On a bye there is nobody to forfeit to, so only the secretary declares one. */
  forfeited: boolean[];
  /** Each game's handicap, for the whole team. */
  handicaps: number[];
  /** Each game's pins, with handicap. */
  games: number[];
  total: number;
  scratchTotal: number;
  points: number;
  pointsLost: number;
  pointsUnearned: number;
}

export interface MatchResult {
  week: number;
  date: string;
  /** Its date or, for a make-up, the later one. */
  playedOn: string;
  squad: number;
  lane: number;
  teams: TeamResult[];
}

/** A match is a make-up if it was bowled late, whether or not the schedule says so. */
const playedOn = ({ due, teamsAtMatch }: DueMatch): string =>
  [due, ...teamsAtMatch.flatMap(nightsOf).map(({ bowledOn }) => bowledOn)].sort().at(-1) ?? due;

/** The fixtures of these weeks. `isWanted` can narrow them by their teams. */
export function fixturesIn(
  season: Season,
  weeks = season.weeks,
  isWanted: (teamIds: string[]) => boolean = () => true,
): Fixture[] {
  const teamAtMatch = teamsAtMatchesIn(season);
  return weeks.flatMap((week) => {
    const [rules, squad] = [rulesOn(season.byLaws, week.date), squadOf(season.weeks, week)];
    const gone = season.teams.filter((team) => !isInLeague(team, week.date)).map(({ id }) => id);
    const pairings = pairingsOf(week)
      .map((pairing) => ({ ...pairing, teamIds: pairing.teamIds.filter((id) => !gone.includes(id)) }))
      .filter(({ teamIds }) => teamIds.length > 0);
    const matchOf = ({ teamIds, postponedTo: due = week.date }: Pairing): DueMatch => ({
      teamsAtMatch: teamIds.map((id) => ({ ...teamAtMatch(id, week.date, squad), date: due })),
      due,
      rules,
    });
    // A bye that needs no bowling has nobody to finish it, so it waits for the night's matches.
    const isFreeByeOver = ({ teamsAtMatch: [team, other], due }: DueMatch): boolean =>
      rules.onBye === "given" &&
      !other &&
      due === season.bowledThrough &&
      due >= season.today &&
      nightsOf(team as TeamAtMatch).length === 0 &&
      pairings.every(
        (each) => each.teamIds.length < 2 || each.postponedTo || hasTakenPlace(matchOf(each), season, false),
      );

    return pairings.flatMap((pairing) => {
      if (!isWanted(pairing.teamIds)) return [];
      const [match, { lane, postponedTo = null }] = [matchOf(pairing), pairing];
      const isCarried = isCarriedOn(season, playedOn(match));
      const counts = !isCarried && hasTakenPlace(match, season, (week.isOver && !postponedTo) || isFreeByeOver(match));
      return [{ ...match, week, squad, lane, postponedTo, isCarried, hasTakenPlace: counts }];
    });
  });
}

function sideOf(team: TeamAtMatch, rules: LeagueRules, pending: boolean[]): Side & { leftOut: string[] } {
  const { lineups, leftOut } = lineupsOf(team, rules);
  const isShort = (game: number): boolean =>
    (lineups[game] ?? []).filter(isPresent).length < (pending[game] ? 1 : bowlersNeeded(rules));
  return {
    lineups,
    leftOut,
    pending,
    hasNoPins: lineups.map((_, game) => isDeclaredForfeit(team, game) || isShort(game)),
    forfeitedLate: lineups.map((_, game) => isDeclaredForfeit(team, game) && !isShort(game)),
    hasConceded: team.stated.forfeit !== null,
  };
}

function pointsOf(
  meeting: Meeting,
  { override }: Lineup,
): Pick<TeamResult, "points" | "pointsLost" | "pointsUnearned"> {
  let [points, pointsLost, pointsUnearned] = [0, 0, 0];
  for (const { award } of Object.values(POINTS_SYSTEMS)) {
    for (const { won, lost, unearned } of award(meeting)) {
      points += won;
      pointsLost += lost;
      pointsUnearned += unearned;
    }
  }
  if (!override) return { points, pointsLost, pointsUnearned };
  const atStake = points + pointsLost + pointsUnearned;
  return { points: override.points, pointsLost: Math.max(0, atStake - override.points), pointsUnearned: 0 };
}

/** How a match stands, whether or not it has taken place. */
export function resultOf(fixture: Fixture): MatchResult {
  const { week, squad, lane, rules, teamsAtMatch, hasTakenPlace } = fixture;
  const pending = hasTakenPlace ? Array(rules.gamesPerNight).fill(false) : unfinishedGames(teamsAtMatch, rules);
  const sides = teamsAtMatch.map((team) => sideOf(team, rules, pending));
  const teams = sides.map((own, index): TeamResult => {
    const team = teamsAtMatch[index] as TeamAtMatch;
    const { teamId, stated } = team;
    const meeting = { own, other: sides[1 - index], rules };
    const handicaps = own.lineups.map((_, game) => handicapPins(meeting, { game, position: null }));
    const games = handicaps.map((handicap, game) => handicap + scratchPins(own, { game, position: null }));
    return {
      teamId,
      ...own,
      forfeited: own.hasNoPins.map(
        (hasNone, game) => isDeclaredForfeit(team, game) || (hasNone && sides.length > 1 && !pending[game]),
      ),
      forfeit: stated.forfeit,
      override: stated.override,
      handicaps,
      games,
      total: sum(games),
      scratchTotal: sum(games) - sum(handicaps),
      ...pointsOf(meeting, stated),
    };
  });
  return { week: week.number, date: week.date, playedOn: playedOn(fixture), squad: squad ?? 1, lane, teams };
}

/** The matches that have taken place. */
export const matchResults = (...choice: Parameters<typeof fixturesIn>): MatchResult[] =>
  fixturesIn(...choice)
    .filter((fixture) => fixture.hasTakenPlace)
    .map(resultOf);

/**
 * The number of the last week that has been bowled, is being bowled or is carried, or 0. A match that was settled ahead of
 * its night does not make one, and a week whose date is still to come closes none before it. Such a week needs most of its
 * matches, since a few are pre-bowls that nobody marked.
 */
export function lastWeekBowled(season: Season): number {
  const { weeks, today, bowledThrough } = season;
  const cameOnTheNight = ({ candidates }: TeamAtMatch): boolean =>
    candidates.some(({ bowled }) => bowled && bowled.night.bowledOn >= bowled.night.contestDate);
  const fixtures = fixturesIn(season);
  const played = fixtures.filter(
    ({ hasTakenPlace, teamsAtMatch, week }) =>
      (hasTakenPlace || (week.date === bowledThrough && week.date === today)) && teamsAtMatch.some(cameOnTheNight),
  );
  const bowled = new Set(played.map(({ week }) => week.number));
  const meetings = (among: Fixture[], number: number): Fixture[] =>
    among.filter(({ week, teamsAtMatch }) => week.number === number && teamsAtMatch.length > 1);
  const wasPreBowled = ({ number, date }: Week): boolean => {
    const own = date < today ? meetings(fixtures, number) : [];
    return (
      own.length > 0 &&
      own.every(
        ({ hasTakenPlace, teamsAtMatch }) => hasTakenPlace && teamsAtMatch.every((team) => nightsOf(team).length > 0),
      )
    );
  };
  const isBowled = (week: Week): boolean =>
    week.isOver ||
    isCarriedOn(season, week.date) ||
    (week.date <= today && (bowled.has(week.number) || wasPreBowled(week)));
  let last = weeks.findLast(isBowled)?.number ?? 0;
  for (let next = last ? last + 1 : firstNumberOf(weeks); bowled.has(next); next++)
    if (2 * meetings(played, next).length > meetings(fixtures, next).length) last = next;
  return last;
}

/** The matches in the latest standings. A match that was settled ahead of its night is left out until that night. */
export function latestResults(season: Season): MatchResult[] {
  const last = lastWeekBowled(season);
  return matchResults(
    season,
    season.weeks.filter(({ number, date }) => number <= last || date < season.today),
  );
}

/** The date of the first week that has not been bowled. Null while none has. */
export function firstOpenDate(season: Season): string | null {
  const last = weekNumbered(season.weeks, lastWeekBowled(season))?.date ?? season.carriedThrough;
  return last && last > BEFORE_THE_SEASON
    ? (season.weeks.find(({ date }) => date > last)?.date ?? addDays(last, 1))
    : null;
}

/** Whether the secretary has said that the night of this date is over, or all of its matches are complete. */
export function isNightFinished(season: Season, date: string): boolean {
  const weeks = season.weeks.filter((week) => week.date === date);
  const open = weeks.filter(({ isOver }) => !isOver);
  const matches = fixturesIn(season, open).filter(
    ({ teamsAtMatch, postponedTo }) => teamsAtMatch.length > 1 && !postponedTo,
  );
  return weeks.length > 0 && (open.length === 0 || (matches.length > 0 && matches.every(isComplete)));
}
