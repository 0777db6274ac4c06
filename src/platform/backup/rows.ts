// The whole database as a stream of rows, in whichever format it is. Nothing here may rely on today's tables.

import Sqlite from "better-sqlite3";
import type { Engine } from "../database/engine.ts";
import { Prisma } from "../database/generated/sqlite/client.ts";
import type { AnyRow, Table, Transaction } from "../database/model.ts";
import { inPages } from "../database/query.ts";
import { migrationScripts } from "../database-setup/migrate.ts";
import { LEDGER } from "../database-setup/migrator.ts";
import { withFile } from "../database-setup/sqlite-file.ts";
import { pacer } from "../pacing.ts";

/**
 * These tables are not copied: each database has its own migrations and versions, and today's usage by address is not
 * worth keeping.
 */
const NOT_COPIED = [LEDGER, "Scope", "Revision", "DailySalt", "DailyUsage"];

export interface Block {
  table: Table;
  rows: AnyRow[];
}

export type Progress = (table: Table, rowsSoFar: number) => void;

/** The data as of one moment. */
export interface Contents {
  format: string;
  transaction: Transaction;
}

export const readContents = <T>(engine: Engine, format: string, work: (data: Contents) => Promise<T>): Promise<T> =>
  engine.read((transaction) => work({ format, transaction }));

/** The next rows in the order of their ids. It is SQL, since Prisma's models know only today's format. */
export const rowsAfter = ({ transaction }: Contents, table: Table, id: string, count: number): Promise<AnyRow[]> =>
  transaction.prisma
    .$queryRaw`SELECT * FROM ${Prisma.raw(`"${table}"`)} WHERE "id" > ${id} ORDER BY "id" LIMIT ${count}`;

/** An empty SQLite database of that format, with a transaction begun. It is not safe from a crash, so it is only for filling. */
export function createEmpty(path: string, format: string): Sqlite.Database {
  const file = new Sqlite(path).exec(
    "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF",
  );
  try {
    const scripts = migrationScripts("sqlite", undefined, format);
    return file.exec(["BEGIN", ...scripts, "COMMIT; PRAGMA foreign_keys = ON; BEGIN"].join(";\n"));
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Throws unless this is a block whose rows have every column that its table has in the file's format. */
export function insertBlock(file: Sqlite.Database, { table, rows }: Partial<Block>): number {
  const columns = file.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(`${table}`);
  if (columns.length === 0 || !Array.isArray(rows)) throw new Error("it is no block of rows");
  const insert = file.prepare(`INSERT INTO "${table}" VALUES (${columns.map(() => "?").join()})`);
  for (const row of rows) {
    insert.run(
      columns.map((name) => {
        const value = row?.[name];
        if (value === undefined) throw new Error(`a row has no ${name}`);
        return typeof value === "boolean" ? Number(value) : value;
      }),
    );
  }
  return rows.length;
}

/** The tables that hold a format's data, each after those that it refers to. */
export const tablesOf = (format: string): Table[] =>
  withFile(createEmpty(":memory:", format), (file) => {
    const all = file.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").pluck();
    const parents = file.prepare<[string], string>('SELECT "table" FROM pragma_foreign_key_list(?)').pluck();
    const withParents = (table: string): string[] => [...parents.all(table).flatMap(withParents), table];
    return [...new Set(all.all().flatMap(withParents))].filter((table) => !NOT_COPIED.includes(table)) as Table[];
  });

export async function* readBlocks(data: Contents, progress?: Progress): AsyncGenerator<Block> {
  // Ctrl-C is heard only between turns of the event loop.
  const pace = pacer();
  let count = 0;
  for (const table of tablesOf(data.format))
    for await (const rows of inPages((after, take) => rowsAfter(data, table, after, take))) {
      yield { table, rows };
      count += rows.length;
      progress?.(table, count);
      await pace();
    }
}
