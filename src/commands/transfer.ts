import { access } from "node:fs/promises";
import { backUp, restore } from "../platform/backup/backups.ts";
import { exportAll, importAll } from "../platform/backup/exports.ts";
import type { Progress } from "../platform/backup/rows.ts";
import type { Database } from "../platform/database/database.ts";
import { withAnyDatabase, withExistingDatabase } from "./database.ts";

const PROGRESS_EVERY_MS = 1000;

function showProgress(): Progress {
  let shownAt = -Infinity;
  return (table, rows) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    console.error(`${rows.toLocaleString("en")} rows so far, now at ${table}`);
  };
}

const copyOut =
  (copy: (database: Database, path: string, progress: Progress) => Promise<number>) =>
  async (path: string): Promise<void> => {
    const rows = await withExistingDatabase((database) => copy(database, path, showProgress()));
    console.log(`Wrote ${rows.toLocaleString("en")} rows to ${path}.`);
  };

const copyIn =
  (copy: (database: Database, path: string, replace: boolean, progress: Progress) => Promise<number>) =>
  async (path: string, { replace = false }): Promise<void> => {
    await access(path);
    const rows = await withAnyDatabase((database) => copy(database, path, replace, showProgress()));
    console.log(`Loaded ${rows.toLocaleString("en")} rows from ${path}.`);
  };

export const runBackup = copyOut(backUp);
export const runExport = copyOut(exportAll);
export const runRestore = copyIn(restore);
export const runImportAll = copyIn(importAll);
