/** The same ledger that Prisma keeps of applied migrations. */
export const LEDGER = "_prisma_migrations";

/** Runs migrations. It uses the driver, since Prisma's client runs no script of several statements. */
export interface Migrator {
  /** The names in the ledger. It creates nothing, so there are none where there is no database. */
  appliedMigrations(): Promise<string[]>;
  /** Runs `work` on a connection of its own, and commits what it did. It creates the file or the schema if need be. */
  migrating(work: (connection: MigrationConnection) => Promise<void>): Promise<void>;
}

interface MigrationConnection {
  /** Keeps other migrations out until this one ends. */
  lock(): Promise<void>;
  appliedMigrations(): Promise<string[]>;
  run(script: string): Promise<unknown>;
}
