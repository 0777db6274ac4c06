// restore and import-all. The file is made into a scratch database and upgraded there, before the real one is touched.

import { access, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DOMAINS } from "../domains.ts";
import { unpackBackup } from "../platform/backup/backups.ts";
import { moveAsideIfDamaged } from "../platform/backup/damaged.ts";
import { unpackExport } from "../platform/backup/exports.ts";
import { BackupFolder } from "../platform/backup/folder.ts";
import { removingAfter } from "../platform/backup/new-file.ts";
import { copyEverything, deleteEverything, holdsData } from "../platform/backup/replace.ts";
import { type Contents, readContents } from "../platform/backup/rows.ts";
import { readConfig, SetupError } from "../platform/config.ts";
import type { Database } from "../platform/database/database.ts";
import type { Table, Transaction } from "../platform/database/model.ts";
import { EVERYTHING } from "../platform/database/scopes.ts";
import { StoredRows } from "../platform/database/stored-rows.ts";
import { currentFormat } from "../platform/database-setup/migrate.ts";
import { engineFor, formatOf } from "../platform/database-setup/open.ts";
import type { Replaced } from "../platform/domain.ts";
import { showProgress } from "./progress.ts";
import { backUpFirst, openUpgraded } from "./upgrade.ts";

const FILLED_AT_START: Table[] = [
  "IdempotentAnswer",
  "CommitCounter",
  ...DOMAINS.flatMap(({ filledAtStart = [] }) => filledAtStart),
];

async function carryOver(transaction: Transaction, scratch: Database, domains = DOMAINS): Promise<string[]> {
  const replaced = new StoredRows(transaction) as Replaced;
  const notes: string[] = [];
  for (const { carryOver } of domains)
    if (carryOver) notes.push(...(await scratch.write([EVERYTHING], (restored) => carryOver(replaced, restored))));
  return notes;
}

/** Each domain's part may be readable though another's is not. */
async function carryOverFromDamaged(path: string, scratch: Database): Promise<string[]> {
  const engine = await engineFor(pathToFileURL(path).href);
  const notes = [`The database was damaged, and has been moved to ${path}`];
  for (const domain of DOMAINS.filter((each) => each.carryOver))
    await readContents(engine, currentFormat(), ({ transaction }) => carryOver(transaction, scratch, [domain])).then(
      (more) => notes.push(...more),
      () => notes.push(`${domain.name}: the damage hides what was revoked or erased since the backup. Do it again.`),
    );
  await engine.close();
  return notes;
}

/** Resolves with what to tell the operator. */
async function load(scratch: Database, replace: boolean): Promise<{ rows: number; notes: string[] }> {
  const config = readConfig();
  const engine = await engineFor(config.DATABASE_URL);
  if (engine.notice) console.error(engine.notice);
  const folder = BackupFolder.of(config, engine);
  const bringsData = await readContents(scratch.engine, currentFormat(), (data) => holdsData(data, FILLED_AT_START));
  async function refuseToOverwrite(data: Contents): Promise<void> {
    if (!(await holdsData(data, FILLED_AT_START))) return;
    if (!replace) throw new SetupError(`${engine.location} already holds data. Add --replace to overwrite all of it.`);
    if (!bringsData)
      throw new SetupError(
        "The file holds no data, so loading it would only empty the database. If it is a copy of a database, its -wal file must be beside it. Nothing was changed.",
      );
  }

  try {
    const damaged = replace && bringsData && engine.provider === "sqlite" && moveAsideIfDamaged(engine.location);
    const salvaged = damaged ? await carryOverFromDamaged(damaged, scratch) : [];
    const format = await formatOf(engine);
    // Once before the upgrade, which a refusal must not leave behind, and again when nobody else can write.
    if (format) await readContents(engine, format, refuseToOverwrite);
    const database = await openUpgraded(engine, folder);
    return await database.rewrite(async (transaction) => {
      const held = { format: currentFormat(), transaction };
      await refuseToOverwrite(held);
      if (format && replace) await backUpFirst(folder, "before-restore", held);
      const notes = format ? await carryOver(transaction, scratch) : salvaged;
      if (replace) await deleteEverything(transaction);
      return { rows: await copyEverything(scratch, transaction, showProgress()), notes };
    });
  } finally {
    await engine.close();
  }
}

const copyIn =
  (unpack: typeof unpackBackup) =>
  async (path: string, { replace = false }): Promise<void> => {
    await access(path);
    const folder = await mkdtemp(join(tmpdir(), "tallyhouse-restore-"));
    const { rows, notes } = await removingAfter(folder, async () => {
      const scratchPath = join(folder, "scratch.db");
      await unpack(path, scratchPath);
      const scratch = await openUpgraded(await engineFor(pathToFileURL(scratchPath).href));
      try {
        // The service may be running, and makes these only as it starts.
        for (const domain of DOMAINS) await domain.prepare?.(scratch);
        return await load(scratch, replace);
      } finally {
        await scratch.close();
      }
    });
    console.log([`Loaded ${rows.toLocaleString("en")} rows from ${path}.`, ...notes].join("\n"));
  };

export const runRestore = copyIn(unpackBackup);
export const runImportAll = copyIn(unpackExport);
