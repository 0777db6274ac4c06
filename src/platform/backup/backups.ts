// A backup is a SQLite database, whichever kind it was taken from. So it can be opened as it is, and a later
// version restores it through its ordinary migrations.
import { createReadStream, createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import Sqlite from "better-sqlite3";
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { withDatabase } from "../database/open.ts";
import { messageOf } from "../problem.ts";
import { writeNewFile } from "./new-file.ts";
import { loadBlocks, type Progress, readBlocks } from "./rows.ts";

const copy = (from: Database, to: Database, replace: boolean, progress: Progress): Promise<number> =>
  from.snapshot((snapshot) => loadBlocks(to, () => readBlocks(snapshot), replace, progress));

export const backUp = (database: Database, path: string, progress: Progress): Promise<number> =>
  writeNewFile(path, (partial) => withDatabase(`file:${partial}`, (backup) => copy(database, backup, false, progress)));

/** Any other file would be migrated into an empty database, and restoring that would wipe the real one. */
function checkBackup(copyPath: string, name: string): void {
  const file = new Sqlite(copyPath);
  try {
    file.prepare('SELECT 1 FROM "Revision"').get();
    const verdict = file.pragma("quick_check", { simple: true });
    if (verdict !== "ok") throw new Error(String(verdict));
  } catch (error) {
    throw new SetupError(
      `${name} is not a Tallyhouse backup, or is damaged (${messageOf(error)}). Nothing was changed.`,
    );
  } finally {
    file.close();
  }
}

export async function restore(database: Database, path: string, replace: boolean, progress: Progress): Promise<number> {
  // Opening a backup may migrate it, so that is done to a copy.
  const folder = await mkdtemp(join(tmpdir(), "tallyhouse-restore-"));
  const scratch = join(folder, "backup.db");
  try {
    await pipeline(createReadStream(path), createWriteStream(scratch));
    checkBackup(scratch, path);
    return await withDatabase(`file:${scratch}`, (backup) => copy(backup, database, replace, progress));
  } finally {
    await rm(folder, { recursive: true });
  }
}
