import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { splitAtSpaces } from "./read-spaced.ts";
import {
  answer,
  cleanCell,
  MAX_COLUMNS,
  MAX_LINES,
  MAX_ROWS,
  MAX_TITLE_ROWS,
  refuseFile,
  type Sheet,
  type SheetRow,
  tooManyColumns,
  tooManyRows,
  unreadable,
} from "./sheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** What our own exports put before text that would otherwise be taken for a formula. */
const FORMULA_ESCAPE = /^'(?=[=+\-@])/;
const LINE_BREAK = /[\r\n]/;
const HEAD_CHARACTERS = 65_536;

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_empty_lines: true,
  ignore_last_delimiters: MAX_COLUMNS + 1,
});

function refuseQuote(row: number): null {
  const message =
    "a quotation mark opens here and is not closed properly, so it takes in the cells after it. Close it or remove it, or save the file as xlsx.";
  refuseFile([{ row, message }]);
  return null;
}

function decode(bytes: Buffer, charset: string): string {
  if (!normalizeEncoding(charset))
    throw unreadable(`"${charset.slice(0, 40)}" is not a known charset. Use utf-8 or windows-1252, for example.`);
  const text = legacyHookDecode(bytes, charset);
  const garbled = text.search(/[\ufffd\0]/);
  if (garbled >= 0) {
    const row = text.slice(0, garbled).split(/\r\n|\n|\r/).length;
    refuseFile([
      {
        row,
        message: `this is not ${charset.toUpperCase()} text, so names could be garbled. Save the file as "CSV UTF-8" or xlsx, or say how it was saved.`,
        answers: [
          answer("As Excel's plain CSV on Windows", "charset", "windows-1252"),
          answer("As CSV on an older Mac", "charset", "macintosh"),
        ],
      },
    ]);
  }
  return text;
}

/** The most consecutive rows that a delimiter splits. A comma in every name splits those rows, but not their header. */
function longestRun(rows: string[][]): number {
  let run = 0;
  const runs = rows.map((cells) => {
    run = cells.length > 1 ? run + 1 : 0;
    return run;
  });
  return Math.max(0, ...runs);
}

/**
 * Picks the delimiter that reveals the most known headings in a row near the top. One heading may be chance. Failing
 * that, it picks the delimiter that splits the most rows, and then into the most cells.
 */
function findShape(
  text: string,
  isHeading: (cell: string) => boolean,
): { delimiter: string; width: number; known: number } {
  const pastChance = (count: number): number => (count > 1 ? count : 0);
  const candidates = DELIMITERS.map((delimiter) => {
    const options = { ...dialect(delimiter), to: 2 * MAX_TITLE_ROWS, skip_records_with_error: true };
    const rows = parse(text.slice(0, HEAD_CHARACTERS), options);
    const known = Math.max(0, ...rows.slice(0, MAX_TITLE_ROWS).map((cells) => cells.filter(isHeading).length));
    const widths = rows.map((cells) => cells.length).sort((a, b) => a - b);
    return { delimiter, known, run: pastChance(longestRun(rows)), width: widths[widths.length >> 1] ?? 1 };
  });
  return candidates.reduce((best, next) =>
    (pastChance(next.known) - pastChance(best.known) ||
      next.run - best.run ||
      (next.run && next.width - best.width) ||
      next.known - best.known) > 0
      ? next
      : best,
  );
}

/**
 * A row's cells, checked against the row as it is written. Undefined if a stray quotation mark took the cells or rows
 * after it into one cell. A second stray mark can close the first by the rules, so a cell of several lines is also
 * judged by whether it has half a row's delimiters.
 */
function checkQuotes(record: string[], row: string, delimiter: string, width: number): string[] | undefined {
  const pieces = row.split(delimiter);
  const cells: string[] = [];
  let next = 0;
  for (const cell of record) {
    const [, ...afterDelimiters] = cell.split(delimiter);
    const written = pieces.slice(next, next + afterDelimiters.length + 1).join(delimiter);
    next += afterDelimiters.length + 1;
    // In prose a space follows a comma. Between cells it does so only in a file that is written that way.
    const spaced = written.startsWith(" ") || pieces[next]?.startsWith(" ");
    const partings = afterDelimiters.filter((after) => spaced || !/^\s/.test(after)).length;
    const bare = written.trim();
    const inner = bare.slice(1, -1);
    const isClosed =
      bare.length > 1 && bare.startsWith('"') && bare.endsWith('"') && !inner.replaceAll('""', "").includes('"');
    if (LINE_BREAK.test(cell) ? !isClosed || partings >= (width - 1) / 2 : !isClosed && partings > 0) return undefined;
    // The parser leaves the quotes on a cell that has a space after them.
    cells.push(isClosed ? inner.replaceAll('""', '"') : cell);
  }
  return cells;
}

export function readCsv(bytes: Buffer, charset: string, isHeading: (cell: string) => boolean): Sheet {
  const text = decode(bytes, charset);
  const rows: SheetRow[] = [];
  const { delimiter, width, known } = findShape(text, isHeading);
  const spaced = known === 0 && width <= 2 && splitAtSpaces(text, isHeading);
  if (spaced) return { rows: spaced };
  // The parser is five times slower on rows of another width than the first, so an empty row goes before any title.
  const input = Buffer.from(`""${delimiter.repeat(width - 1)}\n${text}`);
  let start = 0;
  try {
    parse(input, {
      ...dialect(delimiter),
      on_record(record: string[], { records, empty_lines, bytes: end }) {
        if (record.length > MAX_COLUMNS) throw tooManyColumns();
        const number = records + empty_lines - 1;
        const checked = record.some((cell) => cell.startsWith('"') || LINE_BREAK.test(cell))
          ? checkQuotes(record, input.toString("utf8", start, end), delimiter, Math.max(width, record.length))
          : record;
        if (!checked) return refuseQuote(number);
        start = end;
        const cells = checked.map((cell) => cleanCell(cell).replace(FORMULA_ESCAPE, ""));
        if (cells.some(Boolean)) rows.push({ number, cells });
        if (rows.length > MAX_ROWS + MAX_TITLE_ROWS || number > MAX_LINES) throw tooManyRows();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuseQuote(Number(error.records) + Number(error.empty_lines));
  }
  return { rows };
}
