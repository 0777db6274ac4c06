import { type Fault, Problem, type ProblemCode } from "../problem.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 256;
/** How far down a sheet its header may be. */
export const MAX_TITLE_ROWS = 30;
const MAX_FAULTS = 1000;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Trimmed. A date cell is written YYYY-MM-DD. */
  cells: string[];
}

/** A table without its empty rows. Only a workbook's sheets have names. */
export interface Sheet {
  name?: string;
  rows: SheetRow[];
}

export const cleanCell = (cell: string): string =>
  cell
    .normalize()
    .replace(/[\s\u200b\ufeff]+/g, " ")
    .trim();

/** What spellings of one heading share: "Game #1", "GAME_1" and "game 1" are all `game1`. */
export const headingKey = (heading: string): string =>
  heading
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const unreadable = (reason: string): Problem =>
  new Problem("invalid-file", `${reason} Nothing was imported.`, [{ message: reason }]);

export const tooManyRows = (): Problem =>
  new Problem(
    "too-large",
    `The file has more than ${MAX_ROWS.toLocaleString("en")} rows. Split it and import each part.`,
  );

export const tooManyColumns = (): Problem =>
  new Problem("too-large", `The file has more than ${MAX_COLUMNS} columns. Remove those that are not needed.`);

export function locate({ sheet, row, column, message }: Fault): string {
  const place = [sheet && `Sheet "${sheet}"`, row && `${sheet ? "row" : "Row"} ${row}`, column && `"${column}"`]
    .filter(Boolean)
    .join(", ");
  return place ? `${place}: ${message}` : message;
}

/** Refuses a file that has any fault, listing them in the order of its rows. */
export function refuseFile(faults: Fault[], code: ProblemCode = "invalid-file"): void {
  const sorted = faults.toSorted((a, b) => (a.sheet ?? "").localeCompare(b.sheet ?? "") || (a.row ?? 0) - (b.row ?? 0));
  const [first] = sorted;
  if (!first) return;
  const more =
    faults.length > 1
      ? ` There are ${faults.length} faults in all${faults.length > MAX_FAULTS ? `; the first ${MAX_FAULTS} are listed` : ""}.`
      : "";
  throw new Problem(code, `${locate(first)}${more} Nothing was imported.`, sorted.slice(0, MAX_FAULTS));
}
