import type { SqlDriverAdapter, SqlQueryable } from "@prisma/driver-adapter-utils";
import { coalesce } from "../pacing.ts";
import { Cache } from "./cache.ts";
import type { Engine } from "./engine.ts";
import { asProblemIfOutage } from "./failures.ts";
import { sql } from "./model.ts";
import { Reader } from "./reader.ts";
import type { Source, Write } from "./source.ts";
import { type Prefetch, Writer } from "./writer.ts";

const POLL_MS = 250;

/** The only way to the data: `read` and `write`. */
export class Database {
  private readonly listeners = new Set<(source: Source) => void>();
  private readonly cache = new Cache(() => {
    for (const listener of this.listeners) listener(this.reader);
  });
  private readonly reader: Reader;
  private readonly writer: Writer;
  private stopWatching: (() => Promise<void>) | undefined;

  static async connect(engine: Engine): Promise<Database> {
    return new Database(engine, await engine.connect("reader"));
  }

  private constructor(
    readonly engine: Engine,
    private readonly adapter: SqlDriverAdapter,
  ) {
    this.reader = new Reader(adapter, engine.createClient(adapter), this.cache);
    this.writer = new Writer(engine, this.cache);
  }

  /** Resolves with a source that sees every write acknowledged before now, by any instance. */
  readonly current: () => Promise<Source> = coalesce(async () => {
    const before = this.cache.revision;
    const [row] = await this.reader.query<{ number: number }>(sql`SELECT "number" FROM "Revision"`);
    const seen = row?.number ?? 0;
    if (this.writer.committing?.revision === seen) await this.writer.committing.done;
    // The revision falls when the database has been put back to an earlier state.
    if (seen > this.cache.revision || seen < before) this.cache.advance(seen);
    return this.reader;
  });

  async read<T>(work: (source: Source) => Promise<T>): Promise<T> {
    try {
      return await work(await this.current());
    } catch (error) {
      throw asProblemIfOutage(error);
    }
  }

  /**
   * Resolves once the write is durable. Writes never overlap, on any number of instances.
   * `work` runs again if the transaction that it shared is lost, so it must change nothing outside the database.
   */
  write<T>(work: (write: Write) => Promise<T>, prefetch?: Prefetch): Promise<T> {
    return this.writer.write(work, prefetch);
  }

  get waitingWrites(): number {
    return this.writer.backlog;
  }

  /** Calls back after commits, here or elsewhere. Several may be reported as one. */
  onChange(listener: (source: Source) => void): void {
    this.listeners.add(listener);
    if (this.stopWatching) return;
    // A failed look needs no handling: the next one catches up.
    const look = (): void => void this.current().catch(() => {});
    const poll = setInterval(look, POLL_MS).unref();
    const stopListening = this.engine.listen((revision) => {
      if (revision > this.cache.revision && revision !== this.writer.committing?.revision) look();
    });
    this.stopWatching = () => {
      clearInterval(poll);
      return stopListening();
    };
  }

  /** Reads the whole database as of one moment, while writes go on. */
  async snapshot<T>(work: (connection: SqlQueryable) => Promise<T>): Promise<T> {
    const adapter = await this.engine.connect("reader");
    const transaction = await this.engine.snapshot(adapter);
    try {
      return await work(transaction);
    } finally {
      await transaction.rollback();
      await adapter.dispose();
    }
  }

  async close(): Promise<void> {
    this.listeners.clear();
    await this.stopWatching?.();
    await this.adapter.dispose();
    await this.writer.close();
  }
}
