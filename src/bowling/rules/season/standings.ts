import { sum } from "../scoring/frames.ts";
import { lineupFor, type Place, type Turnout, turnoutsOn } from "./lineups.ts";
import type { Week } from "./schedule.ts";
import type { LeagueRules, Member } from "./season.ts";

interface TeamResult {
  teamId: string;
  /** The places in each game. */
  lineups: Place[][];
  /** Each game's pins, with handicap. */
  games: number[];
  total: number;
  scratchTotal: number;
  points: number;
}

export interface MatchResult {
  week: number;
  date: string;
  lane: number;
  teams: TeamResult[];
}

export interface TeamStanding {
  teamId: string;
  place: number;
  matches: number;
  pointsWon: number;
  pointsLost: number;
  pins: number;
  scratchPins: number;
}

/** The share of the points that a side takes: all, none, or half on a tie. */
const shareOf = (own: number, other: number): number => (Math.sign(own - other) + 1) / 2;

function bowlMatch(teamId: string, turnout: Turnout[], rules: LeagueRules): Omit<TeamResult, "points"> {
  const lineups = Array.from({ length: rules.gamesPerNight }, (_, game) => lineupFor(turnout, game, rules));
  const games = lineups.map((places) => sum(places.map(({ score, handicap }) => score + handicap)));
  return { teamId, lineups, games, total: sum(games), scratchTotal: sum(lineups.flat().map(({ score }) => score)) };
}

function withPoints(
  own: Omit<TeamResult, "points">,
  other: Omit<TeamResult, "points">,
  rules: LeagueRules,
): TeamResult {
  const gamesWon = sum(own.games.map((pins, game) => shareOf(pins, other.games[game] as number)));
  return { ...own, points: gamesWon * rules.pointsPerGame + shareOf(own.total, other.total) * rules.pointsForTotal };
}

/** The matches that have taken place. A pre-bowl by one side alone does not make a match. */
export function matchResults(weeks: Week[], members: Member[], rules: LeagueRules): MatchResult[] {
  const turnoutOf = turnoutsOn(
    weeks.map(({ date }) => date),
    members,
    rules,
  );
  return weeks.flatMap(({ number, date, pairings }) =>
    pairings.flatMap(({ lane, teamIds: [left, right] }) => {
      const turnouts = [turnoutOf(left, date), turnoutOf(right, date)] as const;
      const bowledOnTheNight = turnouts.flat().some(({ night }) => night && night.bowledOn >= date);
      const bothBowledInFull = turnouts.every(
        (turnout) => turnout.filter(({ night }) => night).length >= rules.teamSize,
      );
      if (!bowledOnTheNight && !bothBowledInFull) return [];
      const [a, b] = [bowlMatch(left, turnouts[0], rules), bowlMatch(right, turnouts[1], rules)];
      return [{ week: number, date, lane, teams: [withPoints(a, b, rules), withPoints(b, a, rules)] }];
    }),
  );
}

/** By points won, then by pins with handicap. Teams level on both share a place. */
export function teamStandings(teamIds: string[], matches: MatchResult[], rules: LeagueRules): TeamStanding[] {
  const atStake = rules.gamesPerNight * rules.pointsPerGame + rules.pointsForTotal;
  const results = new Map(teamIds.map((teamId) => [teamId, [] as TeamResult[]]));
  for (const { teams } of matches) for (const result of teams) results.get(result.teamId)?.push(result);
  const table = [...results].map(([teamId, own]) => {
    const total = (field: "points" | "total" | "scratchTotal"): number => sum(own.map((result) => result[field]));
    return {
      teamId,
      matches: own.length,
      pointsWon: total("points"),
      pointsLost: own.length * atStake - total("points"),
      pins: total("total"),
      scratchPins: total("scratchTotal"),
    };
  });
  type Totals = (typeof table)[number];
  const compare = (a: Totals, b: Totals): number => b.pointsWon - a.pointsWon || b.pins - a.pins;
  let place = 1;
  return table.sort(compare).map((team, index) => {
    if (compare(table[place - 1] as Totals, team) !== 0) place = index + 1;
    return { ...team, place };
  });
}
