// A file is read before the import's write begins, unless it needs the charset that its league remembers.
import { isUtf8 } from "node:buffer";
import { Problem } from "../../../platform/problem.ts";
import { readSheets, type Upload } from "../../../platform/sheets/read.ts";
import type { Sheet } from "../../../platform/sheets/sheet.ts";
import { isHeading } from "../parse/columns/header.ts";

export interface ReadUpload {
  sheets(rememberedCharset: string | undefined): Promise<Sheet[]>;
  /** The charset that was named for a CSV file, if it was needed. */
  charset?: string;
}

export async function readUpload(upload: Upload): Promise<ReadUpload> {
  try {
    const sheets = await readSheets(upload, isHeading);
    const isNeeded = sheets[0]?.name === undefined && !isUtf8(upload.bytes) && !/^utf/i.test(upload.charset ?? "");
    return { sheets: async () => sheets, charset: isNeeded ? upload.charset : undefined };
  } catch (error) {
    const asksCharset = error instanceof Problem && error.faults[0]?.answers?.[0]?.parameter === "charset";
    if (upload.charset || !asksCharset) throw error;
    return { sheets: (charset) => readSheets({ ...upload, charset }, isHeading) };
  }
}
