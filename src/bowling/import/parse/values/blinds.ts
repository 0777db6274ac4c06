// Games that a sheet fills with an absentee's score, and marks in another column or not at all.

import { answer } from "../../../../platform/sheets/sheet.ts";
import { readYesNo } from "../../../cells.ts";
import { sum } from "../../../rules/scoring/frames.ts";
import { isBlank, readStandIn } from "../../../rules/scoring/marks.ts";
import { PERFECT_GAME, teamScoreOf } from "../../../rules/scoring/series.ts";
import type { Column } from "../findings.ts";
import type { Row } from "../rows/row.ts";
import type { RowGames } from "./row-games.ts";

const isFlagged = (row: Row, column: Column): boolean =>
  !isBlank(row.cell(column)) &&
  !!row.value(column, (cell) => readYesNo(cell) ?? (readStandIn(cell) && true), "is not yes or no.");

/** Whether the row marks its bowler as absent from all of its games. */
export function isAway(row: Row): boolean {
  const { games, fields } = row.place.layout;
  const marks = (games.size > 0 ? [...games.values()] : [fields.score]).map((column) => readStandIn(row.cell(column)));
  const isBlind = readYesNo(row.cell("blind")) ?? !!readStandIn(row.cell("blind"));
  return isBlind || readYesNo(row.cell("present")) === false || marks.every((mark) => mark === "absentee");
}

function asBlinds(rowGames: RowGames, isBlind: boolean[]): RowGames {
  if (!isBlind.includes(true)) return rowGames;
  const { games, standIns, blindScores } = rowGames;
  return {
    ...rowGames,
    games: games.map((game, index) => (isBlind[index] ? null : game)),
    standIns: standIns.map((standIn, index) => standIn ?? (isBlind[index] ? "absentee" : undefined)),
    blindScores: blindScores.map((pins, index) => pins || (isBlind[index] && teamScoreOf(games[index] ?? null)) || 0),
  };
}

/**
 * The ways in which a total falls short by whole games. A bowler's blind score is the same all night, so only equal
 * games are tried together. Null stands for a way that does not show which of them are meant.
 */
function shortfallsOf(scores: (number | null)[], total: number): (boolean[] | null)[] {
  const missing = sum(scores.map((score) => score ?? 0)) - total;
  return [...new Set(scores)].flatMap((score) => {
    const equal = scores.map((each) => each === score);
    const [needed, count] = [missing / (score || Number.NaN), equal.filter(Boolean).length];
    return Number.isInteger(needed) && needed > 0 && needed <= count ? [needed === count ? equal : null] : [];
  });
}

/** Undefined after a fault. */
function withUnmarked(row: Row, rowGames: RowGames, areExpected: boolean | undefined): RowGames | undefined {
  const scores = rowGames.games.map((game) => (typeof game === "number" ? game : null));
  const isPlain = rowGames.games.every((game) => typeof game === "number" || !game);
  if (rowGames.total === undefined || !isPlain || row.place.layout.shape !== "series") return rowGames;
  const [blinds, another] =
    rowGames.total === 0 && scores.some(Boolean) ? [scores.map(Boolean)] : shortfallsOf(scores, rowGames.total);
  if (blinds === undefined) return rowGames;
  const mismatch = `the total is ${rowGames.total}, but the games add up to ${sum(scores.map((score) => score ?? 0))}.`;
  if (!areExpected)
    return row.refuse(
      "total",
      `${mismatch} Correct it, unless the total leaves out a blind score.`,
      answer("A game that its total leaves out is a blind score", "unmarkedBlinds", "true"),
    );
  if (!blinds || another !== undefined)
    return row.refuse(
      "total",
      `${mismatch} It could leave out more than one of them, so mark the blind score, as in a150.`,
    );
  return asBlinds(rowGames, blinds);
}

export function withoutBlinds(row: Row, rowGames: RowGames, unmarkedBlinds: boolean | undefined): RowGames {
  const { blinds } = row.place.layout;
  // The row's kind says what these hold, and only their faults are wanted here.
  isFlagged(row, "blind");
  row.yesOrNo("present");
  const flagged = asBlinds(
    rowGames,
    rowGames.games.map((_, index) => row.kind === "absentee" || isFlagged(row, blinds.get(index + 1))),
  );
  return withUnmarked(row, flagged, unmarkedBlinds) ?? flagged;
}

/** Each blind score counts for the team as it is written, and in no average. */
export function withBlindsAsWritten(row: Row, rowGames: RowGames): RowGames {
  const { games, standIns, blindScores } = rowGames;
  const tooHigh = blindScores.find((pins) => pins > PERFECT_GAME);
  if (tooHigh) row.refuse(undefined, `the blind score ${tooHigh} is not a bowling score (0 to 300).`);
  return {
    ...rowGames,
    games: blindScores.map((teamOnly, index) => (teamOnly ? { teamOnly } : (games[index] ?? null))),
    standIns: standIns.map((standIn, index) => (blindScores[index] ? undefined : standIn)),
    blindScores: blindScores.map(() => 0),
  };
}
