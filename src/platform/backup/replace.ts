// Replaces one database's data with another's.

import { changedColumns } from "../database/changes.ts";
import type { Database } from "../database/database.ts";
import { modelOf, type Table, type Transaction } from "../database/model.ts";
import { getMany, type Write, wholeTable } from "../database/source.ts";
import { upsertRows } from "../database/store.ts";
import { currentFormat } from "../database-setup/migrate.ts";
import type { Replaced } from "../domain.ts";
import { type Contents, type Progress, readBlocks, readContents, rowsAfter, tablesOf } from "./rows.ts";

/** Whether it has rows in any but these tables. */
export async function holdsData(data: Contents, besides: Table[]): Promise<boolean> {
  for (const table of tablesOf(data.format).filter((each) => !besides.includes(each)))
    if ((await rowsAfter(data, table, "", 1)).length > 0) return true;
  return false;
}

export async function deleteEverything(transaction: Transaction): Promise<void> {
  for (const table of tablesOf(currentFormat()).toReversed()) await modelOf(transaction, table).deleteMany({});
}

/** A row replaces any row that has the same id. Resolves with the number of rows. */
export const copyEverything = (from: Database, to: Transaction, progress: Progress): Promise<number> =>
  readContents(from.engine, currentFormat(), async (data) => {
    let count = 0;
    for await (const { table, rows } of readBlocks(data, progress)) {
      await upsertRows(to, table, rows);
      count += rows.length;
    }
    return count;
  });

/** Viewers pass over a state whose version is no higher than the last, so a restore must not take versions back. */
export async function keepVersionsRising(
  replaced: Replaced,
  restored: Write,
  table: "Battle" | "Tournament" | "Board",
): Promise<void> {
  for await (const rows of wholeTable(replaced, table)) {
    const earlier = await getMany(
      restored,
      table,
      rows.map(({ id }) => id),
    );
    for (const latest of rows) {
      const row = earlier.get(latest.id);
      if (row && row.version <= latest.version && changedColumns(row, latest).length > 0)
        restored.put(table, { ...row, version: latest.version + 1 });
    }
  }
}
