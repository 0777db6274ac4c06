import type { Api } from "../../platform/http/api.ts";
import { UPLOAD, uploadOf } from "../../platform/sheets/read.ts";
import { ownsLeague } from "../guards.ts";
import { DATE_ORDER_NEEDED } from "../problems.ts";
import { BOWLING } from "../scopes.ts";
import { ImportOptions, ImportResult } from "./imports.schemas.ts";
import { importFile } from "./plan.ts";
import { readLeagueFile } from "./read/read-file.ts";

export function importRoutes(api: Api): void {
  api.upload(
    "POST /leagues/:id/imports",
    {
      id: "importFile",
      summary: "Import scores, a roster, a schedule or adjustments from CSV or xlsx",
      description:
        "All or nothing. CSV is read as UTF-8, unless the Content-Type has another `charset`. `contestDate` dates the rows that have no date.",
      access: "secretary",
      guard: ownsLeague,
      scopes: [BOWLING],
      ...UPLOAD,
      query: ImportOptions.properties,
      answer: ImportResult,
      problems: ["invalid-file", DATE_ORDER_NEEDED],
    },
    (input) => readLeagueFile(uploadOf(input), input.query.dateOrder),
    (write, { caller, params, query }, file) => importFile(write, caller, params.id, file, query),
  );
}
