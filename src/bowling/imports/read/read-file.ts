import type { DateOrder } from "../../../platform/sheets/dates.ts";
import { readSheets, type Upload } from "../../../platform/sheets/read.ts";
import {
  MAX_ROWS,
  refuseFile,
  type Sheet,
  type SheetRow,
  tooManyRows,
  unreadable,
} from "../../../platform/sheets/sheet.ts";
import { MAX_GAMES } from "../../rules/scoring/series.ts";
import { findLayout, type Layout, unusedHeadings } from "./columns.ts";
import { FileDates } from "./file-dates.ts";
import { isHeading } from "./headings.ts";
import { type Line, readLine } from "./lines.ts";
import { type Column, type Findings, faultAt, Row } from "./row.ts";

/** A file as read, before anything is looked up. It may already have faults. */
export interface LeagueFile extends Findings {
  lines: Line[];
  dateOrder: DateOrder | null;
  ignoredColumns: string[];
}

interface Table {
  sheet: string | undefined;
  layout: Layout;
  rows: SheetRow[];
}

const DATE_FIELDS = ["contestDate", "bowledOn", "birthDate", "from", "until", "withdrawnFrom", "postponedTo"] as const;
const ROSTER_FIELDS = ["memberNumber", "birthDate", "gender", "team", "enteringAverage"] as const;

function tableIn(sheet: Sheet): Table | undefined {
  const layout = findLayout(sheet);
  if (!layout) return undefined;
  const { header } = layout;
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    header.cells.every((heading, column) => heading === (cells[column] ?? ""));
  return {
    sheet: sheet.name,
    layout,
    rows: sheet.rows.filter((row) => row.number > header.number && !repeatsHeader(row)),
  };
}

function headerFaults({ sheet, layout }: Table): Findings["faults"] {
  const { shape, fields, games, header } = layout;
  const place = { sheet, row: header.number, layout };
  const faults = layout.faults.map((fault) => ({ ...(sheet && { sheet }), ...fault }));
  const refuse = (column: Column, message: string): unknown => faults.push(faultAt(place, column, message));
  for (const [game, column] of games) if (game > MAX_GAMES) refuse(column, `a series has at most ${MAX_GAMES} games.`);
  // Taking such a file for a roster would drop its scores without a word.
  if (shape === "roster" && (fields.contestDate ?? fields.bowledOn ?? fields.total ?? fields.gameNumber) !== undefined)
    refuse(
      undefined,
      'no column of games was found. Head them "Game 1", "Game 2", …, or "Game" and "Score" for one game to a row.',
    );
  if (shape === "adjustments" && fields.reason === undefined)
    refuse(
      "gameCount",
      'pins over a number of games are adjustments, which need a "Reason" column. For scores, head the columns "Game 1", "Game 2", …',
    );
  return faults;
}

const FINAL_AVERAGES =
  'final averages follow from the scores, so only the bowlers were read. To start a season with them, head this column "Entering average".';

export async function readLeagueFile(upload: Upload, givenOrder: DateOrder | undefined): Promise<LeagueFile> {
  const sheets = (await readSheets(upload, isHeading))
    .map((sheet, _, all) => (all.length > 1 ? sheet : { ...sheet, name: undefined }))
    .filter(({ rows }) => rows.length > 0);
  const findings: Findings = { faults: [], warnings: [] };
  const tables: Table[] = [];
  for (const sheet of sheets) {
    const table = tableIn(sheet);
    // Beside other sheets, a bare list of names is more likely to be notes than a roster.
    const counts =
      table &&
      (sheets.length === 1 ||
        table.layout.shape !== "roster" ||
        ROSTER_FIELDS.some((field) => field in table.layout.fields));
    if (counts) tables.push(table);
    else
      findings.warnings.push({
        sheet: sheet.name,
        message: "this sheet was passed over: it has no scores, roster, schedule or adjustments.",
      });
  }
  if (tables.length === 0)
    throw unreadable(
      sheets.length === 0
        ? "The file is empty."
        : 'No header row was found. It needs a column such as "Name" or "Bowler", or for a schedule "Date", "Team 1" and "Team 2".',
    );
  if (tables.reduce((count, { rows }) => count + rows.length, 0) > MAX_ROWS) throw tooManyRows();
  refuseFile(tables.flatMap(headerFaults));

  const dates = new FileDates();
  for (const { sheet, layout, rows } of tables) {
    for (const field of DATE_FIELDS) {
      const column = layout.fields[field];
      if (column === undefined) continue;
      for (const { number, cells } of rows) {
        dates.consider(cells[column] ?? "", field === "birthDate", {
          ...(sheet && { sheet }),
          row: number,
          column: layout.header.cells[column],
        });
      }
    }
  }
  const dateOrder = dates.settle(givenOrder);

  // Next to scores, "Average" is a running figure rather than the one that a bowler entered with.
  const averageIsEntering = tables.every(({ layout }) => layout.shape !== "series" && layout.shape !== "game");
  const lines: Line[] = [];
  for (const { sheet, layout, rows } of tables) {
    if ("finalAverage" in layout.fields && !("enteringAverage" in layout.fields))
      findings.warnings.push(faultAt({ sheet, row: layout.header.number, layout }, "finalAverage", FINAL_AVERAGES));
    for (const { number, cells } of rows) {
      const faultsBefore = findings.faults.length;
      const line = readLine(new Row({ sheet, row: number, layout }, cells, dates, findings), averageIsEntering);
      if (line && findings.faults.length === faultsBefore) lines.push(line);
    }
  }
  return {
    ...findings,
    lines,
    dateOrder,
    ignoredColumns: [...new Set(tables.flatMap(({ layout }) => unusedHeadings(layout)))],
  };
}
