// A damaged SQLite file can be neither backed up nor emptied, so a restore moves it out of the way.
import { existsSync, renameSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { now } from "../clock.ts";
import { SetupError } from "../config.ts";
import { hasCode } from "../database/failures.ts";
import { withFile } from "../database-setup/sqlite-file.ts";

/** Whether `pragma` fails with one of these codes. */
function failsWith(path: string, codes: RegExp, pragma: (file: Sqlite.Database) => void): boolean {
  try {
    withFile(new Sqlite(path, { timeout: 0 }), pragma);
    return false;
  } catch (error) {
    return hasCode(error, codes);
  }
}

const isDamaged = (path: string): boolean =>
  failsWith(path, /^SQLITE_(CORRUPT|NOTADB)/, (file) => {
    const verdict = file.pragma("quick_check(1)", { simple: true });
    if (verdict !== "ok") throw new Sqlite.SqliteError(String(verdict), "SQLITE_CORRUPT");
  });

const isInUse = (path: string): boolean =>
  failsWith(path, /^SQLITE_BUSY/, (file) => file.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK"));

/** Returns the file's new path, or undefined if it is sound and stays. */
export function moveAsideIfDamaged(path: string): string | undefined {
  if (!existsSync(path) || !isDamaged(path)) return undefined;
  // A service would go on writing to the file under its new name.
  if (isInUse(path)) throw new SetupError(`${path} is damaged. Stop the service, and then restore again.`);
  const moved = `${path}.damaged-${now().replaceAll(":", "-")}`;
  for (const suffix of ["-wal", "-shm", ""]) if (existsSync(path + suffix)) renameSync(path + suffix, moved + suffix);
  return moved;
}
