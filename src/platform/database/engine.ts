import type { Provider, Transaction } from "./model.ts";
import type { Locks, Scope } from "./scopes.ts";

/** Where the data was found, in a form that another thread can open without looking again. */
export interface Address {
  url: string;
  /** Only for PostgreSQL. */
  schema?: string;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  provider: Provider;
  address: Address;
  /** Where the data is, without a password. */
  location: string;
  /** What the operator should know of where the data is. */
  notice?: string;
  /** Every query of `work` sees the data as of its first query, and none can write. */
  read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /**
   * Resolves once what `work` did is durable. `busy` are the locks that it could not get: bulk work waits its turn for
   * them, and any other never waits. Call it once at a time.
   */
  write<T>(locks: Locks, isBulk: boolean, work: (transaction: Transaction, busy: Scope[]) => Promise<T>): Promise<T>;
  /** Gives the same text twice only if nothing was committed in between. */
  moment(): Promise<string>;
  /** SQLite only. Whether the file is locked by our own bulk work, which is worth a longer wait. */
  isLockedForBulk?(): boolean;
  /** SQLite only. Copies recent commits from the log into the file. Rejects if the disk fails. */
  checkpoint?(): Promise<void>;
  /** PostgreSQL only. Tells other processes of a commit sooner than their polling would. */
  notify?(changed: Scope[]): void;
  listen?(onCommit: (changed: Scope[]) => void): void;
  close(): Promise<void>;
}

/** How long a write waits for a lock that another program holds. */
export const LOCK_TIMEOUT_MS = 5000;

const A_DAY_MS = 86_400_000;

export const CLIENT_OPTIONS = {
  // The other formats quote a query's values, which may be private, and take a stack trace for every call.
  errorFormat: "minimal",
  // Locks and connections have limits of their own, and a restore takes as long as it takes.
  transactionOptions: { maxWait: A_DAY_MS, timeout: A_DAY_MS },
} as const;
