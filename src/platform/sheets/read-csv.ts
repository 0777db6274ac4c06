import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { CsvError, type Options, parse } from "csv-parse/sync";
import {
  cleanCell,
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_TITLE_ROWS,
  refuseFile,
  type Sheet,
  type SheetRow,
  tooManyColumns,
  tooManyRows,
  unreadable,
} from "./sheet.ts";

const DELIMITERS = [",", ";", "\t"];
/** What our own exports put before text that would otherwise be taken for a formula. */
const FORMULA_ESCAPE = /^'(?=[=+\-@])/;
const HEAD_CHARACTERS = 65_536;
/** Empty rows cost time too, so they have a limit of their own: the height of a spreadsheet. */
const MAX_LINES = 1_048_576;

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_empty_lines: true,
  ignore_last_delimiters: MAX_COLUMNS + 1,
});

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
        message: `this is not ${charset.toUpperCase()} text, so names could be garbled. Save the file as "CSV UTF-8" or xlsx, or name its charset (Excel's plain CSV is usually windows-1252).`,
      },
    ]);
  }
  return text;
}

/** The header is the row near the top that shows the most known headings, under any of the delimiters. */
function findHeader(text: string, isHeading: (cell: string) => boolean): { delimiter: string; width: number } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text.slice(0, HEAD_CHARACTERS), {
      ...dialect(delimiter),
      to: MAX_TITLE_ROWS,
      skip_records_with_error: true,
    }).map((cells) => ({ delimiter, width: cells.length, known: cells.filter(isHeading).length })),
  );
  return candidates.sort((a, b) => b.known - a.known)[0] ?? { delimiter: ",", width: 1 };
}

export function readCsv(bytes: Buffer, charset: string, isHeading: (cell: string) => boolean): Sheet {
  const text = decode(bytes, charset);
  const rows: SheetRow[] = [];
  const { delimiter, width } = findHeader(text, isHeading);
  try {
    // The parser is five times slower on rows of another width than the first, so an empty row goes before any title.
    parse(`""${delimiter.repeat(width - 1)}\n${text}`, {
      ...dialect(delimiter),
      on_record(record: string[], { records, empty_lines }) {
        const cells = record.map((cell) => cleanCell(cell).replace(FORMULA_ESCAPE, ""));
        if (cells.length > MAX_COLUMNS) throw tooManyColumns();
        const number = records + empty_lines - 1;
        if (cells.some(Boolean)) rows.push({ number, cells });
        if (rows.length > MAX_ROWS + MAX_TITLE_ROWS || number > MAX_LINES) throw tooManyRows();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines);
    refuseFile([{ row, message: "a quotation mark opens here and is not closed properly." }]);
  }
  return { rows };
}
