// The facts of one league's season, from which its matches, standings and lists follow.

import type { Gender, Scores } from "../scoring/series.ts";
import type { BowlerAdjustment } from "./averages.ts";
import type { ByLaws } from "./by-laws.ts";
import type { Adjustment } from "./carried.ts";
import type { TeamAssignment } from "./roster.ts";
import type { Week } from "./schedule.ts";

export interface Night {
  contestDate: string;
  bowledOn: string;
  /** When it enters the average. */
  averagedOn: string;
  squad: number;
  unopposed: boolean;
  /** The team bowled for, where that is not simply the member's own. */
  teamId: string | null;
  scores: Scores;
  /** With the games that count for the team alone, where there are any. */
  teamScores?: Scores;
}

/** One member's season in one league, with the nights in the order in which they enter the average. */
export interface Member {
  bowlerId: string;
  /** The members are sorted by it. */
  rosterOrder: string;
  name: string;
  /** Known only where prizes go by it. */
  gender: Gender | null;
  division: string | null;
  enteringAverage: number | null;
  assignments: TeamAssignment[];
  nights: Night[];
  /** As `netAdjustments` gives them. */
  adjustments: BowlerAdjustment[];
  carried: Adjustment[];
}

export interface TeamAdjustment extends Adjustment {
  /** Added to the pins with handicap alone. */
  handicapPins: number;
  points: number;
  pointsLost: number;
  pointsUnearned: number;
}

export interface Team {
  id: string;
  name: string;
  number: number;
  division: string | null;
  /** From this date on, its opponents have a bye. */
  withdrawnFrom: string | null;
  adjustments: TeamAdjustment[];
}

/** What the secretary has said of one team's match. The rules fill in the rest. */
export interface Lineup {
  /** For each game, a bowler's id, one of `VACANCIES` or null in each position. The last row goes on for later games. */
  positions: (string | null)[][];
  /** Bowlers whose absent scores are used first. */
  absentees: string[];
  /** A forfeit of every game, unless it lists some. */
  forfeit: { reason: string; games?: number[] } | null;
  override: { points: number; reason: string } | null;
}

export const NO_LINEUP: Lineup = { positions: [], absentees: [], forfeit: null, override: null };

export const saysNothing = ({ positions, absentees, forfeit, override }: Lineup): boolean =>
  !positions.flat().some(Boolean) && absentees.length === 0 && !forfeit && !override;

/** A lineup goes with its night, as the series do, whatever becomes of the schedule. */
export const lineupId = (teamId: string, date: string, squad: number | null): string =>
  `${teamId}.${date}.${squad ?? 1}`;

export interface Season {
  byLaws: ByLaws;
  teams: Team[];
  weeks: Week[];
  members: Member[];
  lineups: ReadonlyMap<string, Lineup>;
  /** The last night that the league is known to have bowled, by `nightsBowled`. */
  bowledThrough: string | null;
  /** Carried totals stand for the weeks up to this date. */
  carriedThrough: string | null;
  /** Today's date in the league's time zone. */
  today: string;
}

export const isInLeague = ({ withdrawnFrom }: Pick<Team, "withdrawnFrom">, date: string): boolean =>
  withdrawnFrom === null || date < withdrawnFrom;

export const isCarriedOn = ({ carriedThrough }: Season, date: string): boolean =>
  carriedThrough !== null && date <= carriedThrough;
