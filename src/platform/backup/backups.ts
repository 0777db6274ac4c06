// A backup is a SQLite database, whichever kind it was taken from. So it can be opened as it is, and a later
// version restores it through its ordinary migrations.

import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import Sqlite from "better-sqlite3";
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { migrationNames } from "../database/migrate.ts";
import { withDatabase } from "../database/open.ts";
import { messageOf } from "../problem.ts";
import { writeNewFile } from "./new-file.ts";
import { copyRows, type Overwrite, type Progress } from "./rows.ts";
import { loadThroughScratch } from "./scratch.ts";

export const backUp = (database: Database, path: string, progress: Progress): Promise<number> =>
  writeNewFile(path, (partial) =>
    withDatabase(pathToFileURL(partial).href, database.rowScopes, (backup) =>
      copyRows(database, backup, { replace: false, filledAtStart: [] }, progress),
    ),
  );

function withFile(file: Sqlite.Database, work: (file: Sqlite.Database) => void): void {
  try {
    work(file);
  } finally {
    file.close();
  }
}

/** A database that is in use, or whose service was killed, has its latest commits in a log beside it. */
async function copyWhole(path: string, to: string): Promise<void> {
  if (existsSync(`${await realpath(path).catch(() => path)}-wal`))
    withFile(new Sqlite(path, { readonly: true }), (file) => file.prepare("VACUUM INTO ?").run(to));
  // SQLite could not open this one on a read-only disk, or from a pipe.
  else await pipeline(createReadStream(path), createWriteStream(to));
}

/** Any other file would be migrated into an empty database. */
function checkBackup(file: Sqlite.Database): void {
  if (!file.prepare('SELECT 1 FROM "_prisma_migrations" WHERE "migration_name" = ?').get(migrationNames()[0]))
    throw new Error("it is another program's database");
  const verdict = file.pragma("quick_check", { simple: true });
  if (verdict !== "ok") throw new Error(String(verdict));
}

export function restore(database: Database, path: string, overwrite: Overwrite, progress: Progress): Promise<number> {
  const fill = async (scratchPath: string): Promise<void> => {
    try {
      await copyWhole(path, scratchPath);
      withFile(new Sqlite(scratchPath), checkBackup);
    } catch (error) {
      // Such as a full disk, which is no fault of the file's.
      if ((error as NodeJS.ErrnoException).syscall) throw error;
      throw new SetupError(
        `${path} is not a Tallyhouse backup, or is damaged (${messageOf(error)}). Nothing was changed.`,
      );
    }
  };
  return loadThroughScratch(database, fill, overwrite, progress);
}
