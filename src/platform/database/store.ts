// Writes rows with Prisma's model methods or, where there are many, with one statement.
import { chunks } from "../collections.ts";
import { type AnyRow, columnsOf, MAX_PARAMETERS, modelOf, type Table, type Transaction } from "./model.ts";
import { insertMany, updateMany, upsertMany } from "./store-many.ts";

/** A model method takes about 0.2 ms of CPU for each row, and one statement as much for them all. */
export const MANY_ROWS = 3;

const pick = (row: AnyRow, columns: string[]): object =>
  Object.fromEntries(columns.map((column) => [column, row[column] ?? null]));

export async function insertRows(transaction: Transaction, table: Table, rows: AnyRow[]): Promise<void> {
  if (rows.length >= MANY_ROWS) return insertMany(transaction, table, rows);
  for (const row of rows)
    await modelOf(transaction, table).create({ data: pick(row, columnsOf(table)), select: { id: true } });
}

/** Sets only these columns, which spares the indexes of the others. */
export async function updateRows(
  transaction: Transaction,
  table: Table,
  rows: AnyRow[],
  columns: string[],
): Promise<void> {
  if (rows.length >= MANY_ROWS) return updateMany(transaction, table, rows, columns);
  for (const row of rows)
    await modelOf(transaction, table).updateMany({ where: { id: row.id }, data: pick(row, columns) });
}

/** A row replaces any row that has the same id. */
export async function upsertRows(transaction: Transaction, table: Table, rows: AnyRow[]): Promise<void> {
  if (rows.length >= MANY_ROWS) return upsertMany(transaction, table, rows);
  for (const row of rows) {
    const data = pick(row, columnsOf(table));
    await modelOf(transaction, table).upsert({
      where: { id: row.id },
      create: data,
      update: data,
      select: { id: true },
    });
  }
}

export async function deleteRows(transaction: Transaction, table: Table, ids: string[]): Promise<void> {
  for (const some of chunks(ids, MAX_PARAMETERS))
    await modelOf(transaction, table).deleteMany({ where: { id: { in: some } } });
}
