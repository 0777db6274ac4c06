import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Database } from "../database/database.ts";
import { withDatabase } from "../database/open.ts";
import { copyRows, type Overwrite, type Progress } from "./rows.ts";

/** Loads a file of any format: `fill` makes a SQLite database of it, which the ordinary migrations bring up to date. */
export async function loadThroughScratch(
  database: Database,
  fill: (scratchPath: string) => Promise<void>,
  overwrite: Overwrite,
  progress: Progress,
): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), "tallyhouse-restore-"));
  const path = join(folder, "scratch.db");
  try {
    await fill(path);
    return await withDatabase(pathToFileURL(path).href, database.rowScopes, (scratch) =>
      copyRows(scratch, database, overwrite, progress),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
