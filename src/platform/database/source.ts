import type { Client, Row, Sql, Table } from "./model.ts";

/** Where a use case reads from: the committed data, or its own write. */
export interface Source {
  readonly prisma: Client;
  /** One row by its id, from memory where that is known to be current. Never change the row that comes back. */
  get<T extends Table>(table: T, id: string): Promise<Row<T> | null>;
  /** Those of the rows that exist, in at most one query. */
  getMany<T extends Table>(table: T, ids: Iterable<string>): Promise<Map<string, Row<T>>>;
  /** A raw SELECT that both databases understand, for a hot path. */
  query<T>(select: Sql): Promise<T[]>;
  /** Works a result out at most once between two commits. Callers share it, so it comes frozen. */
  remember<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** One request's write. All of it commits, or none. */
export interface Write extends Source {
  /** Stores a row whole, new or changed. Rows are sent just before the next query or the commit. */
  put<T extends Table>(table: T, row: Row<T>): void;
  /** Takes the write back when it ends, though its result still stands: a dry run. */
  discard(): void;
}
