// Raw SQL on Prisma's driver adapter. It skips the client's query planning, which costs more than the query itself.
import { ColumnTypeEnum, type SqlQuery, type SqlQueryable } from "@prisma/driver-adapter-utils";
import { chunks } from "../collections.ts";
import { type AnyRow, columnsOf, join, raw, type Sql, sql, type Table } from "./model.ts";

const MAX_PARAMETERS = 4000;
const MAX_REUSABLE_PARAMETERS = 1500;
const UNTYPED = { scalarType: "unknown", arity: "scalar" } as const;

export const statement = (text: string, args: unknown[] = []): SqlQuery => ({
  sql: text,
  args,
  argTypes: args.map(() => UNTYPED),
});

/** Ours, and small enough to be worth keeping compiled. Long ones come from imports, in every length. */
export const isReusable = ({ args, argTypes }: SqlQuery): boolean =>
  argTypes[0] === UNTYPED && args.length <= MAX_REUSABLE_PARAMETERS;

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

export async function selectByIds(connection: SqlQueryable, table: Table, ids: string[]): Promise<Map<string, AnyRow>> {
  const rows = new Map<string, AnyRow>();
  for (const some of chunks(ids, MAX_PARAMETERS)) {
    for (const row of await query<AnyRow>(
      connection,
      sql`SELECT * FROM ${raw(`"${table}"`)} WHERE "id" IN (${join(some)})`,
    ))
      rows.set(row.id, row);
  }
  return rows;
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
  const head = `INSERT INTO "${table}" ("${columns.join('","')}") VALUES`;
  const tail = `ON CONFLICT ("id") DO ${updates ? `UPDATE SET ${updates}` : "NOTHING"}`;
  for (const some of chunks(rows, Math.floor(MAX_PARAMETERS / columns.length))) {
    const args: unknown[] = [];
    const bind = (value: unknown): string => {
      args.push(value);
      return connection.provider === "sqlite" ? "?" : `$${args.length}`;
    };
    const values = some.map((row) => `(${columns.map((column) => bind(row[column])).join()})`).join();
    await connection.executeRaw(statement(`${head} ${values} ${tail}`, args));
  }
}
