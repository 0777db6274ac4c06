import { sum } from "../scoring/frames.ts";

export interface HandicapRule {
  base: number;
  percent: number;
  /** `bowler` by default. */
  method?: HandicapMethod;
  /** The most handicap for a bowler or, with a team handicap, for the team. */
  cap?: number;
  /** An average counts as at most this far below the entering one. */
  dropLimit?: number;
  /** An average above the base has pins taken away. */
  negative?: boolean;
}

/** The averages on the two sides of a contest: whole lineups, or one position. */
interface Facing {
  own: number[];
  opposing: number[];
  teamSize: number;
}

interface Method {
  /** The handicap is the side's as a whole, rather than each bowler's. */
  isShared: boolean;
  /** The pins that the averages are measured against. */
  mark(base: number, facing: Facing): number;
  /** Completes "90% of …". */
  inWords(base: number): string;
}

export const HANDICAP_METHODS = {
  bowler: {
    isShared: false,
    mark: (base) => base,
    inWords: (base) => `the difference between each bowler's average and ${base}`,
  },
  team: {
    isShared: true,
    mark: (base, { own, teamSize }) => (base * own.length) / teamSize,
    inWords: (base) => `the difference between the lineup's averages, added up, and ${base}`,
  },
  difference: {
    isShared: true,
    mark: (_base, { own, opposing }) => Math.max(sum(own), sum(opposing)),
    inWords: () => "the difference between the two lineups' averages, for the lower team",
  },
} as const satisfies Record<string, Method>;

type HandicapMethod = keyof typeof HANDICAP_METHODS;

export const methodOf = (rule: HandicapRule | null): Method => HANDICAP_METHODS[rule?.method ?? "bowler"];

/** What a side gets in one game. Multiplying before dividing keeps it in whole numbers. */
export function pinsFor(facing: Facing, rule: HandicapRule): number {
  const pins = Math.trunc((rule.percent * (methodOf(rule).mark(rule.base, facing) - sum(facing.own))) / 100);
  // Adding 0 turns -0 into 0.
  return Math.min(rule.cap ?? Infinity, rule.negative ? pins : Math.max(0, pins)) + 0;
}

/** Pins added to each of a bowler's games. Where matches have a team handicap, this one is for the prize lists. */
export const handicapFor = (average: number, rule: HandicapRule | null, teamSize = 1): number =>
  rule ? pinsFor({ own: [average], opposing: [rule.base], teamSize }, rule) : 0;

export const handicapAverage = (average: number, entering: number | null, rule: HandicapRule | null): number =>
  entering === null || rule?.dropLimit === undefined ? average : Math.max(average, entering - rule.dropLimit);
