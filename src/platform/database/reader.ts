import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { coalesce } from "../pacing.ts";
import { type Cache, isWorthCaching, rowKey } from "./cache.ts";
import type { AnyRow, Client, Row, Sql, Table } from "./model.ts";
import type { Source } from "./source.ts";
import { query, selectByIds } from "./statements.ts";

type Loader = (id: string) => Promise<AnyRow | undefined>;

/** Reads committed data, on connections that can't write. */
export class Reader implements Source {
  private readonly loaders = new Map<Table, Loader>();

  constructor(
    private readonly adapter: SqlDriverAdapter,
    readonly prisma: Client,
    private readonly cache: Cache,
  ) {}

  async get<T extends Table>(table: T, id: string): Promise<Row<T> | null> {
    return (this.cache.rows.get(rowKey(table, id)) ?? (await this.loaderFor(table)(id)) ?? null) as Row<T> | null;
  }

  async getMany<T extends Table>(table: T, ids: Iterable<string>): Promise<Map<string, Row<T>>> {
    const rows = new Map<string, AnyRow>();
    const loading: Promise<unknown>[] = [];
    for (const id of ids) {
      const cached = this.cache.rows.get(rowKey(table, id));
      if (cached) rows.set(id, cached);
      else loading.push(this.loaderFor(table)(id).then((row) => row && rows.set(id, row)));
    }
    if (loading.length > 0) await Promise.all(loading);
    return rows as Map<string, Row<T>>;
  }

  query<T>(select: Sql): Promise<T[]> {
    return query(this.adapter, select);
  }

  remember<T>(key: string, work: () => Promise<T>): Promise<T> {
    const known = this.cache.results.get(key);
    if (known) return known as Promise<T>;
    const result = work().then((value) => Object.freeze(value) as T);
    this.cache.results.set(key, result);
    result.catch(() => this.cache.results.delete(key));
    return result;
  }

  /** Rows of one table that are asked for at about the same time come in one query. */
  private loaderFor(table: Table): Loader {
    const existing = this.loaders.get(table);
    if (existing) return existing;
    const wanted = new Set<string>();
    const loadWanted = coalesce(async () => {
      const ids = [...wanted];
      wanted.clear();
      const { revision } = this.cache;
      const rows = await selectByIds(this.adapter, table, ids);
      // After a commit in between, these rows may be older than the cache.
      if (this.cache.revision === revision && isWorthCaching(table))
        for (const [id, row] of rows) this.cache.rows.set(rowKey(table, id), row);
      return rows;
    });
    const loader: Loader = async (id) => {
      wanted.add(id);
      return (await loadWanted()).get(id);
    };
    this.loaders.set(table, loader);
    return loader;
  }
}
