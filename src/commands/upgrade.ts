// Brings a database to this version, for the commands that may: serve, restore and import-all.
import { AUDITS, DATA_RULES, DOMAINS } from "../domains.ts";
import { runPendingRepairs } from "../platform/audit.ts";
import { writeBackup } from "../platform/backup/backups.ts";
import type { BackupFolder, BackupReason } from "../platform/backup/folder.ts";
import { type Contents, readContents } from "../platform/backup/rows.ts";
import type { Database } from "../platform/database/database.ts";
import { type MigratingEngine, openMigrated } from "../platform/database-setup/open.ts";

export async function backUpFirst(
  folder: BackupFolder | undefined,
  reason: BackupReason,
  data: Contents,
): Promise<void> {
  if (!folder) return;
  const { file } = await folder.add(reason, (path) => writeBackup(data, path));
  console.log(`The data as it was is backed up in ${file}`);
}

/** Creates the database or upgrades it, and says what that changed. */
export async function openUpgraded(engine: MigratingEngine, folder?: BackupFolder): Promise<Database> {
  const database = await openMigrated(engine, DATA_RULES, {
    async beforeUpgrade(format) {
      console.log(`Upgrading the data from the format ${format}.`);
      await readContents(engine, format, (data) => backUpFirst(folder, "before-upgrade", data));
    },
  });
  const steps = Object.fromEntries(DOMAINS.flatMap(({ upgradeSteps = {} }) => Object.entries(upgradeSteps)));
  for await (const line of runPendingRepairs(database, AUDITS, steps)) console.log(line);
  return database;
}
