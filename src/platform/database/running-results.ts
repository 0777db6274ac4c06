import { LRUCache } from "lru-cache";
import type { NumberedTable } from "./commit-numbers.ts";
import type { Row } from "./model.ts";
import type { Where } from "./query.ts";
import { EVERYTHING } from "./scopes.ts";
import type { Source } from "./source.ts";

/** After more changes than this, starting again is about as quick. */
const MAX_CHANGES = 10_000;

/** Results that come from many rows. Each is brought up to date from the rows that have changed since it was last used. */
export class RunningResults<T extends NumberedTable, V> {
  private readonly results: LRUCache<string, { value: V; commitNumber: number; validity: string }>;

  /** Keeps results up to that sum of their sizes. */
  constructor(
    private readonly table: T,
    capacity: number,
    sizeOf: (value: V) => number,
  ) {
    this.results = new LRUCache({
      maxSize: capacity,
      sizeCalculation: ({ value }) => 1 + Math.min(capacity - 1, sizeOf(value)),
    });
  }

  /**
   * `update` changes a result in place, or says false if it has to be loaded again. It gets the changed rows of the whole
   * table. Use the result at once, since the next caller may change it.
   */
  async get(
    source: Source,
    key: string,
    load: () => Promise<V>,
    update: (value: V, changed: Row<T>[]) => Promise<boolean> | boolean,
  ): Promise<V> {
    if (!source.isCommitted) return load();
    const [counter, restore] = await Promise.all([
      source.get("CommitCounter", this.table),
      source.get("Scope", EVERYTHING),
    ]);
    const commitNumber = counter?.latest ?? 0;
    // Neither a restore nor a deletion leaves a changed row to find.
    const validity = `${restore?.version} ${counter?.deletions ?? 0}`;
    const known = this.results.get(key);
    // Whoever asks meanwhile loads a result of their own.
    this.results.delete(key);
    const catchUp = async (value: V, since: number): Promise<boolean> => {
      if (since >= commitNumber) return since === commitNumber;
      const where = { commitNumber: { gt: since } } as Where<T>;
      const changed = (await source.find(this.table, { where, take: MAX_CHANGES })) as Row<T>[];
      return changed.length < MAX_CHANGES && update(value, changed);
    };
    const value =
      known?.validity === validity && (await catchUp(known.value, known.commitNumber)) ? known.value : await load();
    this.results.set(key, { value, commitNumber, validity });
    return value;
  }
}
