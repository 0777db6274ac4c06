import type { Api } from "../../platform/http/api.ts";
import { UPLOAD, uploadOf } from "../../platform/sheets/read.ts";
import { ownLeague } from "../access.ts";
import { ImportOptions, ImportResult } from "./imports.schemas.ts";
import { importFile } from "./plan.ts";
import { readLeagueFile } from "./read/read-file.ts";

export function importRoutes(api: Api): void {
  api.custom(
    "POST /leagues/:id/imports",
    {
      id: "importFile",
      summary: "Import scores or a roster from CSV or xlsx",
      description:
        "All or nothing. CSV is read as UTF-8, unless the Content-Type has another `charset`. `contestDate` dates the rows that have no date.",
      access: "secretary",
      ...UPLOAD,
      query: ImportOptions.properties,
      answer: ImportResult,
      problems: ["invalid-file", "date-order-needed"],
    },
    async ({ caller, params, query, body, request }, commit) => {
      await api.database.read((source) => ownLeague(source, caller, params.id));
      const file = await readLeagueFile(uploadOf(body, request.headers["content-type"]), query.dateOrder);
      return commit((write) => importFile(write, caller, params.id, file, query));
    },
  );
}
