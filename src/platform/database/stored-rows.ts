import DataLoader from "dataloader";
import { byId } from "../collections.ts";
import type { Selecting } from "./engine.ts";
import type { AnyRow, Table } from "./model.ts";
import type { AnyQuery } from "./query.ts";

/** `Source` without the tables' types. */
export interface Rows {
  get(table: Table, id: string): Promise<AnyRow | null>;
  find(table: Table, query: AnyQuery): Promise<AnyRow[]>;
}

/** The rows as one transaction sees them. It opens at the first query. */
export class StoredRows implements Rows {
  /** A statement that failed. On PostgreSQL, it takes the whole transaction with it. */
  failure: { error: unknown } | undefined;

  private readonly loaders = new Map<Table, DataLoader<string, AnyRow | null>>();

  constructor(private readonly transaction: () => Promise<Selecting>) {}

  get(table: Table, id: string): Promise<AnyRow | null> {
    return (this.loaders.get(table) ?? this.createLoader(table)).load(id);
  }

  async find(table: Table, query: AnyQuery): Promise<AnyRow[]> {
    const transaction = await this.transaction();
    try {
      const rows = await transaction.select(table, query);
      for (const row of rows) Object.freeze(row);
      return rows;
    } catch (error) {
      this.failure ??= { error };
      throw error;
    }
  }

  private createLoader(table: Table): DataLoader<string, AnyRow | null> {
    const loader = new DataLoader<string, AnyRow | null>(
      async (ids) => {
        const rows = byId(await this.find(table, { where: { id: { in: ids } } }));
        return ids.map((id) => rows.get(id) ?? null);
      },
      {
        // Whoever asks while the transaction opens, or before all that is ready to run has run, joins the query.
        batchScheduleFn: (load) => {
          const soon = (): void => process.nextTick(load);
          this.transaction().then(soon, soon);
        },
      },
    );
    this.loaders.set(table, loader);
    return loader;
  }
}
