import { giveNewVersions } from "./batch.ts";
import type { DataRules } from "./data-rules.ts";
import { draft, type Work } from "./draft.ts";
import type { Engine } from "./engine.ts";
import { Collision, isCollision, rethrowOutageAsProblem } from "./failures.ts";
import type { Transaction } from "./model.ts";
import { ReadLog } from "./read-log.ts";
import { Reader } from "./reader.ts";
import { EVERYTHING, locksFor, type Scope, UNVERSIONED, widened } from "./scopes.ts";
import type { Queries, Snapshot } from "./source.ts";
import type { Rows } from "./stored-rows.ts";
import { stillBusy, Writer } from "./writer.ts";

const PLANS_WITHOUT_A_LOCK = 2;
const MAX_RUNS = 5;

class NeedsScopes extends Error {
  constructor(readonly scopes: Scope[]) {
    super();
  }
}

/** The only way to the data. A write's `work` may run again, so it must change nothing outside the database. */
export class Database {
  private readonly listeners = new Set<(scopes: Scope[]) => void>();
  private readonly reader: Reader;
  private readonly writer: Writer;

  constructor(
    readonly engine: Engine,
    readonly rules: DataRules,
  ) {
    this.reader = new Reader(engine);
    this.writer = new Writer(engine, rules.numbered, (scopes) => {
      engine.notify?.(scopes);
      this.tellListeners(scopes);
    });
  }

  /** `work` sees one moment, which is after every write that any instance has acknowledged by now. */
  read<T>(work: (snapshot: Snapshot, rows: Rows) => Promise<T>): Promise<T> {
    return this.reader.read(work).catch(rethrowOutageAsProblem);
  }

  /** The rows as they are now. Each query is a read of its own, so two may see different moments. */
  readonly latest: Queries = {
    get: (table, id) => this.read((snapshot) => snapshot.get(table, id)),
    find: (table, query) => this.read((snapshot) => snapshot.find(table, query)),
  };

  /** Changes whenever a row of one of these scopes does. */
  versionOf(scopes: Scope[]): Promise<string> {
    return this.reader.versionOf(scopes).catch(rethrowOutageAsProblem);
  }

  /**
   * Runs `work` while nobody else, on any instance, writes to the scopes. Resolves once its changes are durable.
   * If it turns out to need more scopes, it runs again with those too.
   */
  write<T>(scopes: readonly Scope[], work: Work<T>, isBulk = false, runs = 1): Promise<T> {
    const held = widened(scopes);
    const run = async (rows: Rows) => {
      const drafted = await draft(rows, isBulk, held, this.rules, work);
      if (drafted.claimed.length > 0) throw new NeedsScopes(drafted.claimed);
      return drafted;
    };
    return this.writer.submit({ locks: locksFor(held), run }, isBulk).catch((error) => {
      if (!(error instanceof NeedsScopes)) rethrowOutageAsProblem(error);
      if (runs === MAX_RUNS) throw stillBusy();
      return this.write([...scopes, ...error.scopes], work, isBulk, runs + 1);
    }) as Promise<T>;
  }

  /**
   * A `write` for long work. It is planned on a snapshot, and the scopes are locked only to store its changes, if it
   * has any. Where something that it read has changed meanwhile, it is planned again, at last under the lock.
   */
  async writeInBulk<T>(declared: readonly Scope[], work: Work<T>): Promise<T> {
    let scopes = declared;
    for (let attempt = 0; attempt < PLANS_WITHOUT_A_LOCK; attempt++) {
      const { plan, reads, versions } = await this.read(async (_snapshot, rows) => {
        const [reads, versions] = [new ReadLog(rows), new ReadLog(rows, Infinity)];
        const plan = await draft(reads, true, declared, this.rules, work);
        if (!plan.changes.isEmpty) await readVersions(versions, declared, plan.claimed);
        return { plan, reads, versions };
      });
      if (plan.changes.isEmpty) return plan.result;
      scopes = [...declared, ...plan.claimed];
      const run = async (now: Rows) => {
        if ((await versions.stillHolds(now)) || (await reads.stillHolds(now))) return plan;
        throw new Collision("The data has changed since the plan was made");
      };
      try {
        return (await this.writer.submit({ locks: locksFor(widened(scopes)), run }, true)) as T;
      } catch (error) {
        if (!isCollision(error)) rethrowOutageAsProblem(error);
      }
    }
    return this.write(scopes, work, true);
  }

  /** For a restore, whose rows are too many to hold: `work` has the transaction itself, and everything is locked. */
  rewrite<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.writer.transact(locksFor([EVERYTHING]), true, async (transaction, busy) => {
      if (busy.length > 0) throw stillBusy();
      const result = await work(transaction);
      await giveNewVersions(transaction, [EVERYTHING]);
      return result;
    });
  }

  get waitingWrites(): number {
    return this.writer.backlog;
  }

  /** Calls back with the scopes of each commit made here, and of most made elsewhere. Only polling finds them all. */
  onCommit(listener: (scopes: Scope[]) => void): void {
    if (this.listeners.size === 0) this.engine.listen?.((scopes) => this.tellListeners(scopes));
    this.listeners.add(listener);
  }

  async close(): Promise<void> {
    this.listeners.clear();
    await this.writer.drained();
    await this.engine.close();
  }

  private tellListeners(scopes: Scope[]): void {
    for (const listener of this.listeners) listener(scopes);
  }
}

/**
 * The versions of the claimed scopes, the declared scopes, and every scope under a declared one. "0" is the character
 * after "/".
 */
const readVersions = (rows: Rows, scopes: readonly Scope[], claimed: Scope[]): Promise<unknown> =>
  rows.find("Scope", {
    where: scopes.includes(EVERYTHING)
      ? {}
      : {
          OR: [
            { id: { in: [EVERYTHING, UNVERSIONED, ...claimed] } },
            ...scopes.map((scope) => ({ id: { gte: scope, lt: `${scope}0` } })),
          ],
        },
  });
