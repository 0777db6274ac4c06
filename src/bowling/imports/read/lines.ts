import { MAX_NAME_LENGTH } from "../../../platform/names.ts";
import { readWhole } from "./cells.ts";
import { shapeOf } from "./columns.ts";
import { type Outing, readOuting } from "./outing.ts";
import { nameIn, type Person, readPerson } from "./person.ts";
import type { Place, Row } from "./row.ts";

/** A row that is about a bowler, as read. */
export interface BowlerLine extends Place {
  person: Person;
  team?: string;
  outing?: Outing;
}

const SUMMARY = /^((team|grand|league|weekly|scratch|handicap) )?(totals?|averages?|sum|summe|gesamt):?$/i;
const EMPTY_PLACE = /^(vacant|vacancy|blind)( \d)?$/i;

function reasonToPassOver(row: Row, hasScores: boolean): string | undefined {
  const name = nameIn(row);
  const filled = row.cells.filter(Boolean);
  if ((name ? [name, row.cell("contestDate")] : filled).some((cell) => SUMMARY.test(cell)))
    return "it is a row of totals";
  if (EMPTY_PLACE.test(name)) return "the league's settings score an empty place";
  if (!filled.some((cell) => /[\p{L}\p{N}]/u.test(cell))) return "it has no name";
  return hasScores && filled.length === 1 && readWhole(String(filled)) === undefined ? "it has no scores" : undefined;
}

/** Undefined for a row that is about no bowler. */
export function readLine(row: Row, averageIsEntering: boolean): BowlerLine | undefined {
  const { sheet, row: number, layout } = row.place;
  const hasScores = shapeOf(layout) !== "roster";
  const reason = reasonToPassOver(row, hasScores);
  if (reason) return row.warn(undefined, `this row was passed over: ${reason}.`);
  if (row.cells.slice(layout.header.cells.length).some(Boolean))
    return row.refuse(
      undefined,
      "the row has more cells than the header. Put quotes around a name with a comma in it.",
    );
  return {
    sheet,
    row: number,
    layout,
    person: readPerson(row, averageIsEntering),
    team: row.text("team", MAX_NAME_LENGTH),
    outing: hasScores ? readOuting(row) : undefined,
  };
}
