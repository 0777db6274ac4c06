import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { SqlDriverAdapter, SqlQueryable, Transaction } from "@prisma/driver-adapter-utils";
import { groupBy } from "../collections.ts";
import { Problem } from "../problem.ts";
import { Batch, type Outcome } from "./batch.ts";
import type { Cache } from "./cache.ts";
import { type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { asProblemIfOutage, isContention, isOutage } from "./failures.ts";
import { type Client, sql, type Table } from "./model.ts";
import type { Write } from "./source.ts";
import { query, statement } from "./statements.ts";

export const MAX_WAITING_WRITES = 2000;
const MAX_BATCH = 128;
const GATHER_MS = 10;
const RETRY_MS = 10;

/** A row that a write is going to ask for. A batch fetches these together. */
export interface Prefetch {
  table: Table;
  id: string;
}

interface Job {
  work(write: Write): Promise<unknown>;
  prefetch: Prefetch | undefined;
  settle(outcome: Outcome): void;
}

/**
 * Owns the only connection that can write. Writes that are waiting share one transaction, and are answered after
 * its commit. Each transaction starts by raising the revision, which locks out every other writer on any instance.
 */
export class Writer {
  /** The transaction whose COMMIT is on its way. */
  committing: { revision: number; done: Promise<unknown> } | undefined;

  private readonly waiting: Job[] = [];
  private readonly prisma: Client;
  private adapter: SqlDriverAdapter | undefined;
  private batch: Batch | undefined;
  private draining: Promise<void> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly cache: Cache,
  ) {
    this.prisma = engine.createClient(this.adapterOverBatch());
  }

  get backlog(): number {
    return this.waiting.length;
  }

  write<T>(work: (write: Write) => Promise<T>, prefetch?: Prefetch): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.waiting.length >= MAX_WAITING_WRITES)
        throw new Problem("overloaded", "Too many writes are waiting. Try again shortly.");
      this.waiting.push({
        work,
        prefetch,
        settle: (outcome) => ("error" in outcome ? reject(outcome.error) : resolve(outcome.value as T)),
      });
      this.draining ??= this.drain();
    });
  }

  async close(): Promise<void> {
    await this.draining;
    await this.disconnect();
  }

  private async drain(): Promise<void> {
    do {
      await this.gather();
      await this.complete(this.waiting.splice(0, MAX_BATCH));
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }

  /** A commit costs much the same for few writes as for many, so it waits a moment while each turn brings more. */
  private async gather(): Promise<void> {
    const deadline = performance.now() + GATHER_MS;
    let before: number;
    do {
      before = this.waiting.length;
      await nextTurn();
    } while (this.waiting.length > before && this.waiting.length < MAX_BATCH && performance.now() < deadline);
  }

  private async complete(jobs: Job[]): Promise<void> {
    try {
      const outcomes = await this.outlastContention(jobs);
      for (const [index, outcome] of outcomes.entries()) jobs[index]?.settle(outcome);
    } catch (error) {
      if (isOutage(error)) {
        // Those still waiting would only sit through the same timeout, one batch after another.
        for (const job of [...jobs, ...this.waiting.splice(0)]) job.settle({ error: asProblemIfOutage(error) });
      } else if (jobs.length === 1) jobs[0]?.settle({ error });
      else for (const job of jobs) await this.complete([job]);
    }
  }

  private async outlastContention(jobs: Job[]): Promise<Outcome[]> {
    const deadline = performance.now() + LOCK_TIMEOUT_MS;
    for (;;) {
      try {
        return await this.transact(jobs);
      } catch (error) {
        if (!isContention(error) || performance.now() > deadline) throw error;
        await sleep(RETRY_MS * Math.random());
      }
    }
  }

  private async transact(jobs: Job[]): Promise<Outcome[]> {
    let transaction: Transaction | undefined;
    try {
      this.adapter ??= await this.engine.connect("writer");
      transaction = await this.adapter.startTransaction();
      const revision = await this.lock(transaction);
      const batch = new Batch(transaction, this.prisma, this.cache);
      this.batch = batch;
      for (const [table, rows] of groupBy(
        jobs.flatMap((job) => job.prefetch ?? []),
        (row) => row.table,
      ))
        await batch.getMany(
          table,
          rows.map((row) => row.id),
        );
      const outcomes: Outcome[] = [];
      for (const job of jobs) outcomes.push(await batch.run(job.work));

      if (batch.hasChanges) await this.commit(transaction, batch, revision);
      else await transaction.executeRaw(statement("ROLLBACK"));
      await transaction.commit();
      return outcomes;
    } catch (error) {
      // After a failed BEGIN or COMMIT, the adapter can stay inside the transaction and lose later writes
      // (prisma/orm issue 29933). Closing the connection rolls back, and the next batch opens a new one.
      await transaction?.rollback();
      await this.disconnect();
      throw error;
    } finally {
      this.batch = undefined;
      this.committing = undefined;
    }
  }

  /** Returns the revision that this transaction will make. */
  private async lock(transaction: Transaction): Promise<number> {
    const [row] = await query<{ number: number }>(
      transaction,
      sql`UPDATE "Revision" SET "number" = "number" + 1 RETURNING "number"`,
    );
    if (!row) throw new Error("The Revision table is empty");
    if (this.cache.revision !== row.number - 1) this.cache.advance(row.number - 1);
    return row.number;
  }

  private async commit(transaction: Transaction, batch: Batch, revision: number): Promise<void> {
    await batch.finish();
    await this.engine.announce(transaction, revision);
    const done = transaction
      .executeRaw(statement("COMMIT"))
      .then(() => this.cache.advance(revision, batch.rowsToCache()));
    this.committing = { revision, done: done.catch(() => {}) };
    await done;
  }

  private async disconnect(): Promise<void> {
    const { adapter } = this;
    this.adapter = undefined;
    await adapter?.dispose();
  }

  /** Prisma's statements go to the running batch, and a transaction that Prisma opens is just a part of it. */
  private adapterOverBatch(): SqlDriverAdapter {
    const running = (): Batch => {
      if (!this.batch) throw new Error("The writer was used after its write had ended");
      return this.batch;
    };
    const nothing = async (): Promise<void> => {};
    const connection: SqlQueryable = {
      provider: this.engine.provider === "sqlite" ? "sqlite" : "postgres",
      adapterName: "tallyhouse-writer",
      queryRaw: (text) => running().queryRaw(text),
      executeRaw: (text) => running().executeRaw(text),
    };
    return {
      ...connection,
      startTransaction: async () => ({
        ...connection,
        options: { usePhantomQuery: true },
        commit: nothing,
        rollback: nothing,
      }),
      executeScript: async (script) => void (await connection.executeRaw(statement(script))),
      dispose: nothing,
    };
  }
}
