import type { SqlQueryable } from "@prisma/driver-adapter-utils";
import { type AnyRow, TABLES, type Table } from "./model.ts";
import { upsert } from "./statements.ts";

/** Rows waiting to go to the database, table by table. */
export class UnsentRows {
  private readonly tables = new Map<Table, { rows: Map<string, AnyRow>; changed: Set<string> }>();

  /** `before` is the row as it last stood, where that is known. */
  add(table: Table, row: AnyRow, before: AnyRow | null | undefined): void {
    const unsent = this.tables.get(table) ?? { rows: new Map(), changed: new Set() };
    this.tables.set(table, unsent);
    unsent.rows.set(row.id, row);
    for (const column in row) if (column !== "id" && row[column] !== before?.[column]) unsent.changed.add(column);
  }

  async send(connection: SqlQueryable): Promise<void> {
    if (this.tables.size === 0) return;
    for (const table of TABLES) {
      const unsent = this.tables.get(table);
      if (unsent) await upsert(connection, table, [...unsent.rows.values()], unsent.changed);
    }
    this.tables.clear();
  }
}
