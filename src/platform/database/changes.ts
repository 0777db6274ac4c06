import { Collision } from "./failures.ts";
import { type AnyRow, HAVE_UNIQUE_INDEXES, TABLES, type Table, type Transaction } from "./model.ts";
import { type AnyQuery, inOrder, matcher } from "./query.ts";
import type { Scope } from "./scopes.ts";
import type { Change as ChangeOf } from "./source.ts";
import { deleteRows, insertRows, updateRows } from "./store.ts";
import type { Rows } from "./stored-rows.ts";

type Change = ChangeOf<AnyRow>;

export const changedColumns = (before: AnyRow, after: AnyRow): string[] =>
  Object.keys(after).filter((column) => after[column] !== before[column]);

/**
 * Returns the same object if the row has these values already. That avoids copying and comparing thousands of unchanged
 * rows.
 */
export function withValues<R extends object>(row: R, values: Partial<R>): R {
  for (const column in values) if (values[column] !== row[column]) return { ...row, ...values };
  return row;
}

/** Changes that are not stored yet, and the rows as they would be with them. */
export class Changes implements Rows {
  /** The scopes that will get a new version. */
  readonly scopes = new Set<Scope>();
  hasDeletions = false;

  private readonly tables = new Map<Table, Map<string, Change>>();

  constructor(private readonly base: Rows) {}

  get isEmpty(): boolean {
    return this.tables.size === 0;
  }

  to(table: Table): Change[] {
    return [...(this.tables.get(table)?.values() ?? [])];
  }

  /** Undefined for a row that is as it was. */
  peek(table: Table, id: string): AnyRow | null | undefined {
    return this.tables.get(table)?.get(id)?.after;
  }

  get(table: Table, id: string): Promise<AnyRow | null> {
    const row = this.peek(table, id);
    return row === undefined ? this.base.get(table, id) : Promise.resolve(row);
  }

  async find(table: Table, query: AnyQuery): Promise<AnyRow[]> {
    const changes = this.tables.get(table);
    if (!changes) return this.base.find(table, query);
    const { where, orderBy, take } = query;
    const stored = await this.base.find(table, { ...query, take: take && take + changes.size });
    const matches = matcher(where);
    const rows = stored.filter(({ id }) => !changes.has(id));
    for (const { after } of changes.values()) if (after && matches(after)) rows.push(after);
    return (orderBy ? inOrder(rows, orderBy) : rows).slice(0, take);
  }

  record(table: Table, id: string, change: Change): void {
    const changes = this.tables.get(table) ?? new Map<string, Change>();
    this.tables.set(table, changes);
    const earlier = changes.get(id);
    if (earlier?.after && !change.before) throw new Collision(`Two writes add the ${table} ${id}`);
    changes.set(id, earlier ? { before: earlier.before, after: change.after } : change);
    this.hasDeletions ||= !change.after;
  }

  absorb(later: Changes): void {
    for (const [table, changes] of later.tables) for (const [id, change] of changes) this.record(table, id, change);
    for (const scope of later.scopes) this.scopes.add(scope);
  }

  /** Parents first, and one statement after another, so that none follows a failure. */
  async store(transaction: Transaction): Promise<void> {
    const deletedLast: [Table, string[]][] = [];
    for (const table of TABLES.filter((each) => this.tables.has(each))) {
      const { added, updated, columns, deleted } = sortOut(this.to(table));
      // A row is deleted once nothing refers to it, unless a new row may need its place in a unique index.
      if (added.length > 0 && HAVE_UNIQUE_INDEXES.includes(table)) await deleteRows(transaction, table, deleted);
      else deletedLast.unshift([table, deleted]);
      if (columns.size > 0) await updateRows(transaction, table, updated, [...columns]);
      await insertRows(transaction, table, added);
    }
    for (const [table, ids] of deletedLast) await deleteRows(transaction, table, ids);
  }
}

function sortOut(changes: Iterable<Change>) {
  const kinds = { added: [] as AnyRow[], updated: [] as AnyRow[], columns: new Set<string>(), deleted: [] as string[] };
  for (const { before, after } of changes) {
    if (before && after) {
      kinds.updated.push(after);
      for (const column of changedColumns(before, after)) kinds.columns.add(column);
    } else if (before) kinds.deleted.push(before.id);
    else if (after) kinds.added.push(after);
  }
  return kinds;
}
