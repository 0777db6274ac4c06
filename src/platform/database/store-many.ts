// Many rows in one statement, as one JSON parameter. A property test holds this equal to Prisma's model methods.
import { chunks } from "../collections.ts";
import { type AnyRow, columnsOf, type Provider, type Table, type Transaction } from "./model.ts";

const ROWS_PER_STATEMENT = 5000;

const quoted = (columns: string[]): string => columns.map((column) => `"${column}"`).join();

/** A query of the rows in the parameter, and how each row is put there. */
const SOURCES = {
  sqlite: {
    query: (_table, columns) =>
      `SELECT ${columns.map((name, at) => `value ->> ${at} AS "${name}"`)} FROM jsonb_each(?)`,
    pack: (row, columns) => columns.map((column) => row[column]),
  },
  postgresql: {
    query: (table, columns) => `SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${table}", $1::json)`,
    pack: (row, columns) => Object.fromEntries(columns.map((column) => [column, row[column]])),
  },
} satisfies Record<
  Provider,
  { query(table: Table, columns: string[]): string; pack(row: AnyRow, columns: string[]): unknown }
>;

async function run(
  { prisma, provider }: Transaction,
  table: Table,
  rows: AnyRow[],
  columns: string[],
  statementFor: (given: string) => string,
): Promise<void> {
  const { query, pack } = SOURCES[provider];
  const statement = statementFor(query(table, columns));
  for (const some of chunks(rows, ROWS_PER_STATEMENT))
    await prisma.$executeRawUnsafe(statement, JSON.stringify(some.map((row) => pack(row, columns))));
}

const setFrom = (source: string, columns: string[]): string =>
  columns.flatMap((column) => (column === "id" ? [] : `"${column}" = ${source}."${column}"`)).join();

export const insertMany = (transaction: Transaction, table: Table, rows: AnyRow[], ending = ""): Promise<void> =>
  run(
    transaction,
    table,
    rows,
    columnsOf(table),
    (given) => `INSERT INTO "${table}" (${quoted(columnsOf(table))}) ${given} ${ending}`,
  );

/** Without a WHERE, SQLite would read ON as the start of a join. */
export function upsertMany(transaction: Transaction, table: Table, rows: AnyRow[]): Promise<void> {
  const set = setFrom("excluded", columnsOf(table));
  return insertMany(
    transaction,
    table,
    rows,
    `WHERE TRUE ON CONFLICT ("id") DO ${set ? `UPDATE SET ${set}` : "NOTHING"}`,
  );
}

export const updateMany = (transaction: Transaction, table: Table, rows: AnyRow[], columns: string[]): Promise<void> =>
  run(
    transaction,
    table,
    rows,
    ["id", ...columns],
    (given) =>
      `UPDATE "${table}" SET ${setFrom("given", columns)} FROM (${given}) AS given WHERE "${table}"."id" = given."id"`,
  );
