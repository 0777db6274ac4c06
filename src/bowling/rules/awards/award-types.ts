import { type Frame, type Mark, markOf, racksOf, sum } from "../scoring/frames.ts";
import { PERFECT_GAME, SERIES_GAMES } from "../scoring/series.ts";
import { eachGame, eachGameWithFrames, theThreeGames } from "./attempts.ts";
import {
  type AwardConditions,
  type AwardStrategy,
  allOf,
  isBounded,
  notMet,
  type Verdict,
  verdict,
  within,
} from "./criterion.ts";

function pinsWithin(what: string, pins: number, min: number | undefined, max: number | undefined): Verdict {
  const { met, reason } = within(what, pins, min, max);
  return { met, reason, pinsShort: min !== undefined && pins < min ? min - pins : undefined };
}

const game: AwardStrategy = {
  names: { en: "Game", es: "Partida", fr: "Partie", de: "Spiel" },
  needs: ["minScore", "maxScore"],
  judge: (series, _bowler, { minScore, maxScore }) =>
    eachGame(series, ({ score }) => pinsWithin("score", score, minScore, maxScore)),
};

const series: AwardStrategy = {
  names: { en: "Series", es: "Serie", fr: "Série", de: "Serie" },
  needs: ["minScore", "maxScore"],
  topScore: SERIES_GAMES * PERFECT_GAME,
  judge: (series, _bowler, { minScore, maxScore }) =>
    theThreeGames(series, (scores) => pinsWithin("total", sum(scores), minScore, maxScore)),
};

const triplicate: AwardStrategy = {
  names: { en: "Triplicate", es: "Triplicado", fr: "Triplé", de: "Drilling" },
  ignoresAverage: true,
  judge: (series) =>
    theThreeGames(series, ([a, b, c]) => ({
      ...(a === 0 && b === 0 && c === 0
        ? notMet("no pin fell in the three games")
        : verdict(a === b && b === c, `all three games are ${a}`, `${a}, ${b} and ${c} are not all equal`)),
      score: a,
    })),
};

function overAverage(score: number, games: number, average: number | null, { pinsOver = 0 }: AwardConditions): Verdict {
  if (average === null) return notMet("the bowler has no average yet");
  const over = score - games * average;
  const margin = `${score} is ${Math.abs(over)} ${over < 0 ? "under" : "over"} ${games > 1 ? `${games} × ` : ""}the average of ${average}`;
  if (over >= pinsOver) return { met: true, reason: margin };
  return { met: false, reason: `${margin}, short of ${pinsOver} over`, pinsShort: pinsOver - over };
}

const pinsOverAverageGame: AwardStrategy = {
  names: {
    en: "Pins over average, game",
    es: "Pinos sobre el promedio, partida",
    fr: "Quilles au-dessus de la moyenne, partie",
    de: "Pins über dem Schnitt, Spiel",
  },
  needs: ["pinsOver"],
  judge: (series, { average }, criterion) => eachGame(series, ({ score }) => overAverage(score, 1, average, criterion)),
};

const pinsOverAverageSeries: AwardStrategy = {
  names: {
    en: "Pins over average, series",
    es: "Pinos sobre el promedio, serie",
    fr: "Quilles au-dessus de la moyenne, série",
    de: "Pins über dem Schnitt, Serie",
  },
  needs: ["pinsOver"],
  topScore: SERIES_GAMES * PERFECT_GAME,
  judge: (series, { average }, criterion) =>
    theThreeGames(series, (scores) => overAverage(sum(scores), SERIES_GAMES, average, criterion)),
};

const stepladder: AwardStrategy = {
  names: { en: "Stepladder", es: "Escalera", fr: "Escalier", de: "Treppe" },
  judge: (series) =>
    theThreeGames(series, ([a, b, c]) =>
      verdict(
        b === a + 1 && c === b + 1,
        `${a}, ${b} and ${c} rise by one pin each`,
        `${a}, ${b} and ${c} do not rise by one pin each`,
      ),
    ),
};

/** The mark on every rack of pins, the tenth frame's bonus racks included. */
const marksOf = (frames: Frame[]): Mark[] => frames.flatMap(racksOf).map(markOf);

export function longestRunOfStrikes(frames: Frame[]): number {
  let run = 0;
  let longest = 0;
  for (const mark of marksOf(frames)) {
    run = mark === "strike" ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

const strikesInARow: AwardStrategy = {
  names: { en: "Strikes in a row", es: "Plenos seguidos", fr: "Abats consécutifs", de: "Strikes in Folge" },
  needs: ["strikes"],
  takes: ["minScore", "maxScore"],
  judge: (series, _bowler, { strikes, minScore, maxScore }) =>
    eachGameWithFrames(series, (frames, score) =>
      allOf([
        within("the run of strikes", longestRunOfStrikes(frames), strikes, undefined),
        ...(isBounded(minScore, maxScore) ? [within("score", score, minScore, maxScore)] : []),
      ]),
    ),
};

function everyFrame(frames: Frame[], wanted: string, marks: Mark[]): Verdict {
  const miss = frames.findIndex((frame) => !marks.includes(markOf(frame)));
  return verdict(miss < 0, `every frame is ${wanted}`, `frame ${miss + 1} is not ${wanted}`);
}

const cleanGame: AwardStrategy = {
  names: { en: "Clean game", es: "Partida limpia", fr: "Partie sans trou", de: "Spiel ohne offenen Frame" },
  judge: (series) =>
    eachGameWithFrames(series, (frames) => everyFrame(frames, "a strike or a spare", ["strike", "spare"])),
};

const allSpareGame: AwardStrategy = {
  names: { en: "All-spare game", es: "Partida de semiplenos", fr: "Partie de réserves", de: "Spiel nur mit Spares" },
  judge: (series) => eachGameWithFrames(series, (frames) => everyFrame(frames, "a spare", ["spare"])),
};

/** Strikes and spares that alternate to the last ball always make 200. */
const dutch200: AwardStrategy = {
  names: { en: "Dutch 200", es: "200 holandés", fr: "200 hollandais", de: "Holländische 200" },
  judge: (series) =>
    eachGameWithFrames(series, (frames) => {
      const alternate = marksOf(frames).every((mark, index, marks) => mark !== "open" && mark !== marks[index - 1]);
      return verdict(
        alternate,
        "strikes and spares alternate for 200",
        "strikes and spares do not alternate through the game",
      );
    }),
};

const TYPES = {
  game,
  series,
  triplicate,
  pinsOverAverageGame,
  pinsOverAverageSeries,
  stepladder,
  strikesInARow,
  cleanGame,
  allSpareGame,
  dutch200,
} satisfies Record<string, AwardStrategy>;

export type AwardType = keyof typeof TYPES;

export const AWARD_TYPES: Record<AwardType, AwardStrategy> = TYPES;
