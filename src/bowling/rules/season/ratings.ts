// The average that a bowler takes into a night, and where it comes from.
import { adjustedBefore, averageOf, NO_PINFALL, type Pinfall, plusPinfall, plusScores } from "./averages.ts";
import { type ByLaws, type LeagueRules, rulesOn } from "./by-laws.ts";
import { addDays } from "./calendar.ts";
import { handicapAverage, handicapFor } from "./handicaps.ts";
import type { Member, Night } from "./season.ts";

export interface Rating {
  average: number;
  source: "season" | "entering" | "firstNight" | "vacancy";
  /** What the average was worked out from, where it was. */
  pinfall: Pinfall;
  /** The average, or as far below the entering one as the league lets it drop. */
  forHandicap: number;
  handicap: number;
}

export function ratingOf(
  average: number,
  source: Rating["source"],
  rules: LeagueRules,
  pinfall = NO_PINFALL,
  entering: number | null = null,
): Rating {
  const forHandicap = handicapAverage(average, entering, rules.handicap);
  return { average, source, pinfall, forHandicap, handicap: handicapFor(forHandicap, rules.handicap, rules.teamSize) };
}

/** The entering average until `establishGames` are bowled. A bowler without one uses whatever games they have. */
export function rate(earlier: Pinfall, { enteringAverage }: Member, rules: LeagueRules): Rating | null {
  const own = averageOf(earlier);
  if (own !== null && (earlier.games >= rules.establishGames || enteringAverage === null))
    return ratingOf(own, "season", rules, earlier, enteringAverage);
  return enteringAverage === null ? null : ratingOf(enteringAverage, "entering", rules, earlier);
}

function rateFirstNight(night: Night, rules: LeagueRules): Rating | null {
  const pinfall = plusScores(NO_PINFALL, night.teamScores ?? night.scores);
  const average = averageOf(pinfall);
  return average === null ? null : ratingOf(average, "firstNight", rules, pinfall);
}

export interface RatedNight {
  night: Night;
  /** What the member had bowled going in. */
  earlier: Pinfall;
  /** Null where there is no game at all. */
  rating: Rating | null;
}

export function rateNights(member: Member, byLaws: ByLaws): RatedNight[] {
  let bowled = NO_PINFALL;
  return member.nights.map((night) => {
    const rules = rulesOn(byLaws, night.contestDate);
    const earlier = plusPinfall(bowled, adjustedBefore(member.adjustments, night.averagedOn));
    bowled = plusScores(bowled, night.scores);
    return { night, earlier, rating: rate(earlier, member, rules) ?? rateFirstNight(night, rules) };
  });
}

const pinfallOf = (nights: Night[], counts: (night: Night) => boolean, start: Pinfall): Pinfall =>
  nights.reduce((pinfall, night) => (counts(night) ? plusScores(pinfall, night.scores) : pinfall), start);

/** What had entered the average before a date. */
export const pinfallBefore = ({ nights, adjustments }: Member, date: string): Pinfall =>
  pinfallOf(nights, ({ averagedOn }) => averagedOn < date, adjustedBefore(adjustments, date));

/** Counts the contests up to and including a date, whenever they were bowled. */
export const pinfallThrough = ({ nights, adjustments }: Member, date: string): Pinfall =>
  pinfallOf(nights, ({ contestDate }) => contestDate <= date, adjustedBefore(adjustments, addDays(date, 1)));
