import { sum } from "../scoring/frames.ts";
import { bowled, SERIES_GAMES, threeGames } from "../scoring/series.ts";
import { averageOf, handicapFor } from "./averages.ts";
import { type LeagueRules, type Member, pinfallOf, type RatedNight, rateNights, workingAverage } from "./season.ts";

export interface Statistics {
  games: number;
  pins: number;
  average: number | null;
  /** For the next night. */
  handicap: number | null;
  highGame: number | null;
  highSeries: number | null;
  highHandicapGame: number | null;
  highHandicapSeries: number | null;
  /** Pins gained on the entering average, or else on the first established one. Null until established. */
  improvement: number | null;
}

const highest = (scores: number[]): number | null =>
  scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : null;

function highs(
  nights: RatedNight[],
  handicapOf: (night: RatedNight) => number,
): [game: number | null, series: number | null] {
  const games = nights.flatMap((night) => bowled(night.scores).map((score) => score + handicapOf(night)));
  const series = nights.flatMap((night) => {
    const three = threeGames(night.scores);
    return three ? [sum(three) + SERIES_GAMES * handicapOf(night)] : [];
  });
  return [highest(games), highest(series)];
}

/** A member's figures, counting the contests up to and including `through`. */
export function statisticsOf(member: Member, rules: LeagueRules, through: string): Statistics {
  const nights = rateNights(member, rules).filter(({ contestDate }) => contestDate <= through);
  const pinfall = pinfallOf(nights);
  const average = averageOf(pinfall);
  const next = workingAverage(pinfall, member, rules);
  const [highGame, highSeries] = highs(nights, () => 0);
  const [highHandicapGame, highHandicapSeries] = highs(nights, ({ handicap }) => handicap);

  const established = nights.find((night) => night.pinfall.games >= Math.max(1, rules.establishGames));
  const start = established && (member.enteringAverage ?? averageOf(established.pinfall));
  const improvement = average === null || start == null ? null : average - start;
  return {
    ...pinfall,
    average,
    handicap: next === null ? null : handicapFor(next, rules.handicap),
    highGame,
    highSeries,
    highHandicapGame,
    highHandicapSeries,
    improvement,
  };
}
