import { newId } from "../ids.ts";
import { Changes, changedColumns } from "./changes.ts";
import type { DataRules } from "./data-rules.ts";
import type { AnyRow, Table } from "./model.ts";
import type { AnyQuery } from "./query.ts";
import { isCovered, type RowScopes, type Scope } from "./scopes.ts";
import type { Source, Write } from "./source.ts";
import type { Rows } from "./stored-rows.ts";

export type Work<T> = (write: Write) => Promise<T>;

export interface Drafted<T> {
  result: T;
  changes: Changes;
  /** The scopes that it turned out to need, beyond those that it was given. */
  claimed: Scope[];
}

/**
 * Runs a use case over some rows, and returns the changes that it asks for. Nothing reaches the database.
 * `isCommitted` says that `base` has no changes of other writes laid over it.
 */
export async function draft<T>(
  base: Rows,
  isCommitted: boolean,
  scopes: readonly Scope[],
  rules: DataRules,
  work: Work<T>,
): Promise<Drafted<T>> {
  const write = new Draft(base, isCommitted, new Set(scopes), rules.scopes);
  try {
    const result = await work(write as Write);
    if (!write.isDiscarded && !write.changes.isEmpty) await rules.afterChanges(write as Write);
    const { changes, claimed, isDiscarded } = write;
    return isDiscarded ? { result, changes: new Changes(base), claimed: [] } : { result, changes, claimed };
  } finally {
    write.hasEnded = true;
  }
}

const workItOut: Source["remember"] = (_memo, _key, _scopes, work) => work();

class Draft {
  readonly changes: Changes;
  readonly before: Source;
  readonly uncached: Source;
  readonly claimed: Scope[] = [];
  readonly isCommitted = false;
  isDiscarded = false;
  hasEnded = false;

  /** Whole rows as they were read, which tells an update from an insert. */
  private readonly seen = new Map<Table, Map<string, AnyRow>>();

  constructor(
    base: Rows,
    isCommitted: boolean,
    private readonly held: Set<Scope>,
    private readonly rowScopes: RowScopes,
  ) {
    this.changes = new Changes(base);
    this.before = this.sourceOf(base, isCommitted);
    this.uncached = this.sourceOf(this.changes, false);
  }

  async get(table: Table, id: string): Promise<unknown> {
    const row = await this.whileRunning().get(table, id);
    if (row) this.see(table, [row]);
    return row;
  }

  async find(table: Table, query: object): Promise<unknown> {
    const rows = await this.whileRunning().find(table, query as AnyQuery);
    if (!(query as AnyQuery).select) this.see(table, rows);
    return rows;
  }

  readonly remember = workItOut;

  put(table: Table, row: AnyRow): void {
    const pending = this.whileRunning().peek(table, row.id);
    this.replace(table, pending === undefined ? (this.seen.get(table)?.get(row.id) ?? null) : pending, row);
  }

  replace(table: Table, before: AnyRow | null, after: AnyRow): void {
    if (!before || changedColumns(before, after).length > 0) this.change(table, after.id, before, Object.freeze(after));
  }

  delete(table: Table, row: AnyRow): void {
    this.change(table, row.id, row, null);
  }

  changesTo(table: Table): unknown {
    return this.whileRunning().to(table);
  }

  claimNewId(scopeOf: (id: string) => Scope): string {
    const id = newId();
    this.held.add(scopeOf(id));
    return id;
  }

  hold(scopes: Iterable<Scope>): void {
    for (const scope of scopes) {
      this.whileRunning().scopes.add(scope);
      if (isCovered(scope, this.held)) continue;
      this.held.add(scope);
      this.claimed.push(scope);
    }
  }

  discard(): void {
    this.isDiscarded = true;
  }

  private change(table: Table, id: string, before: AnyRow | null, after: AnyRow | null): void {
    const changes = this.whileRunning();
    const scopesOf = this.rowScopes[table] as (row: AnyRow, isNew?: boolean) => (Scope | null)[];
    const scopes = [before ? scopesOf(before) : [], after ? scopesOf(after, !before) : []];
    for (const some of scopes) {
      if (typeof some[0] === "string") this.hold([some[0]]);
      for (const scope of some) if (scope !== null) changes.scopes.add(scope);
    }
    changes.record(table, id, { before, after });
  }

  private sourceOf(rows: Rows, isCommitted: boolean): Source {
    const get = async (table: Table, id: string) => this.whileRunning() && rows.get(table, id);
    const find = async (table: Table, query: AnyQuery) => this.whileRunning() && rows.find(table, query);
    return { isCommitted, get, find, remember: workItOut } as Source;
  }

  private see(table: Table, rows: AnyRow[]): void {
    const seen = this.seen.get(table) ?? new Map<string, AnyRow>();
    this.seen.set(table, seen);
    for (const row of rows) seen.set(row.id, row);
  }

  private whileRunning(): Changes {
    if (this.hasEnded) throw new Error("A write was used after it had ended");
    return this.changes;
  }
}
