// Games that a sheet fills with an absentee's score, and marks in another column or not at all.
import { sum } from "../../rules/scoring/frames.ts";
import { isBlank, readStandIn } from "../../rules/scoring/marks.ts";
import { teamScoreOf } from "../../rules/scoring/series.ts";
import { readYesNo } from "./cells.ts";
import type { Outing } from "./outing.ts";
import type { Column, Row } from "./row.ts";

const isFlagged = (row: Row, column: Column): boolean =>
  !isBlank(row.cell(column)) &&
  !!row.value(column, (cell) => readYesNo(cell) ?? (readStandIn(cell) && true), "is not yes or no.");

function asBlinds(outing: Outing, isBlind: boolean[]): Outing {
  if (!isBlind.includes(true)) return outing;
  const { games, standIns, blindPins } = outing;
  return {
    ...outing,
    games: games.map((game, index) => (isBlind[index] ? null : game)),
    standIns: standIns.map((standIn, index) => standIn ?? (isBlind[index] ? "absentee" : undefined)),
    blindPins: blindPins + sum(games.map((game, index) => (isBlind[index] && teamScoreOf(game ?? null)) || 0)),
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
function withUnmarked(row: Row, outing: Outing, areExpected: boolean | undefined): Outing | undefined {
  const scores = outing.games.map((game) => (typeof game === "number" ? game : null));
  const isPlain = outing.games.every((game) => typeof game === "number" || !game);
  if (outing.total === undefined || !isPlain || row.place.layout.shape !== "series") return outing;
  const [blinds, another] =
    outing.total === 0 && scores.some(Boolean) ? [scores.map(Boolean)] : shortfallsOf(scores, outing.total);
  if (blinds === undefined) return outing;
  const mismatch = `the total is ${outing.total}, but the games add up to ${sum(scores.map((score) => score ?? 0))}.`;
  if (!areExpected)
    return row.refuse(
      "total",
      `${mismatch} If a game that the total leaves out is a blind score, say so (unmarkedBlinds=true).`,
    );
  if (!blinds || another !== undefined)
    return row.refuse(
      "total",
      `${mismatch} It could leave out more than one of them, so mark the blind score, as in a150.`,
    );
  const games = blinds.flatMap((isBlind, index) => (isBlind ? [index + 1] : []));
  row.warn("total", `this leaves out game ${games.join(" and ")}, which is taken as a blind score.`);
  return asBlinds(outing, blinds);
}

export function withoutBlinds(row: Row, outing: Outing, unmarkedBlinds: boolean | undefined): Outing {
  const { blinds } = row.place.layout;
  const isAway = isFlagged(row, "blind");
  const flagged = asBlinds(
    outing,
    outing.games.map((_, index) => isAway || isFlagged(row, blinds.get(index + 1))),
  );
  return withUnmarked(row, flagged, unmarkedBlinds) ?? flagged;
}
