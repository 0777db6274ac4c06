import { newId } from "../ids.ts";
import { Changes, changedColumns } from "./changes.ts";
import type { Memo } from "./memo.ts";
import type { AnyRow, Table } from "./model.ts";
import type { AnyQuery } from "./query.ts";
import { covers, type RowScopes, type Scope } from "./scopes.ts";
import type { Write } from "./source.ts";
import type { Rows } from "./stored-rows.ts";

export type Work<T> = (write: Write) => Promise<T>;

export interface Drafted<T> {
  result: T;
  changes: Changes;
}

/** Runs a use case over some rows, and returns the changes that it asks for. Nothing reaches the database. */
export async function draft<T>(
  base: Rows,
  scopes: readonly Scope[],
  rowScopes: RowScopes,
  work: Work<T>,
): Promise<Drafted<T>> {
  const write = new Draft(base, [...scopes], rowScopes);
  try {
    const result = await work(write as Write);
    return { result, changes: write.isDiscarded ? new Changes(base) : write.changes };
  } finally {
    write.hasEnded = true;
  }
}

class Draft {
  readonly changes: Changes;
  isDiscarded = false;
  hasEnded = false;

  /** Whole rows as they were read, which tells an update from an insert. */
  private readonly seen = new Map<Table, Map<string, AnyRow>>();

  constructor(
    base: Rows,
    private readonly held: Scope[],
    private readonly rowScopes: RowScopes,
  ) {
    this.changes = new Changes(base);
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

  remember<V>(_memo: Memo<V>, _key: string, _scopes: Scope[], work: () => Promise<V>): Promise<V> {
    return work();
  }

  put(table: Table, row: AnyRow): void {
    const pending = this.whileRunning().peek(table, row.id);
    if (pending === null) throw new Error(`The ${table} ${row.id} was put after it was deleted`);
    const before = pending ?? this.seen.get(table)?.get(row.id) ?? null;
    if (!before || changedColumns(before, row).length > 0) this.change(table, row.id, before, Object.freeze(row));
  }

  delete(table: Table, row: AnyRow): void {
    this.change(table, row.id, row, null);
  }

  changesTo(table: Table): unknown {
    return this.whileRunning().to(table);
  }

  claimNewId(scopeOf: (id: string) => Scope): string {
    const id = newId();
    this.held.push(scopeOf(id));
    return id;
  }

  discard(): void {
    this.isDiscarded = true;
  }

  private change(table: Table, id: string, before: AnyRow | null, after: AnyRow | null): void {
    const changes = this.whileRunning();
    const scopesOf = this.rowScopes[table] as (row: AnyRow, isNew?: boolean) => Scope[];
    const scopes = [before ? scopesOf(before) : [], after ? scopesOf(after, !before) : []];
    for (const [owner] of scopes) {
      if (owner !== undefined && !this.held.some((held) => covers(held, owner)))
        throw new Error(`The ${table} ${id} is in the scope "${owner}", which this write did not declare`);
    }
    for (const some of scopes) for (const scope of some) changes.scopes.add(scope);
    changes.record(table, id, { before, after });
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
