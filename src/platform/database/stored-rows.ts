import DataLoader from "dataloader";
import { byId } from "../collections.ts";
import { type AnyRow, modelOf, type Table, type Transaction } from "./model.ts";
import { type AnyQuery, inOrder, splitToFit } from "./query.ts";

/** `Source` without the tables' types. */
export interface Rows {
  get(table: Table, id: string): Promise<AnyRow | null>;
  find(table: Table, query: AnyQuery): Promise<AnyRow[]>;
}

/** Prisma would order by id to `take` some, which can mean sorting a whole table. This order is that of the index in use. */
function anyOrder({ where, take }: AnyQuery): NonNullable<AnyQuery["orderBy"]> {
  const [column = "OR"] = Object.keys(where);
  return take === undefined || column === "OR" ? {} : { [column]: "asc" };
}

/** The rows as one transaction sees them. */
export class StoredRows implements Rows {
  private readonly loaders = new Map<Table, DataLoader<string, AnyRow | null>>();
  private queue = Promise.resolve();
  private failure: { error: unknown } | undefined;

  constructor(private readonly transaction: Transaction) {}

  /** Calls that are made before the current callbacks have all run share one query. */
  get(table: Table, id: string): Promise<AnyRow | null> {
    const loader =
      this.loaders.get(table) ??
      new DataLoader<string, AnyRow | null>(async (ids) => {
        const rows = byId(await this.find(table, { where: { id: { in: ids } } }));
        return ids.map((each) => rows.get(each) ?? null);
      });
    this.loaders.set(table, loader);
    return loader.load(id);
  }

  /** One after another: Prisma would plan those of one tick as a batch, anew for every combination of them. */
  async find(table: Table, query: AnyQuery): Promise<AnyRow[]> {
    const conditions = splitToFit(query.where);
    const found = this.queue.then(() => this.findMany(table, query, conditions));
    this.queue = found.then(
      () => {},
      (error: unknown) => {
        this.failure ??= { error };
      },
    );
    return found;
  }

  /** Waits for the queries so far, and rejects if one has failed. That may have rolled the transaction back. */
  async checkQueries(): Promise<void> {
    await this.queue;
    if (this.failure) throw this.failure.error;
  }

  private async findMany(table: Table, query: AnyQuery, conditions: object[]): Promise<AnyRow[]> {
    const { take, select, orderBy = anyOrder(query) } = query;
    const columns = select && ["id", ...select, ...Object.keys(orderBy)];
    const others = {
      take,
      select: columns && Object.fromEntries(columns.map((column) => [column, true])),
      orderBy: Object.entries(orderBy).map(([column, direction]) => ({ [column]: direction })),
    };
    const parts: AnyRow[][] = [];
    for (const where of conditions) parts.push(await modelOf(this.transaction, table).findMany({ where, ...others }));
    const rows =
      parts.length === 1 ? (parts[0] as AnyRow[]) : inOrder([...byId(parts.flat()).values()], orderBy).slice(0, take);
    for (const row of rows) Object.freeze(row);
    return rows;
  }
}
