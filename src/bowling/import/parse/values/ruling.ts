// What a team's own row among the scores says that the secretary has ruled: a forfeit, or the match's points.

import { inRange, readWhole } from "../../../cells.ts";
import { isBlank } from "../../../rules/scoring/marks.ts";
import { MAX_GAMES } from "../../../rules/scoring/series.ts";
import type { Lineup } from "../../../rules/season/season.ts";
import { RULING_FIELDS } from "../columns/shapes.ts";
import type { Row } from "../rows/row.ts";
import { figureIn, MAX_REASON_LENGTH } from "./adjustment.ts";

export type Ruling = Partial<Pick<Lineup, "forfeit" | "override">>;

export const hasRuling = (row: Row): boolean => RULING_FIELDS.some((field) => !isBlank(row.cell(field)));

function readGameNumbers(cell: string): number[] | undefined {
  const games = cell.split(/[ ,;&]+/, MAX_GAMES + 1).map((word) => inRange(readWhole(word), 1, MAX_GAMES));
  return games.length <= MAX_GAMES && games.every((game) => game !== undefined) ? [...new Set(games)] : undefined;
}

function reasonIn(row: Row, field: "forfeitReason" | "overrideReason", heading: string): string {
  if (!row.cell(field)) row.refuse(field, `the reason is missing. Give it under "${heading}".`);
  return row.text(field, MAX_REASON_LENGTH) ?? row.cell(field).slice(0, MAX_REASON_LENGTH);
}

export function readRuling(row: Row): Ruling {
  const ruling: Ruling = {};
  const games = row.value("forfeitedGames", readGameNumbers, "is not a list of games, such as 1 2.");
  if (games || row.cell("forfeitReason"))
    ruling.forfeit = { reason: reasonIn(row, "forfeitReason", "Forfeit reason"), ...(games && { games }) };
  if (row.cell("overridePoints") || row.cell("overrideReason")) {
    const points = figureIn(row, "points", "overridePoints");
    if (points < 0 || isBlank(row.cell("overridePoints")))
      row.refuse("overridePoints", 'give the points, from 0, under "Override points".');
    ruling.override = { points, reason: reasonIn(row, "overrideReason", "Override reason") };
  }
  return ruling;
}
