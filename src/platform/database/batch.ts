import { newId } from "../ids.ts";
import { pacer } from "../pacing.ts";
import { Changes } from "./changes.ts";
import type { Drafted } from "./draft.ts";
import type { WriteTransaction } from "./engine.ts";
import { addLocks, type Locks, type Scope } from "./scopes.ts";
import { type Rows, StoredRows } from "./stored-rows.ts";

export interface Job {
  locks: Locks;
  run(rows: Rows): Promise<Drafted<unknown>>;
}

export type Outcome = PromiseSettledResult<Drafted<unknown>>;

/** Gives each scope a new version, and commits. In order, since two instances may both have one that neither holds. */
export async function commitVersions(
  transaction: WriteTransaction,
  scopes: Iterable<Scope>,
  storing?: Promise<void>,
): Promise<Scope[]> {
  const version = newId();
  const changed = [...scopes].sort();
  const rows = changed.map((id) => ({ id, version }));
  const versioning = transaction.insert("Scope", rows, ["version"]);
  // It fails too if `storing` does, which is the one that knows why.
  versioning.catch(() => {});
  await storing;
  await versioning;
  await transaction.commit(changed);
  return changed;
}

/**
 * Runs jobs in one transaction. Each sees the changes of those before it, and one that throws leaves none.
 * Jobs whose scopes do not overlap run side by side, so they share their queries.
 */
export async function runBatch<J extends Job>(
  transaction: WriteTransaction,
  jobs: J[],
): Promise<{ outcomes: Map<J, Outcome>; changed: Scope[] }> {
  const outcomes = new Map<J, Outcome>();
  const scopes = new Set<Scope>();
  const pace = pacer();
  let waiting = jobs;
  let storing: Promise<void> | undefined;
  while (waiting.length > 0) {
    await storing;
    const stored = new StoredRows(async () => transaction);
    const changes = new Changes(stored);
    // Only the database knows what a deletion cascades to, so it is sent before anyone reads on.
    while (waiting.length > 0 && !changes.hasDeletions) {
      const taken: Locks = new Map();
      const round = waiting.filter((job) => addLocks(taken, job.locks));
      const settled = await Promise.allSettled(round.map((job) => job.run(changes)));
      if (stored.failure) throw stored.failure.error;
      for (const [index, outcome] of settled.entries()) {
        outcomes.set(round[index] as J, outcome);
        if (outcome.status === "fulfilled") changes.absorb(outcome.value.changes);
      }
      waiting = waiting.filter((job) => !outcomes.has(job));
      if (waiting.length > 0) await pace();
    }
    storing = changes.store(transaction);
    for (const scope of changes.scopes) scopes.add(scope);
  }
  return { outcomes, changed: await commitVersions(transaction, scopes, storing) };
}
