import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packaged } from "../package.ts";
import type { Engine, MigrationConnection } from "./engine.ts";

/** The same ledger that Prisma keeps of applied migrations. */
const createLedger = (instant: string): string => `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" ${instant}, "migration_name" TEXT NOT NULL,
  "logs" TEXT, "rolled_back_at" ${instant}, "started_at" ${instant} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;

/** Oldest first. Both databases have the same names. */
export const migrationNames = (): string[] => readdirSync(packaged("prisma/migrations")).sort();

async function missingMigrations(connection: MigrationConnection, wanted: string[]): Promise<string[]> {
  if (!(await connection.hasTable("_prisma_migrations"))) return wanted;
  const ledger = await connection.all<{ name: string }>('SELECT "migration_name" AS name FROM "_prisma_migrations"');
  const applied = ledger.map(({ name }) => name);
  const newer = applied.find((name) => !wanted.includes(name));
  if (newer)
    throw new Error(
      `a newer version of Tallyhouse has changed it (${newer}). Upgrade Tallyhouse; the data is untouched.`,
    );
  return wanted.filter((name) => !applied.includes(name));
}

/** Applies what is missing in one transaction, so that a crash leaves the database as it was. */
export function migrate(engine: Engine, wanted = migrationNames()): Promise<void> {
  return engine.migrating(async (connection) => {
    // Opening a database that is up to date holds nobody up.
    if ((await missingMigrations(connection, wanted)).length === 0) return;
    await connection.lock();
    await connection.run(createLedger(engine.provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ"));
    for (const name of await missingMigrations(connection, wanted)) {
      const script = readFileSync(packaged(`prisma/migrations/${name}/${engine.provider}.sql`), "utf8");
      await connection.run(script);
      await connection.run(`INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
        VALUES ('${randomUUID()}', '${hash("sha256", script)}', CURRENT_TIMESTAMP, '${name}', 1)`);
    }
  });
}
