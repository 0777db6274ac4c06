// A backup is a SQLite database in the format of the data, whichever kind of database that was in. So the version that
// wrote the data can restore it, and a later one does so through its ordinary migrations.

import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import Sqlite from "better-sqlite3";
import { SetupError } from "../config.ts";
import { migrationNames } from "../database-setup/migrate.ts";
import { migrationsIn, withFile } from "../database-setup/sqlite-file.ts";
import { messageOf } from "../problem.ts";
import { writeNewFile } from "./new-file.ts";
import { type Contents, createEmpty, insertBlock, type Progress, readBlocks } from "./rows.ts";

/** Resolves with the number of rows. */
export const writeBackup = (data: Contents, path: string, progress?: Progress): Promise<number> =>
  writeNewFile(path, async (partial) => {
    const file = createEmpty(partial, data.format);
    try {
      let count = 0;
      for await (const block of readBlocks(data, progress)) count += insertBlock(file, block);
      file.exec("COMMIT");
      return count;
    } finally {
      file.close();
    }
  });

/** A database that is in use, or whose service was killed, has its latest commits in a log beside it. */
async function copyWhole(path: string, to: string): Promise<void> {
  if (existsSync(`${await realpath(path).catch(() => path)}-wal`))
    withFile(new Sqlite(path, { readonly: true }), (file) => file.prepare("VACUUM INTO ?").run(to));
  // SQLite could not open the file where it is if that is a read-only disk or a pipe.
  else await pipeline(createReadStream(path), createWriteStream(to));
}

/** Any other file would be migrated into an empty database. */
function checkBackup(file: Sqlite.Database): void {
  if (!migrationsIn(file).includes(migrationNames()[0] as string)) throw new Error("it is another program's database");
  const verdict = file.pragma("quick_check", { simple: true });
  if (verdict !== "ok") throw new Error(String(verdict));
}

/** Makes a database of a backup, which is left as it is. */
export async function unpackBackup(path: string, databasePath: string): Promise<void> {
  try {
    await copyWhole(path, databasePath);
    withFile(new Sqlite(databasePath), checkBackup);
  } catch (error) {
    // Such as a full disk, which is no fault of the file's.
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    throw new SetupError(
      `${path} is not a Tallyhouse backup, or is damaged (${messageOf(error)}). Nothing was changed.`,
    );
  }
}
