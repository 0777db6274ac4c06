import { newId } from "../ids.ts";
import { pacer } from "../pacing.ts";
import { Changes } from "./changes.ts";
import { CommitNumbers, type Numbered } from "./commit-numbers.ts";
import type { Drafted } from "./draft.ts";
import type { Transaction } from "./model.ts";
import { addLocks, type Locks, type Scope } from "./scopes.ts";
import { upsertRows } from "./store.ts";
import { type Rows, StoredRows } from "./stored-rows.ts";

export interface Job {
  locks: Locks;
  run(rows: Rows): Promise<Drafted<unknown>>;
}

export type Outcome = PromiseSettledResult<Drafted<unknown>>;

/** Sorted, so that two instances which update the same unlocked scopes can't deadlock. */
export function giveNewVersions(transaction: Transaction, scopes: Iterable<Scope>): Promise<void> {
  const version = newId();
  return upsertRows(
    transaction,
    "Scope",
    [...scopes].sort().map((id) => ({ id, version })),
  );
}

/**
 * Runs jobs in one transaction. Each sees the changes of those before it, and one that throws leaves none.
 * Jobs whose scopes do not overlap run side by side, so they share their queries.
 */
export async function runBatch<J extends Job>(
  transaction: Transaction,
  jobs: J[],
  numbered: Numbered,
): Promise<{ outcomes: Map<J, Outcome>; changed: Scope[] }> {
  const outcomes = new Map<J, Outcome>();
  const scopes = new Set<Scope>();
  const pace = pacer();
  let waiting = jobs;
  const numbers = new CommitNumbers(numbered);
  while (waiting.length > 0) {
    const stored = new StoredRows(transaction);
    const changes = new Changes(stored);
    // Only the database knows what a deletion cascades to, so it is sent before anyone reads on.
    while (waiting.length > 0 && !changes.hasDeletions) {
      const taken: Locks = new Map();
      const round = waiting.filter((job) => addLocks(taken, job.locks));
      const settled = await Promise.allSettled(round.map((job) => job.run(changes)));
      await stored.checkQueries();
      for (const [index, outcome] of settled.entries()) {
        outcomes.set(round[index] as J, outcome);
        if (outcome.status === "fulfilled") changes.absorb(outcome.value.changes);
      }
      waiting = waiting.filter((job) => !outcomes.has(job));
      if (waiting.length > 0) await pace();
    }
    await changes.store(transaction);
    // A job that has ended may have left a query behind.
    await stored.checkQueries();
    numbers.note(changes);
    for (const scope of changes.scopes) scopes.add(scope);
  }
  await numbers.store(transaction);
  await giveNewVersions(transaction, scopes);
  return { outcomes, changed: [...scopes] };
}
