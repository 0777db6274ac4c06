import { LRUCache } from "lru-cache";
import type { AnyRow, Table } from "./model.ts";

const MAX_ROW_BYTES = 24_000_000;
const MAX_RESULTS = 200;

export const rowKey = (table: Table, id: string): string => `${table} ${id}`;

/** Scores are many and seldom read twice, so they would only push out the rows that are. */
export const isWorthCaching = (table: Table): boolean => table !== "Score";

function sizeOf(row: AnyRow): number {
  let bytes = 200;
  for (const column in row) {
    const value = row[column];
    bytes += 24 + (typeof value === "string" ? value.length : 0);
  }
  return bytes;
}

/** What this process knows of the database as it was at one revision. */
export class Cache {
  readonly rows = new LRUCache<string, AnyRow>({ maxSize: MAX_ROW_BYTES, sizeCalculation: sizeOf });
  /** Results worked out from many rows. Any commit may outdate them. */
  readonly results = new LRUCache<string, Promise<unknown>>({ max: MAX_RESULTS });
  revision = -1;

  constructor(private readonly onChange: () => void) {}

  /** Moves on to a revision, given exactly what changed since the one before, or else forgetting every row. */
  advance(revision: number, changes?: Map<string, AnyRow>): void {
    if (changes && revision === this.revision + 1) for (const [key, row] of changes) this.rows.set(key, row);
    else this.rows.clear();
    if (this.results.size > 0) this.results.clear();
    this.revision = revision;
    this.onChange();
  }
}
