// What a use case sees of the database.
import { byId } from "../collections.ts";
import type { Memo } from "./memo.ts";
import type { PrismaQueries, Row, Table } from "./model.ts";
import { inPages, type Query } from "./query.ts";
import { EVERYTHING, type Scope, UNVERSIONED } from "./scopes.ts";

/** Rows as of one moment or, in a write, as that write has left them. They are frozen. */
export interface Source {
  /** False where it may show changes that can still fail, so that nothing from it may outlast the request. */
  readonly isCommitted: boolean;
  /** Rows that are asked for at about the same time come in one query. */
  get<T extends Table>(table: T, id: string): Promise<Row<T> | null>;
  find<T extends Table, C extends keyof Row<T> = keyof Row<T>>(
    table: T,
    query: Query<T, C>,
  ): Promise<Pick<Row<T>, C | (keyof Row<T> & "id")>[]>;
  /** The result of `work`, which may read only rows of these scopes. A read reuses it until one of them changes. */
  remember<V>(memo: Memo<V>, key: string, scopes: Scope[], work: () => Promise<V>): Promise<V>;
}

export type Queries = Pick<Source, "get" | "find">;

/** The committed data as of one moment. */
export interface Snapshot extends Source {
  /** For joins and sums. A write has none, since they could not see its changes. */
  readonly prisma: PrismaQueries;
  /** Differs between two snapshots if a row of one of these scopes does. */
  versionOf(scopes: Scope[]): Promise<string>;
}

/** Null where there is no row. */
export interface Change<R> {
  before: R | null;
  after: R | null;
}

/** One request's changes. They reach the database after it has returned, all or none. */
export interface Write extends Source {
  /** The rows as they were when the write began. */
  readonly before: Source;
  /** Reads as the write does, but keeps no row in memory. So a row from here is changed with `replace`. */
  readonly uncached: Source;
  /** Changes a row that this write has read, or else adds a new one, and fails the write if its id is taken. */
  put<T extends Table>(table: T, row: Row<T>): void;
  /** A `put` that is told what the row is now, or null for a new one. */
  replace<T extends Table>(table: T, before: Row<T> | null, after: Row<T>): void;
  /**
   * Rows that cascade from it are deleted too. They can still be read until the write ends, and they give no scope a
   * new version.
   */
  delete<T extends Table>(table: T, row: Row<T>): void;
  /** What this write has done to a table so far. */
  changesTo<T extends Table>(table: T): Change<Row<T>>[];
  /** A new id, whose scope this write then holds. Nobody else can know of it yet. */
  claimNewId(scopeOf: (id: string) => Scope): string;
  /** Holds these scopes too, and gives them a new version. Changing a row does this for the row's own. */
  hold(scopes: Iterable<Scope>): void;
  /** Stores none of the changes, though the write's result still stands: a dry run. */
  discard(): void;
}

/** The rows that exist, by id. */
export async function getMany<T extends Table>(
  source: Source,
  table: T,
  ids: Iterable<string>,
): Promise<Map<string, Row<T>>> {
  const rows = await Promise.all(Array.from(new Set(ids), (id) => source.get(table, id)));
  return new Map(rows.flatMap((row) => (row ? [[row.id, row]] : [])));
}

export const exists = async <T extends Table>(source: Source, table: T, where: Query<T>["where"]): Promise<boolean> =>
  (await source.find(table, { where, take: 1 })).length > 0;

/** Returns a function that gives each of these scopes' versions. */
export async function versionsOf(source: Source, scopes: Scope[]): Promise<(scope: Scope) => string> {
  const rows = byId(await source.find("Scope", { where: { id: { in: [EVERYTHING, UNVERSIONED, ...scopes] } } }));
  return (scope) => `${rows.get(EVERYTHING)?.version} ${(rows.get(scope) ?? rows.get(UNVERSIONED))?.version}`;
}

/** Puts the `wanted` rows in the place of the `stored` ones, which this write has read. */
export function replaceRows<T extends Table>(write: Write, table: T, stored: Row<T>[], wanted: Row<T>[]): void {
  const ids = new Set(wanted.map(({ id }) => id));
  for (const row of stored) if (!ids.has(row.id)) write.delete(table, row);
  for (const row of wanted) write.put(table, row);
}

/** Every row of a table, some at a time. */
export const wholeTable = <T extends Table>(source: Queries, table: T): AsyncGenerator<Row<T>[]> =>
  inPages(
    async (gt, take) =>
      (await source.find(table, { where: { id: { gt } }, orderBy: { id: "asc" }, take } as Query<T>)) as Row<T>[],
  );
