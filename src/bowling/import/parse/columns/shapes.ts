// The kinds of table that a league keeps, and how to tell them apart by their columns.
import { HIGHS } from "../../../rules/season/carried.ts";
import type { Field } from "../../../rules/sheets/headings.ts";

const PERSON = ["name", "firstName", "middleName", "lastName", "suffix", "memberNumber", "team"] as const;
const BOWLER = [...PERSON, "birthDate", "gender", "enteringAverage", "average"] as const;
const NIGHT = [
  "date",
  "bowledOn",
  "week",
  "squad",
  "unopposed",
  "position",
  "blind",
  "present",
  "total",
  "handicap",
] as const;
const LISTING = [
  "from",
  "until",
  "division",
  "teamNumber",
  "teamDivision",
  "withdrawnFrom",
  "phone",
  "email",
  "captain",
] as const;
const TOTALS = ["pins", "games"] as const;
const FIGURES = [...TOTALS, "handicapPins", "points", "pointsLost", "pointsUnearned"] as const;
export const RULING_FIELDS = ["forfeitReason", "forfeitedGames", "overridePoints", "overrideReason"] as const;

/** What each row is, and the columns that then mean something. */
export const SHAPES = {
  series: [...BOWLER, ...NIGHT, ...TOTALS, ...RULING_FIELDS],
  game: [...BOWLER, ...NIGHT, "game", "score", "frames"],
  roster: [...BOWLER, ...LISTING],
  totals: [...BOWLER, ...LISTING, ...TOTALS, ...HIGHS, "date"],
  schedule: ["week", "date", "lane", "team1", "team2", "kind", "startsPart", "postponedTo"],
  adjustments: [...PERSON, ...FIGURES, ...HIGHS, "date", "reason", "carried"],
} as const satisfies Record<string, readonly Field[]>;

export type Shape = keyof typeof SHAPES;

export const holdsScores = (shape: Shape | undefined): boolean => shape === "series" || shape === "game";

export const listsBowlers = (shape: Shape | undefined): boolean => shape === "roster" || shape === "totals";

/** Undefined for a row that heads no table. `has` tells whether any of some columns is there. */
export function shapeOf(
  has: (...fields: Field[]) => boolean,
  {
    hasGames,
    hasBalls,
    isOneBowler,
    isScoreChosen,
  }: Record<"hasGames" | "hasBalls" | "isOneBowler" | "isScoreChosen", boolean>,
): Shape | undefined {
  const hasScore = hasBalls || has("score", "frames") || (has("game") && has("total"));
  const namesBowler = has("name", "lastName", "firstName", "memberNumber") || (isOneBowler && (hasGames || hasScore));
  if (!namesBowler && !has("team")) return has("team1") && has("team2") && has("date", "week") ? "schedule" : undefined;

  const isGameByGame = hasGames || hasBalls || has("game", "frames");
  if (!isGameByGame && has("reason") && has(...FIGURES)) return "adjustments";
  if (!namesBowler) return undefined;
  if (hasGames) return "series";
  if (isScoreChosen) return "game";
  // Beside a season's pins and games, "Frames" is a count too.
  const isDetailed = hasBalls || has("game") || (has("frames") && has("date"));
  if (!isDetailed && has("pins") && has("games")) return has("finalAverage") ? "roster" : "totals";
  // A table of averages may have a "Pins" column too.
  if (has("average", "enteringAverage", "finalAverage") && !has("date", "bowledOn", "week", "game")) return "roster";
  return hasScore ? "game" : "roster";
}
