import { UPLOAD, uploadOf } from "../../platform/sheets/read.ts";
import type { BowlingApi } from "../change/api.ts";
import { ownsLeague } from "../guards.ts";
import { DATE_ORDER_NEEDED } from "../problems.ts";
import { ImportOptions, ImportResult } from "./import.schemas.ts";
import { importFile } from "./plan/plan.ts";
import { readUpload } from "./plan/upload.ts";

export function importRoutes(api: BowlingApi): void {
  api.upload(
    "POST /leagues/:id/imports",
    {
      id: "importFile",
      summary: "Import scores, a roster, a schedule or adjustments from CSV or xlsx",
      description:
        "All or nothing. A file is read right, or refused: each entry of `errors` is a fault to put right in the file, or a question whose `answers` are query parameters to send it again with. `sheets` shows how it was read. The league remembers the answers that hold for next week's file. `contestDate` dates the rows that have no date. Columns and sheets are remembered for files with the same headings, and other answers for that name or value. `replace` is never remembered. Games without numbers can't correct a longer series. A blank cell in a roster leaves what is stored. A plain Average is the entering average only in a file without scores, or where it is marked as in `bk165`. Game numbers above 12 run on from night to night. Season totals are not used for a bowler whose scores they may include. Hidden rows and columns are read.",
      access: "secretary",
      guard: ownsLeague,
      ...UPLOAD,
      dateAdvice: 'To change a team from some week on, give the file a "From" column with the date.',
      pool: "imports",
      query: ImportOptions.properties,
      answer: ImportResult,
      problems: ["invalid-file", DATE_ORDER_NEEDED],
    },
    (input) => readUpload(uploadOf(input)),
    (write, { caller, params, query }, upload) => importFile(write, caller, params.id, upload, query),
  );
}
