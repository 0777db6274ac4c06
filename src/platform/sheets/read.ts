import type { IncomingHttpHeaders } from "node:http";
import { parse as parseContentType } from "content-type";
import { Problem } from "../problem.ts";
import { CSV, XLSX } from "./media-types.ts";
import { readCsv } from "./read-csv.ts";
import { MAX_FILE_BYTES, type Sheet, unreadable } from "./sheet.ts";

const ZIP = "504b0304";
const OLD_EXCEL = "d0cf11e0";

/** What every operation that takes a file has in common. */
export const UPLOAD = { consumes: [CSV, XLSX], bodyLimit: MAX_FILE_BYTES, concurrency: 4, heavy: true as const };

export interface Upload {
  bytes: Buffer;
  /** Of a CSV file without a byte order mark. UTF-8 by default. */
  charset?: string;
}

export const uploadOf = ({ body, headers }: { body: Buffer; headers: IncomingHttpHeaders }): Upload => ({
  bytes: body,
  charset: parseContentType(headers["content-type"] ?? "").parameters.charset,
});

/** Reads a CSV file or a workbook as text. `isHeading` knows the headings that the file is expected to have. */
export async function readSheets(
  { bytes, charset = "utf-8" }: Upload,
  isHeading: (cell: string) => boolean,
): Promise<Sheet[]> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new Problem("too-large", "The file is over 10 MB. Split it and import each part.");
  const signature = bytes.toString("hex", 0, 4);
  if (signature === OLD_EXCEL)
    throw unreadable(
      "This is an old .xls workbook, or one with a password. Save it as xlsx without a password, or as CSV.",
    );
  return signature === ZIP ? (await import("./read-xlsx.ts")).readXlsx(bytes) : [readCsv(bytes, charset, isHeading)];
}
