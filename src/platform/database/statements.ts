// Raw SQL on Prisma's driver adapter. It skips the client's query planning, which costs more than the query itself.
import { ColumnTypeEnum, type SqlQuery, type SqlQueryable } from "@prisma/driver-adapter-utils";
import { byId, chunks } from "../collections.ts";
import { type AnyRow, columnsOf, raw, type Sql, sql, type Table } from "./model.ts";

const MAX_PARAMETERS = 4000;
const MAX_REUSABLE_PARAMETERS = 1500;
const UNTYPED = { scalarType: "unknown", arity: "scalar" } as const;

/** Long ones come from imports, in every length, so only the short are worth keeping compiled. */
export const statement = (text: string, args: unknown[] = []): SqlQuery & { reusable: boolean } => ({
  sql: text,
  args,
  argTypes: args.map(() => UNTYPED),
  reusable: args.length <= MAX_REUSABLE_PARAMETERS,
});

/** Prisma's own statements are not. */
export const isReusable = (query: SqlQuery): boolean => "reusable" in query && query.reusable === true;

export async function query<T>(connection: SqlQueryable, source: Sql): Promise<T[]> {
  const text = connection.provider === "sqlite" ? source.sql : source.text;
  const { columnNames, columnTypes, rows } = await connection.queryRaw(statement(text, source.values));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columnNames.forEach((name, column) => {
      row[name] = decode(values[column], columnTypes[column]);
    });
    return row as T;
  });
}

/** SQLite has no booleans, and PostgreSQL sends 64-bit integers as text. */
function decode(value: unknown, type: number | undefined): unknown {
  if (value === null) return null;
  if (type === ColumnTypeEnum.Boolean) return Boolean(value);
  return type === ColumnTypeEnum.Int64 ? Number(value) : value;
}

/** The ids go as one parameter, so that the statement is the same however many there are. */
export async function selectByIds(connection: SqlQueryable, table: Table, ids: string[]): Promise<Map<string, AnyRow>> {
  if (ids.length === 0) return new Map();
  const isWanted =
    connection.provider === "sqlite"
      ? sql`IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`
      : sql`= ANY(${ids})`;
  return byId(await query<AnyRow>(connection, sql`SELECT * FROM ${raw(`"${table}"`)} WHERE "id" ${isWanted}`));
}

/** Inserts the rows. Of a row that is already there, only the `changed` columns are set, which spares its indexes. */
export async function upsert(
  connection: SqlQueryable,
  table: Table,
  rows: AnyRow[],
  changed: Iterable<string>,
): Promise<void> {
  const columns = columnsOf(table);
  const updates = [...changed].map((column) => `"${column}" = excluded."${column}"`).join();
  const insert = (values: string): string =>
    `INSERT INTO "${table}" ("${columns.join('","')}") VALUES ${values} ON CONFLICT ("id") DO ${updates ? `UPDATE SET ${updates}` : "NOTHING"}`;
  const valuesOf = (row: AnyRow): unknown[] => columns.map((column) => row[column]);

  // SQLite has no round trips to save, and for a statement of many rows it copies each page to a temporary file first.
  if (connection.provider === "sqlite") {
    const oneRow = insert(`(${columns.map(() => "?").join()})`);
    for (const row of rows) await connection.executeRaw(statement(oneRow, valuesOf(row)));
    return;
  }
  for (const some of chunks(rows, Math.floor(MAX_PARAMETERS / columns.length))) {
    let parameters = 0;
    const values = some.map(() => `(${columns.map(() => `$${++parameters}`).join()})`).join();
    await connection.executeRaw(statement(insert(values), some.flatMap(valuesOf)));
  }
}
