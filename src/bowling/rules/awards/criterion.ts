import type { Bowler, Gender, Series } from "../scoring/series.ts";

export const FREQUENCIES = ["everyTime", "oncePerSeason", "oncePerLifetime"] as const;

export const THRESHOLDS = ["minScore", "maxScore", "pinsOver", "strikes"] as const;
type Threshold = (typeof THRESHOLDS)[number];

export const LANGUAGES = ["en", "es", "fr", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a criterion asks for, whatever its type. Every bound is inclusive. */
export interface AwardConditions extends Partial<Record<Threshold, number>> {
  code: string;
  name: string;
  minAverage?: number;
  maxAverage?: number;
  minAge?: number;
  maxAge?: number;
  gender?: Gender;
  opposedOnly?: boolean;
  frequency?: (typeof FREQUENCIES)[number];
  /** Criteria of one group are tiers, highest first. */
  group?: string;
  /** Set on any of a group's tiers: a bowler who has won one can win only higher ones that season. */
  progressive?: boolean;
}

/** A decision with its reason, so that an explanation can never disagree with what was decided. */
export interface Verdict {
  met: boolean;
  reason: string;
  /** How many more pins were needed, if that is the only reason that it was not met. */
  pinsShort?: number;
}

/** The verdict on one game, or on the series if `game` is null. Each attempt that is met earns an award. */
export interface Attempt extends Verdict {
  game: number | null;
  score: number;
}

export interface AwardStrategy {
  names: Record<Language, string>;
  /** A criterion of this type must have at least one of these fields. */
  needs?: readonly Threshold[];
  /** It may also have these fields. */
  takes?: readonly Threshold[];
  /** The most that `minScore` and `maxScore` can mean, where that is not one perfect game. */
  topScore?: number;
  /** A criterion of this type may not have `minAverage` or `maxAverage`. */
  ignoresAverage?: true;
  judge(series: Series, bowler: Bowler, criterion: AwardConditions): Attempt[];
}

export const verdict = (met: boolean, because: string, becauseNot: string): Verdict => ({
  met,
  reason: met ? because : becauseNot,
});

export const notMet = (reason: string): Verdict => ({ met: false, reason });

/** Met when all are. Its reason is every reason, or else the reasons for failing. */
export function allOf(verdicts: Verdict[]): Verdict {
  const failed = verdicts.filter(({ met }) => !met);
  return {
    met: failed.length === 0,
    reason: (failed.length > 0 ? failed : verdicts).map(({ reason }) => reason).join(", and "),
  };
}

export function within(what: string, value: number, min: number | undefined, max: number | undefined): Verdict {
  if (min !== undefined && value < min) return notMet(`${what} ${value} is below the minimum of ${min}`);
  if (max !== undefined && value > max) return notMet(`${what} ${value} is above the limit of ${max}`);
  const bounds = max === undefined ? `at least ${min}` : min === undefined ? `at most ${max}` : `from ${min} to ${max}`;
  return { met: true, reason: `${what} ${value} is ${bounds}` };
}

export const isBounded = (min: number | undefined, max: number | undefined): boolean =>
  min !== undefined || max !== undefined;
