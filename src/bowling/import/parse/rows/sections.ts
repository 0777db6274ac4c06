// Fills in what a row's position implies: the date or team heading above it, or a merged cell beside it.

import { groupBy } from "../../../../platform/collections.ts";
import type { Merge, SheetRow } from "../../../../platform/sheets/sheet.ts";
import { readStandIn } from "../../../rules/scoring/marks.ts";
import type { Field } from "../../../rules/sheets/headings.ts";
import { scoreColumns } from "../columns/columns.ts";
import { repeatsHeader } from "../columns/header.ts";
import { namesTeam } from "../columns/labels.ts";
import { holdsScores } from "../columns/shapes.ts";
import { rowAnswer } from "../findings.ts";
import { filledIn, type Table } from "../table.ts";
import type { FileDates } from "../values/file-dates.ts";
import { giveScheduleKinds } from "../values/schedule-rows.ts";
import { askAboutBlanks } from "./blank-cells.ts";
import { loneTextIn } from "./lone-rows.ts";
import { isDateWithoutYear, type Night, nightHeadedBy, nightIn, saysOnlyNight } from "./night-headings.ts";
import { type Implied, Row } from "./row.ts";
import { giveKinds, type Judging } from "./row-kinds.ts";
import type { Doubt } from "./row-signs.ts";

/** A number that is merged down the rows would otherwise count in each of them. */
const COUNTED: Field[] = ["pins", "games", "handicapPins", "points", "pointsLost"];

/** Gives each row the value of a cell that is merged down into it, and each game an absence that is merged across it. */
function withMerges({ sheet, layout, rows }: Table): SheetRow[] {
  const counted = new Set([...scoreColumns(layout), ...COUNTED.map((field) => layout.fields[field])]);
  const merges = groupBy(sheet.merges ?? [], ({ top }) => top);
  const games = [...layout.games.values()];
  const open = new Map<number, Merge & { value: string }>();
  return rows.map(({ number, cells: own }) => {
    if (open.size === 0 && !merges.has(number)) return { number, cells: own };
    const cells = [...own];
    for (const [column, { bottom, value }] of open)
      if (bottom < number) open.delete(column);
      else cells[column] = value;
    for (const merge of merges.get(number) ?? []) {
      const value = own[merge.left] ?? "";
      if (!counted.has(merge.left)) open.set(merge.left, { ...merge, value });
      else if (readStandIn(value))
        for (const column of games) if (merge.left < column && column <= merge.right) cells[column] = value;
    }
    return { number, cells: Array.from(cells, (cell) => cell ?? "") };
  });
}

/** The night that a table's title or the name of its sheet gives it, where it has no column for one. */
function titleNightOf({ sheet, layout }: Table): Night | undefined {
  const { shape, fields, header } = layout;
  if (!holdsScores(shape) || "date" in fields || "bowledOn" in fields || "week" in fields) return undefined;
  const title = sheet.rows.filter(({ number }) => number < (header.rows[0]?.number ?? 0));
  return { ...nightIn([[sheet.name ?? ""]]), ...nightIn(title.map(({ cells }) => cells)) };
}

/** Where each team's name stands over a header of its own, the first team's is above the table. */
function headsFirstBlock(row: Row, body: Row[], { known }: Judging): boolean {
  const text = loneTextIn(row);
  if (!text || nightIn([[text]]).date || row.place.row + 1 !== row.place.layout.header.rows[0]?.number) return false;
  const isHeading = (each: Row, index: number): boolean =>
    !each.kind && body[index + 1]?.kind === "headings" && !!loneTextIn(each);
  return namesTeam(text, known) || body.some(isHeading);
}

const MAY_HEAD_NIGHT: Doubt = { reason: "may be a note, or may date the rows below it", kinds: ["nothing", "night"] };

/** Marks the rows that head a night, and returns those that may. */
function findNights(body: Row[], unsaid: (row: Row) => boolean): Map<Row, Doubt> {
  const doubts = new Map<Row, Doubt>();
  for (const [index, row] of body.entries()) {
    if (row.kind || !unsaid(row)) continue;
    const isAboveHeader = body[index + 1]?.kind === "headings";
    if (isDateWithoutYear(filledIn(row))) row.kind = "night";
    else if (!nightHeadedBy(row.cells, isAboveHeader)) continue;
    else if (isAboveHeader || saysOnlyNight(row.cells) || index === body.length - 1) row.kind = "night";
    else doubts.set(row, MAY_HEAD_NIGHT);
  }
  return doubts;
}

function readNight(row: Row): void {
  const night = nightIn([row.cells]);
  if (night.date || night.week) row.heading = night;
  else {
    row.kind = undefined;
    row.refuse(
      undefined,
      "a night's heading needs a week's number, or a date with its year.",
      rowAnswer(row.place, "nothing"),
    );
  }
}

/** Tells each row the night and the team that it is under. */
function implyHeadings(rows: Row[], title: Night | undefined, bowlerName: string | undefined): void {
  let [night, isNightUsed] = [title, false];
  let team: Implied | undefined;
  let implied: Implied | undefined;
  for (const row of rows) {
    if (row.kind === "night") {
      // A date and a week may head the same rows, one under the other.
      night = isNightUsed ? row.heading : { ...night, ...row.heading };
      [implied, isNightUsed] = [undefined, false];
    } else if (row.heading) [implied, team] = [undefined, row.heading];
    else if (row.kind !== "headings" && row.kind !== "nothing") {
      implied ??= { ...night, ...team, ...(bowlerName && { name: bowlerName }) };
      [row.implied, isNightUsed] = [implied, true];
    }
  }
}

/** The rows of a table, each with its kind and with what its place implies. */
export function rowsOf(table: Table, dates: FileDates, judging: Judging): Row[] {
  const { sheet, layout, place, kinds } = table;
  const toRow = ({ number, cells }: SheetRow): Row =>
    new Row({ ...place, row: number, cells }, cells, dates, judging.findings);
  const body = withMerges(table).map(toRow);
  const title = titleNightOf(table);
  const unsaid = (row: Row): boolean => !kinds.has(row.place.row);
  for (const row of body) if (unsaid(row) && repeatsHeader(layout.header, row.cells)) row.kind = "headings";
  const doubts = title ? findNights(body, unsaid) : new Map();
  const above = sheet.rows
    .filter(({ number }) => number < (layout.header.rows[0]?.number ?? 0))
    .map(toRow)
    .filter((row) => !unsaid(row) || (layout.shape !== "schedule" && headsFirstBlock(row, body, judging)));
  const rows = [...above, ...body];
  const open = rows.filter(({ kind }) => !kind);
  if (layout.shape === "schedule") giveScheduleKinds(table, open, judging.known);
  else giveKinds(table, open, doubts, judging);
  for (const row of rows) if (row.kind === "night") readNight(row);
  implyHeadings(rows, title, judging.given.bowlerName);
  askAboutBlanks(rows, judging.findings);
  return rows;
}
