// What a row says is to be added to a bowler's or a team's season.

import { Adjustment, MAX_HIGH } from "../../../adjustments/adjustments.schemas.ts";
import { inRange, readSigned, readYesNo } from "../../../cells.ts";
import { HIGHS, type High } from "../../../rules/season/carried.ts";
import type { Field } from "../../../rules/sheets/headings.ts";
import type { Row } from "../rows/row.ts";

export const FIGURES = ["pins", "games", "handicapPins", "points", "pointsLost", "pointsUnearned"] as const;

export type Figure = (typeof FIGURES)[number];

export type Highs = Partial<Record<High, number>>;

export interface FileAdjustment extends Record<Figure, number>, Highs {
  /** Undefined where the file does not say. */
  carried: boolean | undefined;
  date: string | undefined;
  reason: string;
}

export const MAX_REASON_LENGTH = 200;

/** Within the range that the API gives that figure. A blank is 0. */
export function figureIn(row: Row, figure: Figure, column: Field = figure): number {
  const { maximum = 0, multipleOf = 1 } = Adjustment.properties[figure] as { maximum?: number; multipleOf?: number };
  function read(cell: string): number | undefined {
    const value = inRange(readSigned(cell), -maximum, maximum);
    return value !== undefined && value % multipleOf === 0 ? value : undefined;
  }
  const limit = maximum.toLocaleString("en");
  const kind = multipleOf < 1 ? "whole or half" : "whole";
  return row.value(column, read, `is not a ${kind} number from -${limit} to ${limit}.`) ?? 0;
}

/** 0 is none. */
export const highsIn = (row: Row): Highs =>
  Object.fromEntries(
    HIGHS.flatMap((high) => {
      const pins = row.value(high, (cell) => inRange(readSigned(cell), 0, MAX_HIGH), "is not a high score.");
      return pins ? [[high, pins]] : [];
    }),
  );

export function readAdjustment(row: Row): FileAdjustment {
  if (!row.cell("reason")) row.refuse("reason", "the reason is missing.");
  return {
    ...highsIn(row),
    carried: row.value("carried", readYesNo, "is not yes or no."),
    date: row.date("date"),
    reason: row.text("reason", MAX_REASON_LENGTH) ?? row.cell("reason").slice(0, MAX_REASON_LENGTH),
    ...(Object.fromEntries(FIGURES.map((figure) => [figure, figureIn(row, figure)])) as Record<Figure, number>),
  };
}
