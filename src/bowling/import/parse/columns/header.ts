// The rows that could be a sheet's header, and what its columns would then be called.
import { createHash } from "node:crypto";
import { headingKey, MAX_TITLE_ROWS, type Sheet, type SheetRow } from "../../../../platform/sheets/sheet.ts";
import { MAX_GAMES } from "../../../rules/scoring/series.ts";
import { isKnown } from "../../../rules/sheets/headings.ts";
import { labelKey } from "../choices.ts";

const MAX_LABEL_LENGTH = 100;

export interface Header {
  /** One row, or two where a heading stands over several columns. None for a sheet that has no header. */
  rows: SheetRow[];
  /** The number of the header's last row, or 0. */
  number: number;
  /** Each column's label, which is unique. A column without a heading has none. */
  labels: string[];
  /** The normalised headings, by which the columns are recognised. */
  keys: string[];
  /** Whether some heading makes sense only when both rows are read together. */
  needsBoth: boolean;
}

/** "Member #" is a number where "Member" might not be, and a note in brackets, such as a date format, is not the heading. */
export const keyOf = (heading: string): string =>
  headingKey(
    heading
      .slice(0, 100)
      .replace(/\((?!.*(hdcp|hcp|handicap)).*\)$/i, "")
      .replace(/(?<=\d)[.,]00?$/, "")
      .replace(/#|°|º/g, "no"),
  );

export const isHeading = (cell: string): boolean => isKnown(keyOf(cell));

const lettersOf = (column: number): string =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Any column may be called by its letter. */
export const byLetter = (column: number): string => `Column ${lettersOf(column)}`;

export const labelOf = ({ labels }: Header, column: number): string => labels[column] || byLetter(column);

/** The keys of the labels of the headed columns, and of any others up to `lastColumn`. */
export const headingsOf = (header: Header, lastColumn = -1): string[] =>
  Array.from({ length: Math.max(header.labels.findLastIndex(Boolean), lastColumn) + 1 }, (_, column) =>
    labelKey(labelOf(header, column)),
  );

/** Next week's sheet has the same signature, even if its columns are in another order. */
export const signatureOf = (header: Header): string =>
  createHash("sha256").update(headingsOf(header).sort().join("\n")).digest("hex").slice(0, 24);

function distinct(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading, column) => {
    const label = heading.slice(0, MAX_LABEL_LENGTH);
    if (label && taken.has(labelKey(label))) return `${label} (column ${lettersOf(column)})`;
    taken.add(labelKey(label));
    return label;
  });
}

const inOneRow = (row: SheetRow): Header => ({
  rows: [row],
  number: row.number,
  labels: distinct(row.cells),
  keys: row.cells.map(keyOf),
  needsBoth: false,
});

const isNumbered = (heading = ""): boolean => /\d\W*$/.test(heading.normalize("NFKC"));

/** A date, or a number too large to be a game's. Data has these, and headings seldom do. */
export const hasFigure = ({ cells }: SheetRow): boolean =>
  cells.some((cell) => Number(cell) > MAX_GAMES || /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}$/.test(cell));

/** An upper heading reaches as far as its merge or, since CSV has none, over a run of numbered headings. */
function inTwoRows(upper: SheetRow, lower: SheetRow, { merges = [] }: Sheet): Header {
  const spans = merges.filter(({ top }) => top === upper.number);
  const above: string[] = [];
  for (let column = 0; column < Math.max(upper.cells.length, lower.cells.length); column++) {
    const goesOn =
      spans.some(({ left, right }) => left < column && column <= right) ||
      (isNumbered(lower.cells[column - 1]) && isNumbered(lower.cells[column]));
    above.push(upper.cells[column] || (goesOn && lower.cells[column] && above[column - 1]) || "");
  }
  const headings = above.map((heading, column) => `${heading} ${lower.cells[column] ?? ""}`.trim());
  const lowerKeys = headings.map((heading, column) => keyOf(lower.cells[column] || heading));
  const keys = headings.map(keyOf).map((key, column) => (isKnown(key) ? key : (lowerKeys[column] ?? "")));
  return {
    rows: [upper, lower],
    number: lower.number,
    labels: distinct(headings),
    keys,
    needsBoth: keys.some((key, column) => key !== lowerKeys[column]),
  };
}

export const NO_HEADER: Header = { rows: [], number: 0, labels: [], keys: [], needsBoth: false };

/** The candidates near the top, or else those that include the chosen row. Single rows come first. */
export function possibleHeaders(sheet: Sheet, chosen: number | undefined): Header[] {
  if (chosen === 0) return [NO_HEADER];
  const rows =
    chosen === undefined
      ? sheet.rows.slice(0, MAX_TITLE_ROWS)
      : sheet.rows.filter(({ number }) => Math.abs(number - chosen) <= 1);
  const pairs = rows.flatMap((lower, index) => {
    const upper = rows[index - 1];
    return upper?.number === lower.number - 1 && !hasFigure(lower) ? [inTwoRows(upper, lower, sheet)] : [];
  });
  return [...rows.map(inOneRow), ...pairs].filter(
    (header) => chosen === undefined || header.rows.some(({ number }) => number === chosen),
  );
}

export const repeatsHeader = ({ rows }: Header, cells: string[]): boolean =>
  rows.some((row) =>
    row.cells.every((heading, column) => heading.toLowerCase() === (cells[column] ?? "").toLowerCase()),
  );
