// A league's own rules, and how they change during a season.

import { type Gender, PERFECT_GAME } from "../scoring/series.ts";
import type { HandicapRule } from "./handicaps.ts";
import type { When } from "./timeline.ts";
import { amend, inForce, isSame } from "./timeline.ts";

export const MAX_TEAM_SIZE = 10;

/** What a team with nobody to bowl against gets. */
export const WALKOVERS = ["given", "earned", "none"] as const;
export const BOTH_ABSENT = ["team", "split", "none"] as const;
/** What a bowler must do for a position's points when nobody bowls opposite. With `contest`, the absentee may win them. */
export const AGAINST_ABSENTEE = ["contest", "beat", "earned", "given"] as const;
export const PRE_BOWL_TIMES = ["whenBowled", "inOwnWeek"] as const;
export const ABSENTEE_TIE_BREAKS = ["lowestAverage", "rosterOrder"] as const;
export const ROLL_OFF_DECIDERS = ["points", "pins"] as const;
export const DIVISIONS = ["none", "gender", "own"] as const;

export const PRIZE_LIST_IDS = [
  "highAverage",
  "scratchSeries",
  "scratchGame",
  "handicapSeries",
  "handicapGame",
  "mostImproved",
  "teamAverage",
  "teamScratchSeries",
  "teamScratchGame",
  "teamHandicapSeries",
  "teamHandicapGame",
  "teamMostImproved",
] as const;
export type PrizeListId = (typeof PRIZE_LIST_IDS)[number];

/** A fraction of the league's games. */
export interface Share {
  games: number;
  outOf: number;
}

interface MatchPlay {
  pointsPerGame: number;
  pointsForTotal: number;
  bothAbsent?: (typeof BOTH_ABSENT)[number];
  againstAbsentee?: (typeof AGAINST_ABSENTEE)[number];
  /** Those who bowl take the first positions, so that everyone below an absent regular moves up. */
  moveUp?: boolean;
}

export interface PrizeRules {
  /** In the order in which they are given out. */
  lists?: PrizeListId[];
  length?: number;
  divisions?: (typeof DIVISIONS)[number];
  withoutSubstitutes?: boolean;
  /** The share of the league's games that a bowler must have bowled. */
  gamesNeeded?: Share;
  /** The same, for the prizes that go by averages alone. */
  gamesForAverage?: Share | null;
  onePerBowler?: boolean;
}

export interface LeagueRules {
  programId: string;
  /** The program with the league's own awards, which count beside the main program's. */
  ownProgramId: string | null;
  noTap: boolean;
  establishGames: number;
  /** The games that a final average needs to become next season's entering average. Null means `establishGames`. */
  carryOverGames: number | null;
  /** When a pre-bowl enters its bowler's average. */
  preBowlsCount: (typeof PRE_BOWL_TIMES)[number];
  handicap: HandicapRule | null;
  teamSize: number;
  legalLineup: number;
  gamesPerNight: number;
  /** The games that make a high series. Null means `gamesPerNight`. */
  seriesGames: number | null;
  absenteePenalty: number;
  /** In place of `absenteePenalty`. */
  absenteePercent: number | null;
  /** Decides between absent regulars who have bowled equally many games. */
  absenteeTieBreak: (typeof ABSENTEE_TIE_BREAKS)[number];
  vacancyScore: number;
  /** The first that fits a vacancy takes the place of `vacancyScore`. */
  vacancies: { score: number; teamId?: string; gender?: Gender }[];
  pointsPerGame: number;
  pointsForTotal: number;
  matchPlay: MatchPlay | null;
  petersonPins: number | null;
  againstForfeit: (typeof WALKOVERS)[number];
  /** Where the forfeit is declared for a game that both teams bowled. Null is `againstForfeit`. */
  againstLateForfeit: (typeof WALKOVERS)[number] | null;
  onBye: (typeof WALKOVERS)[number];
  /** To earn a point, each bowler may be this far below their average. */
  earningMargin: number;
  rollOffBy: (typeof ROLL_OFF_DECIDERS)[number];
  prizes: PrizeRules;
}

/**
 * A stored league has only the rules that were set, so none of these defaults may ever change. A new league also gets
 * `ruleBook`.
 */
export const DEFAULT_RULES: LeagueRules = {
  programId: "standard",
  ownProgramId: null,
  noTap: false,
  establishGames: 12,
  carryOverGames: null,
  preBowlsCount: "whenBowled",
  handicap: null,
  teamSize: 4,
  legalLineup: 1,
  gamesPerNight: 3,
  seriesGames: null,
  absenteePenalty: 10,
  absenteePercent: null,
  absenteeTieBreak: "lowestAverage",
  vacancyScore: 120,
  vacancies: [],
  pointsPerGame: 1,
  pointsForTotal: 1,
  matchPlay: null,
  petersonPins: null,
  againstForfeit: "given",
  againstLateForfeit: null,
  onBye: "none",
  earningMargin: 10,
  rollOffBy: "points",
  prizes: {},
};

/** 3 of 5, 2 of 3 or 4, and 1 of 2. */
export const usualLegalLineup = (teamSize: number): number => Math.ceil(teamSize / 2);

/** The defaults for a new league, where they differ from `DEFAULT_RULES`. */
export const ruleBook = ({ teamSize, prizes }: Pick<LeagueRules, "teamSize" | "prizes">) =>
  ({
    legalLineup: usualLegalLineup(teamSize),
    againstForfeit: "earned",
    againstLateForfeit: "given",
    onBye: "earned",
    prizes: { ...prizes, ...(!prizes.gamesNeeded && { gamesForAverage: { games: 2, outOf: 3 } }) },
  }) as const satisfies Partial<LeagueRules>;

/** What a new league stores, given the rules that its secretary has set. */
export function withRuleBook(given: Partial<LeagueRules>): Partial<LeagueRules> {
  const usual = ruleBook({ ...DEFAULT_RULES, ...given });
  return { ...usual, ...given, prizes: { ...usual.prizes, ...given.prizes } };
}

export const programsIn = ({ programId, ownProgramId }: LeagueRules): string[] =>
  ownProgramId ? [programId, ownProgramId] : [programId];

/** Rules that were set from a date on or, with null, for the whole season. */
export interface Amendment {
  from: string | null;
  rules: Partial<LeagueRules>;
  /** As a `Stretch` has them. */
  fields?: string[];
}

/** The whole of the rules in each stretch of the season, in order. The first is from null. */
export type ByLaws = { from: string | null; rules: LeagueRules }[];

export function byLawsOf(amendments: Amendment[]): ByLaws {
  let rules = DEFAULT_RULES;
  return amendments.map(({ from, rules: changed }) => {
    rules = { ...rules, ...changed };
    return { from, rules };
  });
}

export const rulesOn = (byLaws: ByLaws, date: string): LeagueRules => inForce(byLaws, date)?.rules ?? DEFAULT_RULES;

/** Each amendment lists the rules that differ from those before it. The first also keeps those that it had. */
export function amendRules(
  amendments: Amendment[],
  when: When,
  edit: (rules: LeagueRules) => LeagueRules,
  fields: string[] = [],
): Amendment[] {
  const timeline = byLawsOf(amendments).map(({ rules }, index) => ({
    ...(amendments[index] as Amendment),
    value: rules,
  }));
  return amend(timeline, when, edit, { fields }).map(({ from, value, fields: set }, index, all) => {
    const [earlier, kept] = [all[index - 1]?.value ?? DEFAULT_RULES, (index === 0 && amendments[0]?.rules) || {}];
    const isListed = ([rule, set]: [string, unknown]): boolean =>
      rule in kept || !isSame(set, earlier[rule as keyof LeagueRules]);
    return { from, rules: Object.fromEntries(Object.entries(value).filter(isListed)), ...(set && { fields: set }) };
  });
}

/** What makes no sense in a league's rules as a whole. */
export function rulesFaults({ handicap, prizes }: LeagueRules): { field: string; message: string }[] {
  const faults = [];
  if (handicap && handicap.method !== "team" && handicap.base > PERFECT_GAME)
    faults.push({ field: "handicap.base", message: `must be from 0 to ${PERFECT_GAME}` });
  for (const field of ["gamesNeeded", "gamesForAverage"] as const)
    if (prizes[field] && prizes[field].games > prizes[field].outOf)
      faults.push({ field: `prizes.${field}`, message: "is more than all of the games" });
  return faults;
}
