import type { IncomingHttpHeaders } from "node:http";
import { parse as parseContentType } from "content-type";
import Type from "typebox";
import { Problem } from "../problem.ts";
import { CSV, XLSX } from "./media-types.ts";
import { readCsv } from "./read-csv.ts";
import { MAX_FILE_BYTES, otherFormat, SAVE_AS, type Sheet } from "./sheet.ts";

/** How each kind of file begins, with its bytes read as Latin-1. */
const ZIP = "PK\x03\x04";
const OTHER_FORMATS: [start: RegExp, format: string, remedy: string][] = [
  [/^\s*%PDF-/, "a PDF file", "Open it, and copy its table"],
  [/^\xd0\xcf.\xe0\xa1\xb1/, "an old Excel workbook (.xls), or one with a password", `Remove any password. ${SAVE_AS}`],
  [
    /^(\xef\xbb\xbf)?\s*<(!--|(!doctype|\?xml|html|head|meta|body|table|div|style)\b)/i,
    "a web page or other markup",
    "Open it in a browser or a spreadsheet program, and copy its table",
  ],
];

/** What every operation that takes a file has in common. */
export const UPLOAD = { consumes: [CSV, XLSX], bodyLimit: MAX_FILE_BYTES, concurrency: 4, heavy: true as const };

export const CHARSET = {
  charset: Type.Optional(
    Type.String({
      maxLength: 40,
      description: "Of a CSV file that is not UTF-8, such as `windows-1252`. The Content-Type may name it instead.",
    }),
  ),
};

export interface Upload {
  bytes: Buffer;
  /** The charset of a CSV file that has no byte order mark. UTF-8 by default. */
  charset?: string;
}

export const uploadOf = (input: {
  body: Buffer;
  headers: IncomingHttpHeaders;
  query: { charset?: string };
}): Upload => ({
  bytes: input.body,
  charset: input.query.charset ?? parseContentType(input.headers["content-type"] ?? "").parameters.charset,
});

/** Reads a CSV file or a workbook as text. `isHeading` knows the headings that the file is expected to have. */
export async function readSheets(
  { bytes, charset = "utf-8" }: Upload,
  isHeading: (cell: string) => boolean,
): Promise<Sheet[]> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new Problem("too-large", "The file is over 10 MB. Split it and import each part.");
  const start = bytes.toString("latin1", 0, 1024);
  for (const [pattern, format, remedy] of OTHER_FORMATS) if (pattern.test(start)) throw otherFormat(format, remedy);
  return start.startsWith(ZIP)
    ? (await import("./read-xlsx.ts")).readXlsx(bytes)
    : [readCsv(bytes, charset, isHeading)];
}
