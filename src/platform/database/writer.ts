import { setTimeout as sleep } from "node:timers/promises";
import { gather } from "../pacing.ts";
import { Problem } from "../problem.ts";
import { type Job, type Outcome, runBatch } from "./batch.ts";
import type { Numbered } from "./commit-numbers.ts";
import { type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { isCollision, isContention, isOutage } from "./failures.ts";
import type { Transaction } from "./model.ts";
import { addLocks, type Locks, type Scope } from "./scopes.ts";

export const MAX_WAITING_WRITES = 2000;
/** How long a write waits for other work of ours, such as an import, to let go of its scope. */
const SCOPE_TIMEOUT_MS = 60_000;
const MAX_BATCH = 128;
const RETRY_MS = 10;

interface Waiting extends Job {
  /** Bulk work has a transaction to itself. */
  isBulk: boolean;
  since: number;
  settle(outcome: Outcome): void;
}

/** The queue of writes. Those that wait together share a transaction, and are answered after its commit. */
export class Writer {
  /** Writes not yet answered: those that wait for a batch, and those whose batch is under way or waits for a lock. */
  backlog = 0;
  private waiting: Waiting[] = [];
  /** Locks that someone else held just now, and when to try each again. */
  private readonly busyUntil = new Map<Scope, number>();
  private draining: Promise<void> | undefined;
  private wake = (): void => {};

  constructor(
    private readonly engine: Engine,
    private readonly numbered: Numbered,
    private readonly onCommit: (scopes: Scope[]) => void,
  ) {}

  submit({ locks, run }: Job, isBulk: boolean): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.backlog >= MAX_WAITING_WRITES)
        throw new Problem("overloaded", "Too many writes are waiting. Try again shortly.");
      const settle = (outcome: Outcome): void => {
        this.backlog--;
        if (outcome.status === "fulfilled") resolve(outcome.value.result);
        else reject(outcome.reason);
      };
      this.backlog++;
      this.waiting.push({ locks, run, isBulk, since: performance.now(), settle });
      this.wake();
      this.draining ??= this.drain();
    });
  }

  async drained(): Promise<void> {
    await this.draining;
  }

  /** Runs `work` and commits. It starts again while the database is locked, or after a deadlock. */
  async transact<T>(
    locks: Locks,
    isBulk: boolean,
    work: (transaction: Transaction, busy: Scope[]) => Promise<T>,
  ): Promise<T> {
    const began = performance.now();
    let deadline = began + LOCK_TIMEOUT_MS;
    for (;;) {
      try {
        return await this.engine.write(locks, isBulk, work);
      } catch (error) {
        if (!isContention(error) || performance.now() > deadline) throw error;
        if (this.engine.isLockedForBulk?.())
          deadline = Math.min(performance.now() + LOCK_TIMEOUT_MS, began + SCOPE_TIMEOUT_MS);
        await sleep(RETRY_MS * Math.random());
      }
    }
  }

  private async drain(): Promise<void> {
    do {
      // A commit costs much the same for few writes as for many.
      await gather(() => this.waiting.length, MAX_BATCH);
      const jobs = this.takeBatch();
      await (jobs.length > 0 ? this.complete(jobs) : this.rest());
    } while (this.waiting.length > 0);
    this.draining = undefined;
  }

  /** Until a busy lock is worth another try, or a new write comes. */
  private rest(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }

  private takeBatch(): Waiting[] {
    for (const [lock, until] of this.busyUntil) if (until < performance.now()) this.busyUntil.delete(lock);
    const free = this.waiting.filter((job) => !this.isHeldUp(job));
    const jobs = new Set(free[0]?.isBulk ? [free[0]] : free.filter((job) => !job.isBulk).slice(0, MAX_BATCH));
    this.waiting = this.waiting.filter((job) => !jobs.has(job));
    return [...jobs];
  }

  private isHeldUp({ locks }: Job): boolean {
    return this.busyUntil.size > 0 && [...locks.keys()].some((lock) => this.busyUntil.has(lock));
  }

  private async complete(jobs: Waiting[], isRetry = false): Promise<void> {
    const locks: Locks = new Map();
    for (const job of jobs) addLocks(locks, job.locks);
    try {
      const { outcomes, changed } = await this.transact(
        locks,
        jobs.some((job) => job.isBulk),
        (transaction, busy) => {
          for (const lock of busy) this.busyUntil.set(lock, performance.now() + RETRY_MS * (1 + Math.random()));
          return runBatch(
            transaction,
            jobs.filter((job) => !this.isHeldUp(job)),
            this.numbered,
          );
        },
      );
      if (changed.length > 0) this.onCommit(changed);
      for (const [job, outcome] of outcomes) job.settle(outcome);
      this.putBack(jobs.filter((job) => !outcomes.has(job)));
    } catch (reason) {
      // Each write is tried again by itself, so that one can't fail the others. A write that lost a race for an id now
      // finds the winner's row.
      if (!isOutage(reason) && (jobs.length > 1 || (isCollision(reason) && !isRetry)))
        for (const job of jobs) await this.complete([job], jobs.length === 1);
      // In an outage, those still waiting would only sit through the same timeout, one batch after another.
      else
        for (const job of [...jobs, ...(isOutage(reason) ? this.waiting.splice(0) : [])])
          job.settle({ status: "rejected", reason });
    }
  }

  private putBack(jobs: Waiting[]): void {
    const isLate = ({ since }: Waiting): boolean => performance.now() - since > SCOPE_TIMEOUT_MS;
    for (const job of jobs.toReversed()) {
      if (isLate(job)) job.settle({ status: "rejected", reason: stillBusy() });
      else this.waiting.unshift(job);
    }
  }
}

export const stillBusy = (): Problem =>
  new Problem("database-unavailable", "Other work has held this data for too long. Try again shortly.");
