import type { SqlQuery, SqlQueryable, SqlResultSet } from "@prisma/driver-adapter-utils";
import { type Cache, rowKey } from "./cache.ts";
import type { AnyRow, Client, Row, Sql, Table } from "./model.ts";
import type { Write } from "./source.ts";
import { query, selectByIds, statement } from "./statements.ts";
import { UnsentRows } from "./unsent-rows.ts";

/** Past this, rows that have been sent are let go, so that a large import is not held in memory twice. */
const MAX_KNOWN_ROWS = 10_000;

export type Outcome = { value: unknown } | { error: unknown };

/**
 * Several requests' writes, run one after another in one transaction, each succeeding or failing alone.
 *
 * A write that only gets and puts rows costs no statement of its own: its rows wait here, and failing just drops
 * them. A savepoint is opened only once a write's changes have to reach the database before it has ended.
 */
export class Batch implements Write {
  /** Whether any write has left something to commit. */
  hasChanges = false;

  /** Rows as they stand in this transaction, without those that the running write has yet to send. */
  private readonly known = new Map<string, AnyRow | null>();
  /** Rows that were asked for by id, and so are worth caching. */
  private readonly wanted = new Set<string>();
  private readonly unsent = new UnsentRows();
  /** Prisma's own writes, and their cascades, can change any row. */
  private cacheHolds = true;
  /** After a failed statement, PostgreSQL would answer COMMIT by quietly rolling back. */
  private broken: { error: unknown } | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly connection: SqlQueryable;

  private readonly own = new Map<string, { table: Table; row: AnyRow }>();
  private inSavepoint = false;
  private discarded = false;

  constructor(
    transaction: SqlQueryable,
    readonly prisma: Client,
    private readonly cache: Cache,
  ) {
    const watched = async <T>(send: () => Promise<T>): Promise<T> => {
      if (this.broken) throw this.broken.error;
      try {
        return await send();
      } catch (error) {
        this.broken = { error };
        throw error;
      }
    };
    this.connection = {
      provider: transaction.provider,
      adapterName: transaction.adapterName,
      queryRaw: (text) => watched(() => transaction.queryRaw(text)),
      executeRaw: (text) => watched(() => transaction.executeRaw(text)),
    };
  }

  /** Runs one write. It throws only when the whole transaction is lost. */
  async run(work: (write: Write) => Promise<unknown>): Promise<Outcome> {
    let outcome: Outcome;
    try {
      outcome = { value: await work(this) };
    } catch (error) {
      outcome = { error };
    }
    if (this.broken) throw this.broken.error;

    if ("error" in outcome || this.discarded) {
      this.own.clear();
      if (this.inSavepoint) {
        await this.connection.executeRaw(statement("ROLLBACK TO SAVEPOINT request"));
        this.forgetRows();
      }
    } else {
      this.hasChanges ||= this.inSavepoint || this.own.size > 0;
      this.handOverOwnRows();
    }
    if (this.inSavepoint) await this.connection.executeRaw(statement("RELEASE SAVEPOINT request"));
    this.inSavepoint = false;
    this.discarded = false;
    return outcome;
  }

  /** Sends what is still waiting. */
  finish(): Promise<void> {
    return this.unsent.send(this.connection);
  }

  /** If the cache can be kept at all. Ask only after the commit, since reads go on caching old rows until then. */
  rowsToCache(): Map<string, AnyRow> | undefined {
    if (!this.cacheHolds) return undefined;
    const changes = new Map<string, AnyRow>();
    for (const [key, row] of this.known)
      if (row && (this.wanted.has(key) || this.cache.rows.has(key))) changes.set(key, row);
    return changes;
  }

  async get<T extends Table>(table: T, id: string): Promise<Row<T> | null> {
    const row = this.peek(table, id);
    return (row === undefined ? ((await this.getMany(table, [id])).get(id) ?? null) : row) as Row<T> | null;
  }

  async getMany<T extends Table>(table: T, ids: Iterable<string>): Promise<Map<string, Row<T>>> {
    const distinct = [...new Set(ids)];
    const missing = distinct.filter((id) => this.peek(table, id) === undefined);
    const loaded = await selectByIds(this.connection, table, missing);
    for (const id of missing) this.known.set(rowKey(table, id), loaded.get(id) ?? null);
    const rows = new Map<string, Row<T>>();
    for (const id of distinct) {
      const row = this.peek(table, id);
      if (row) rows.set(id, row as Row<T>);
    }
    return rows;
  }

  put<T extends Table>(table: T, row: Row<T>): void {
    this.own.set(rowKey(table, row.id), { table, row });
  }

  async query<T>(select: Sql): Promise<T[]> {
    await this.catchUp(false);
    return query(this.connection, select);
  }

  remember<T>(_key: string, work: () => Promise<T>): Promise<T> {
    return work();
  }

  discard(): void {
    this.discarded = true;
  }

  /** The way in for the Prisma client's statements. */
  async queryRaw(text: SqlQuery): Promise<SqlResultSet> {
    await this.catchUp(!text.sql.startsWith("SELECT"));
    return this.connection.queryRaw(text);
  }

  async executeRaw(text: SqlQuery): Promise<number> {
    await this.catchUp(true);
    return this.connection.executeRaw(text);
  }

  /** Brings the database level with what has been put, ahead of a statement. Prisma may send several at once. */
  private catchUp(statementWrites: boolean): Promise<unknown> {
    this.turn = this.turn.then(async () => {
      await this.unsent.send(this.connection);
      if (!statementWrites && this.own.size === 0) return;
      if (!this.inSavepoint) await this.connection.executeRaw(statement("SAVEPOINT request"));
      this.inSavepoint = true;
      this.handOverOwnRows();
      await this.unsent.send(this.connection);
      if (statementWrites || this.known.size > MAX_KNOWN_ROWS) this.forgetRows();
    });
    return this.turn;
  }

  private handOverOwnRows(): void {
    for (const [key, { table, row }] of this.own) {
      this.unsent.add(table, row, this.lastKnown(key));
      this.known.set(key, row);
    }
    this.own.clear();
  }

  /** The row, null where there is none, or undefined where only the database can say. */
  private peek(table: Table, id: string): AnyRow | null | undefined {
    const key = rowKey(table, id);
    const row = this.own.get(key)?.row ?? this.lastKnown(key);
    if (row) this.wanted.add(key);
    return row;
  }

  private lastKnown(key: string): AnyRow | null | undefined {
    const row = this.known.get(key);
    return row === undefined && this.cacheHolds ? this.cache.rows.get(key) : row;
  }

  private forgetRows(): void {
    this.known.clear();
    this.wanted.clear();
    this.cacheHolds = false;
  }
}
