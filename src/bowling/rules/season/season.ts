import type { Scores } from "../scoring/series.ts";
import {
  averageGoingIn,
  averageOf,
  type HandicapRule,
  handicapFor,
  NO_PINFALL,
  type Pinfall,
  plusScores,
} from "./averages.ts";

export interface LeagueRules {
  establishGames: number;
  handicap: HandicapRule | null;
  teamSize: number;
  gamesPerNight: number;
  absenteePenalty: number;
  vacancyScore: number;
  pointsPerGame: number;
  pointsForTotal: number;
}

/** A time on one team, or on none, from a date until the next assignment. */
export interface TeamAssignment {
  teamId: string | null;
  from: string | null;
}

export interface Night {
  contestDate: string;
  bowledOn: string;
  /** The team bowled for, where that is not simply the member's own. */
  teamId: string | null;
  scores: Scores;
}

/** One member's season in one league, with the nights in bowling order. */
export interface Member {
  bowlerId: string;
  name: string;
  enteringAverage: number | null;
  assignments: TeamAssignment[];
  nights: Night[];
}

export const teamOn = (assignments: TeamAssignment[], date: string): string | null =>
  assignments.findLast(({ from }) => from === null || from <= date)?.teamId ?? null;

export const currentTeam = (assignments: TeamAssignment[]): string | null => assignments.at(-1)?.teamId ?? null;

/** Without a date, the member was always on this team: a correction rather than a move. */
export const joinTeam = (
  assignments: TeamAssignment[],
  teamId: string | null,
  from: string | null,
): TeamAssignment[] => [
  ...assignments.filter((assignment) => from !== null && (assignment.from === null || assignment.from < from)),
  { teamId, from },
];

export const pinfallOf = (nights: Night[]): Pinfall =>
  nights.reduce((pinfall, { scores }) => plusScores(pinfall, scores), NO_PINFALL);

/** For handicaps and absences, a bowler with no average yet uses whatever games they have. */
export const workingAverage = (earlier: Pinfall, member: Member, rules: LeagueRules): number | null =>
  averageGoingIn(earlier, rules.establishGames, member.enteringAverage) ?? averageOf(earlier);

export interface RatedNight extends Night {
  /** The working average going in or, on a first night without one, that night's. Null where there is no game at all. */
  average: number | null;
  handicap: number;
  /** With this night counted. */
  pinfall: Pinfall;
}

export function rateNights(member: Member, rules: LeagueRules): RatedNight[] {
  let pinfall = NO_PINFALL;
  return member.nights.map((night) => {
    const before = pinfall;
    pinfall = plusScores(before, night.scores);
    const average = workingAverage(before, member, rules) ?? averageOf(pinfall);
    return { ...night, average, handicap: average === null ? 0 : handicapFor(average, rules.handicap), pinfall };
  });
}
