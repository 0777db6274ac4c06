// A database's format is the name of the last migration that it has had.
import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Provider } from "../database/model.ts";
import { packaged } from "../package.ts";
import { LEDGER, type Migrator } from "./migrator.ts";

/** Oldest first. Both databases have the same names. */
export const migrationNames = (): string[] => readdirSync(packaged("prisma/migrations")).sort();

export const currentFormat = (): string => migrationNames().at(-1) as string;

/** Undefined for a database that has had no migration. Throws for one that this version can't read. */
export function formatAfter(applied: string[]): string | undefined {
  const known = migrationNames();
  if (applied.length > 0 && !applied.includes(known[0] as string)) throw new Error("it is another program's database");
  const newer = applied.find((name) => !known.includes(name));
  if (newer)
    throw new Error(
      `a newer version of Tallyhouse has changed it (${newer}). Upgrade Tallyhouse; the data is untouched.`,
    );
  return known.findLast((name) => applied.includes(name));
}

/** The SQL that takes a database from one format, or from nothing, to another. */
export function migrationScripts(provider: Provider, from: string | undefined, to: string): string[] {
  const instant = provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ";
  const createLedger = `CREATE TABLE IF NOT EXISTS "${LEDGER}" (
    "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" ${instant}, "migration_name" TEXT NOT NULL,
    "logs" TEXT, "rolled_back_at" ${instant}, "started_at" ${instant} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;
  const steps = migrationNames()
    .filter((name) => name > (from ?? "") && name <= to)
    .flatMap((name) => {
      const script = readFileSync(packaged(`prisma/migrations/${name}/${provider}.sql`), "utf8");
      const record = `INSERT INTO "${LEDGER}" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
        VALUES ('${randomUUID()}', '${hash("sha256", script)}', CURRENT_TIMESTAMP, '${name}', 1)`;
      return [script, record];
    });
  return [createLedger, ...steps];
}

export interface MigrationOptions {
  to?: string;
  /** Called before stored data is changed, while no other instance can migrate it. If it throws, nothing is changed. */
  beforeUpgrade?(format: string): Promise<void>;
}

/** Applies what is missing in one transaction, so that a crash leaves the database as it was. */
export function migrate(
  engine: Migrator & { provider: Provider },
  { to = currentFormat(), beforeUpgrade }: MigrationOptions = {},
): Promise<void> {
  return engine.migrating(async (connection) => {
    // Opening a database that is up to date holds nobody up.
    if (formatAfter(await connection.appliedMigrations()) === to) return;
    await connection.lock();
    const from = formatAfter(await connection.appliedMigrations());
    if (from && from !== to) await beforeUpgrade?.(from);
    for (const script of migrationScripts(engine.provider, from, to)) await connection.run(script);
  });
}
