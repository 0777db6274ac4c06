import type { SqlDriverAdapter, SqlQueryable, Transaction } from "@prisma/driver-adapter-utils";
import type { Client } from "./model.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  provider: "sqlite" | "postgresql";
  /** Where the data is, without a password. */
  location: string;
  /** A writer is one durable connection. A reader can't write. */
  connect(purpose: "reader" | "writer"): Promise<SqlDriverAdapter>;
  createClient(adapter: SqlDriverAdapter): Client;
  /** Runs `work` in a transaction that no other migration runs beside. */
  migrating(work: (connection: MigrationConnection) => Promise<void>): Promise<void>;
  /** Opens a transaction on a reader, in which every query sees the same moment. */
  snapshot(reader: SqlDriverAdapter): Promise<Transaction>;
  /** Tells other instances, when the transaction commits, that it did. */
  announce(transaction: SqlQueryable, revision: number): Promise<void>;
  /** Hears of commits sooner than polling would. Returns a function that stops listening. */
  listen(onCommit: (revision: number) => void): () => Promise<void>;
}

interface MigrationConnection {
  hasTable(name: string): Promise<boolean>;
  all<T>(query: string): Promise<T[]>;
  run(script: string): Promise<unknown>;
}

/** How long a write waits for another process to let go of the database. */
export const LOCK_TIMEOUT_MS = 5000;

export const asFactory = (adapter: SqlDriverAdapter) => ({
  provider: adapter.provider,
  adapterName: adapter.adapterName,
  connect: async (): Promise<SqlDriverAdapter> => adapter,
});
