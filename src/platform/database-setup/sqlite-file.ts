// SQLite's file itself: who may read it, and its migrations.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { LOCK_TIMEOUT_MS } from "../database/engine.ts";
import { DURABLE } from "../database/sqlite.ts";
import { LEDGER, type Migrator } from "./migrator.ts";

const OWNER_ONLY = 0o600;
const OTHERS = 0o007;

/** Creates the file if need be, for its owner alone. One that is shared with a group only is left so. */
function keepPrivate(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: OWNER_ONLY });
  for (const each of [path, `${path}-wal`, `${path}-shm`]) {
    const file = statSync(each, { throwIfNoEntry: false });
    const mayChange = [0, file?.uid].includes(process.getuid?.());
    if (file?.isFile() && file.mode & OTHERS && mayChange) chmodSync(each, OWNER_ONLY);
  }
}

export function withFile<T>(file: Sqlite.Database, work: (file: Sqlite.Database) => T): T {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

export const migrationsIn = (file: Sqlite.Database): string[] =>
  file.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(LEDGER)
    ? file.prepare<[], string>(`SELECT "migration_name" FROM "${LEDGER}"`).pluck().all()
    : [];

export const sqliteMigrator = (path: string): Migrator => ({
  appliedMigrations: async () =>
    existsSync(path) ? withFile(new Sqlite(path, { timeout: LOCK_TIMEOUT_MS }), migrationsIn) : [],

  async migrating(work) {
    keepPrivate(path);
    const file = new Sqlite(path, { timeout: LOCK_TIMEOUT_MS });
    try {
      // Prisma alters a table by copying and dropping it, which must not cascade.
      for (const pragma of ["foreign_keys = OFF", ...DURABLE]) file.pragma(pragma);
      const wasInUse = migrationsIn(file).length > 0;
      await work({
        lock: async () => void file.exec("BEGIN IMMEDIATE"),
        appliedMigrations: async () => migrationsIn(file),
        run: async (script) => file.exec(script),
      });
      // VACUUM leaves nothing in the file of what a migration, or the version before, has deleted.
      if (file.inTransaction) file.exec(wasInUse ? "COMMIT; VACUUM" : "COMMIT");
      file.exec("PRAGMA journal_mode = WAL");
    } finally {
      file.close();
    }
  },
});
