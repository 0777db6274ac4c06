// Where a worksheet's cells are: its rows and merges, within the limits of a file.
import { Problem } from "../problem.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS, type Merge, type Sheet, tooManyColumns, tooManyRows } from "./sheet.ts";
import { cellText, isStringText, type StoredCell, type Workbook } from "./xlsx-cells.ts";
import type { Parts } from "./xlsx-parts.ts";

const LIMITS = {
  spanned: [5_000_000, "spans more than 5,000,000 cells. Remove the columns that are not needed."],
  merged: [5_000_000, "merges more than 5,000,000 cells. Unmerge them, or save it as CSV."],
  // One long shared string can be named by every cell.
  characters: [20_000_000, "has more than 20,000,000 characters in its cells. Remove the columns that are not needed."],
} as const;

/** How much of each limit the sheets of one workbook have used. */
export class Usage {
  readonly #used = { spanned: 0, merged: 0, characters: 0 };

  add(what: keyof typeof LIMITS, count: number): void {
    const [limit, excess] = LIMITS[what];
    this.#used[what] += count;
    if (this.#used[what] > limit) throw new Problem("too-large", `The workbook ${excess}`);
  }
}

/** "B3" is row 3, column 1. */
function placeOf(reference: string): { row: number; column: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw new Error("A cell's reference can't be read.");
  const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(digits), column };
}

function mergeOf(range: string): Merge {
  const [from = "", to = from] = range.split(":");
  const [first, last] = [placeOf(from), placeOf(to)];
  return { top: first.row, bottom: last.row, left: first.column, right: last.column };
}

/** Holds only cells with a value, since people do format and merge whole columns. */
class Grid {
  readonly #rows = new Map<number, string[]>();
  readonly #usage: Usage;
  #height = 0;
  #width = 0;

  constructor(usage: Usage) {
    this.#usage = usage;
  }

  put(row: number, column: number, text: string): void {
    if (!text) return;
    if (row > MAX_ROWS + MAX_TITLE_ROWS) throw tooManyRows();
    if (column >= MAX_COLUMNS) throw tooManyColumns();
    const cells = this.#rows.get(row) ?? [];
    if (!Number.isInteger(row) || row < 1 || cells[column]) throw new Error("A cell has no place of its own.");
    const spanned = this.#height * this.#width;
    this.#height = Math.max(this.#height, row);
    this.#width = Math.max(this.#width, column + 1);
    this.#usage.add("spanned", this.#height * this.#width - spanned);
    this.#usage.add("characters", text.length);
    while (cells.length < column) cells.push("");
    cells[column] = text;
    this.#rows.set(row, cells);
  }

  /** Blanks the values that a merge hides. Returns the merge as far as the values reach, or none if it is past them. */
  merge({ top, left, ...end }: Merge): Merge[] {
    const bottom = Math.min(end.bottom, this.#height);
    const right = Math.min(end.right, this.#width - 1);
    if (top > bottom || left > right) return [];
    this.#usage.add("merged", (bottom - top + 1) * (right - left + 1));
    for (let row = top; row <= bottom; row++) this.#rows.get(row)?.fill("", row === top ? left + 1 : left, right + 1);
    return [{ top, bottom, left, right }];
  }

  rows(): Sheet["rows"] {
    return [...this.#rows]
      .map(([number, cells]) => ({ number, cells }))
      .filter(({ cells }) => cells.some(Boolean))
      .sort((a, b) => a.number - b.number);
  }
}

/** A row or a cell that does not say where it is comes after the one before it. */
export function readGrid(parts: Parts, path: string, workbook: Workbook, usage: Usage): Sheet {
  const grid = new Grid(usage);
  const ranges: Merge[] = [];
  let row = 0;
  let column = -1;
  let cell: StoredCell | undefined;
  parts.read(path, {
    open(element, { r, t = "n", s = "0", ref = "" }, parent) {
      if (element === "row" && parent === "sheetData") {
        row = r ? Number(r) : row + 1;
        column = -1;
      } else if (element === "c" && parent === "row") {
        ({ row, column } = r ? placeOf(r) : { row, column: column + 1 });
        cell = { type: t, style: Number(s), hasFormula: false, value: undefined };
      } else if (element === "mergeCell") ranges.push(mergeOf(ref));
    },
    close(element, text, parent) {
      if (!cell) return;
      if (element === "f") cell.hasFormula = true;
      else if (element === "v") cell.value ||= text;
      else if (isStringText(element, parent)) {
        cell.value = (parent === "r" ? (cell.value ?? "") : "") + text;
        cell.type = "inlineStr";
      } else if (element === "c") {
        grid.put(row, column, cellText(cell, workbook));
        cell = undefined;
      }
    },
  });
  const merges = ranges.flatMap((range) => grid.merge(range));
  return { rows: grid.rows(), merges };
}
