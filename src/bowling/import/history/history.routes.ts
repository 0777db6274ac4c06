import { listOf, PAGING } from "../../../platform/http/paging.ts";
import type { BowlingApi } from "../../change/api.ts";
import { EDIT } from "../../change/api.ts";
import { DRY_RUN } from "../../change/changes.schemas.ts";
import { ownsImport, ownsLeague } from "../../guards.ts";
import { ALREADY_UNDONE, CHANGED_SINCE, IMPORT_EXPIRED } from "../../problems.ts";
import { Import, UndoneImport } from "./history.schemas.ts";
import { importRow, listImports } from "./history.ts";
import { undoImport } from "./undo.ts";

export function importHistoryRoutes(api: BowlingApi): void {
  api.read(
    "GET /leagues/:id/imports",
    {
      id: "listImports",
      summary: "List a league's imports, newest first",
      access: "secretary",
      guard: ownsLeague,
      query: PAGING,
      answer: listOf(Import),
    },
    (source, { params, query }) => listImports(source, params.id, query),
  );

  api.write(
    "POST /imports/:id/undo",
    {
      id: "undoImport",
      summary: "Undo an import",
      description:
        "All or nothing. Where a later write has changed what the import left, or relies on what it added, `errors` names each such thing. It also forgets the answers that the league remembered from it. An award that was handed out stays as revoked.",
      ...EDIT,
      pool: "imports",
      guard: ownsImport,
      query: DRY_RUN,
      answer: UndoneImport,
      problems: [CHANGED_SINCE, ALREADY_UNDONE, IMPORT_EXPIRED],
    },
    async (write, { caller, params, query }) => ({
      ...(await undoImport(write, caller, await importRow(write, params.id))),
      dryRun: query.dryRun ?? false,
    }),
  );
}
