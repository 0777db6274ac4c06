import { access } from "node:fs/promises";
import { DOMAINS } from "../domains.ts";
import { backUp, restore } from "../platform/backup/backups.ts";
import { exportAll, importAll } from "../platform/backup/exports.ts";
import type { Overwrite, Progress } from "../platform/backup/rows.ts";
import type { Database } from "../platform/database/database.ts";
import type { Table } from "../platform/database/model.ts";
import { withAnyDatabase, withExistingDatabase } from "./database.ts";

const PROGRESS_EVERY_MS = 1000;
const FILLED_AT_START: Table[] = ["IdempotentAnswer", ...DOMAINS.flatMap(({ filledAtStart = [] }) => filledAtStart)];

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
  (copy: (database: Database, path: string, overwrite: Overwrite, progress: Progress) => Promise<number>) =>
  async (path: string, { replace = false }): Promise<void> => {
    await access(path);
    const rows = await withAnyDatabase((database) =>
      copy(database, path, { replace, filledAtStart: FILLED_AT_START }, showProgress()),
    );
    console.log(`Loaded ${rows.toLocaleString("en")} rows from ${path}.`);
  };

export const runBackup = copyOut(backUp);
export const runExport = copyOut(exportAll);
export const runRestore = copyIn(restore);
export const runImportAll = copyIn(importAll);
