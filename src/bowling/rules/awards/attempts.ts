// The three things that an award type can look at: each game, each game's frames, or the series.

import { type Frame, sum } from "../scoring/frames.ts";
import { type Game, type Series, scoresOf, threeGames } from "../scoring/series.ts";
import { type Attempt, notMet, type Verdict } from "./criterion.ts";

export function eachGame({ games }: Series, judge: (game: Game) => Verdict): Attempt[] {
  const attempts: Attempt[] = [];
  for (const [index, game] of games.entries()) {
    if (!game) continue;
    const { met, reason, pinsShort } = judge(game);
    attempts.push({ game: index + 1, score: game.score, met, reason, pinsShort });
  }
  return attempts;
}

export const eachGameWithFrames = (series: Series, judge: (frames: Frame[], score: number) => Verdict): Attempt[] =>
  eachGame(series, ({ frames, score }) => (frames ? judge(frames, score) : notMet("it was not recorded ball by ball")));

/** The award's score is the three games' total, unless the verdict gives another. */
export function theThreeGames(
  { games }: Series,
  judge: (scores: [number, number, number]) => Verdict & { score?: number },
): Attempt[] {
  const scores = threeGames(scoresOf(games));
  if (!scores) return [{ game: null, score: 0, met: false, reason: "games 1 to 3 were not all bowled" }];
  const { met, reason, pinsShort, score = sum(scores) } = judge(scores);
  return [{ game: null, score, met, reason, pinsShort }];
}
