import type { Row } from "../../../platform/database/model.ts";
import type { Source } from "../../../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../../platform/http/paging.ts";
import { found } from "../../../platform/problem.ts";
import type { Import } from "./history.schemas.ts";
import type { Summary } from "./record.ts";

export const importRow = async (source: Source, id: string): Promise<Row<"Import">> =>
  found(await source.get("Import", id), "import", id);

export const viewImport = ({ summary, status, ...row }: Row<"Import">): Import => ({
  ...row,
  ...(JSON.parse(summary) as Summary),
  status,
});

export async function listImports(source: Source, leagueId: string, paging: Paging): Promise<Page<Import>> {
  const after = readCursor(paging, "text");
  const rows = await source.find("Import", {
    where: { leagueId, ...(after && { id: { lt: after[0] } }) },
    orderBy: { id: "desc" },
    take: rowsToFetch(paging),
  });
  return toPage(rows, paging, ({ id }) => [id], viewImport);
}
