// The whole database as a stream of rows, parents first, out and in.
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { type AnyRow, columnsOf, TABLES, type Table } from "../database/model.ts";
import { inPages } from "../database/query.ts";
import type { Rows } from "../database/stored-rows.ts";

/** Each database has its own versions. */
const DATA_TABLES = TABLES.filter((table) => table !== "Scope");

export interface Block {
  table: Table;
  rows: AnyRow[];
}

export type Progress = (table: Table, rowsSoFar: number) => void;

export interface Overwrite {
  /** Whether the data that is there may go. */
  replace: boolean;
  /** Tables whose rows do not count as data. */
  filledAtStart: Table[];
}

export async function* readBlocks(snapshot: Rows): AsyncGenerator<Block> {
  for (const table of DATA_TABLES)
    for await (const rows of inPages((query) => snapshot.find(table, query))) yield { table, rows };
}

/** Copies in one transaction, so a failure leaves `to` as it was. Returns how many rows there were. */
export const copyRows = (
  from: Database,
  to: Database,
  { replace, filledAtStart }: Overwrite,
  progress: Progress,
): Promise<number> =>
  from.read((_snapshot, source) =>
    to.rewrite(async (transaction) => {
      let heldData = false;
      for (const table of DATA_TABLES.toReversed()) {
        if ((await transaction.select(table, { where: {}, take: 1 })).length === 0) continue;
        heldData ||= !filledAtStart.includes(table);
        if (replace) await transaction.delete(table, "all");
        else if (heldData)
          throw new SetupError(`${to.engine.location} already holds data. Add --replace to overwrite all of it.`);
      }
      let [count, bringsData] = [0, false];
      for await (const { table, rows } of readBlocks(source)) {
        await transaction.insert(
          table,
          rows,
          columnsOf(table).filter((column) => column !== "id"),
        );
        count += rows.length;
        bringsData ||= !filledAtStart.includes(table);
        progress(table, count);
      }
      if (heldData && !bringsData)
        throw new SetupError(
          "The file holds no data, so loading it would only empty the database. If it is a copy of a database, its -wal file must be beside it. Nothing was changed.",
        );
      return count;
    }),
  );
