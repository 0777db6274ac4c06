// The kinds of table that a league keeps, and how to tell them apart by their columns.
import type { Field } from "./headings.ts";

const PERSON = ["name", "firstName", "middleName", "lastName", "suffix", "memberNumber", "team"] as const;
const DETAILS = ["birthDate", "gender", "enteringAverage", "average"] as const;
const NIGHT = ["contestDate", "bowledOn", "week", "squad", "unopposed"] as const;
const SCORES = ["gameNumber", "score", "frames", "total", "handicap"] as const;
const BOWLER = [...PERSON, ...DETAILS, ...NIGHT, ...SCORES] as const;
const FIGURES = ["pins", "gameCount", "handicapPins", "points", "pointsLost"] as const;
export const RULING_FIELDS = ["forfeitReason", "forfeitedGames", "overridePoints", "overrideReason"] as const;

/** What each row is, and the columns that then mean something. */
export const SHAPES = {
  series: [...BOWLER, "position", ...RULING_FIELDS],
  game: [...BOWLER, "position"],
  roster: [...BOWLER, "from", "until", "division", "teamNumber", "teamDivision", "withdrawnFrom", "finalAverage"],
  schedule: ["week", "contestDate", "lane", "firstSide", "secondSide", "kind", "startsPart", "postponedTo"],
  adjustments: [...PERSON, ...FIGURES, "contestDate", "reason"],
} as const satisfies Record<string, readonly Field[]>;

export type Shape = keyof typeof SHAPES;

/** Undefined for a row that heads no table. `has` tells whether any of some columns is there. */
export function shapeOf(has: (...fields: Field[]) => boolean, hasGames: boolean, hasBalls: boolean): Shape | undefined {
  const namesBowler = has("name", "lastName", "firstName", "memberNumber");
  if (!namesBowler && !has("team"))
    return has("firstSide") && has("secondSide") && has("contestDate", "week") ? "schedule" : undefined;

  const isGameByGame = hasGames || hasBalls || has("gameNumber", "frames");
  if (!isGameByGame && has("reason") && has(...FIGURES)) return "adjustments";
  if (!namesBowler) return undefined;
  if (hasGames) return "series";
  // A table of averages has a "Pins" column too.
  if (has("average", "enteringAverage", "finalAverage") && !has("contestDate", "bowledOn", "week", "gameNumber"))
    return "roster";
  if (!isGameByGame && has("pins") && has("gameCount")) return "adjustments";
  return hasBalls || has("score", "frames") || (has("gameNumber") && has("total")) ? "game" : "roster";
}
