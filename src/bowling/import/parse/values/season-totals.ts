// The pins and games that a row gives for a bowler's season so far.

import { faultInCell } from "../../../../platform/sheets/sheet.ts";
import { isBlank } from "../../../rules/scoring/marks.ts";
import { canBeBowled, type Pinfall } from "../../../rules/season/averages.ts";
import { columnAnswer } from "../findings.ts";
import type { Row } from "../rows/row.ts";
import { figureIn, type Highs, highsIn } from "./adjustment.ts";

export interface SeasonTotals extends Pinfall {
  highs: Highs;
  /** The last night that they count, in a table without scores. */
  date: string | undefined;
}

/** Undefined for a bowler who has none. */
export function readSeasonTotals(row: Row): SeasonTotals | undefined {
  if (faultInCell(row.cell("pins")) || faultInCell(row.cell("games"))) return undefined;
  const totals = { pins: figureIn(row, "pins"), games: figureIn(row, "games") };
  if (!canBeBowled(totals) || (totals.games > 0 && isBlank(row.cell("pins"))))
    return row.refuse(
      "pins",
      `${totals.pins} pins in ${totals.games} games are no season's totals. Correct them, unless the column has something else.`,
      columnAnswer("This column does not have the season's pins", row.place, "ignore", "pins"),
    );
  return totals.games > 0
    ? { ...totals, highs: highsIn(row), date: row.place.layout.shape === "totals" ? row.date("date") : undefined }
    : undefined;
}
