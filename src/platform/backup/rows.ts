// The whole database as a stream of rows, parents first, out and in.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { SqlQueryable } from "@prisma/driver-adapter-utils";
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { type AnyRow, type Row, raw, sql, TABLES, type Table } from "../database/model.ts";
import { query } from "../database/statements.ts";

const ROWS_PER_BLOCK = 1000;

/** Each database counts its own revisions. */
export const DATA_TABLES = TABLES.filter((table) => table !== "Revision");

/** What the first start makes by itself, which is no reason to refuse an import. */
const MADE_AT_START: Table[] = ["Key", "Board", "IdempotentAnswer"];

export interface Block {
  table: Table;
  rows: AnyRow[];
}

export type Progress = (table: Table, rowsSoFar: number) => void;

export async function* readBlocks(snapshot: SqlQueryable): AsyncGenerator<Block> {
  for (const table of DATA_TABLES) {
    for (let after = ""; ; ) {
      const rows = await query<AnyRow>(
        snapshot,
        sql`SELECT * FROM ${raw(`"${table}"`)} WHERE "id" > ${after} ORDER BY "id" LIMIT ${ROWS_PER_BLOCK}`,
      );
      const last = rows.at(-1);
      if (!last) break;
      yield { table, rows };
      after = last.id;
    }
  }
}

/** Loads everything in one write, so a failure leaves the database as it was. Returns how many rows there were. */
export function loadBlocks(
  database: Database,
  blocks: () => AsyncIterable<Block>,
  replace: boolean,
  progress: Progress,
): Promise<number> {
  return database.write(async (write) => {
    for (const table of DATA_TABLES.toReversed()) {
      if (replace) await write.prisma.$executeRawUnsafe(`DELETE FROM "${table}"`);
      else if (
        !MADE_AT_START.includes(table) &&
        (await write.query(sql`SELECT 1 AS "one" FROM ${raw(`"${table}"`)} LIMIT 1`)).length > 0
      ) {
        throw new SetupError(`${database.engine.location} already holds data. Add --replace to overwrite all of it.`);
      }
    }
    let count = 0;
    for await (const { table, rows } of blocks()) {
      for (const row of rows) write.put(table, row as Row<Table>);
      // A query sends what has been put, which keeps memory flat.
      await write.query(sql`SELECT 1 AS "one"`);
      count += rows.length;
      progress(table, count);
      await nextTurn();
    }
    return count;
  });
}
