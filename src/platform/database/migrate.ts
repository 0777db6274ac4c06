import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packaged } from "../package.ts";
import type { Engine } from "./engine.ts";

/** The same ledger that Prisma keeps of applied migrations. */
const createLedger = (instant: string): string => `CREATE TABLE "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" ${instant}, "migration_name" TEXT NOT NULL,
  "logs" TEXT, "rolled_back_at" ${instant}, "started_at" ${instant} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;

/** Oldest first. Both databases have the same names. */
export const migrationNames = (): string[] => readdirSync(packaged("prisma/migrations")).sort();

/** Applies what is missing in one transaction, so that a crash leaves the database as it was. */
export function migrate(engine: Engine): Promise<void> {
  return engine.migrating(async (connection) => {
    if (!(await connection.hasTable("_prisma_migrations"))) {
      await connection.run(createLedger(engine.provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ"));
    }
    const ledger = await connection.all<{ name: string }>('SELECT "migration_name" AS name FROM "_prisma_migrations"');
    const applied = ledger.map(({ name }) => name);
    const known = migrationNames();
    const newer = applied.find((name) => !known.includes(name));
    if (newer)
      throw new Error(
        `a newer version of Tallyhouse has changed it (${newer}). Upgrade Tallyhouse; the data is untouched.`,
      );

    for (const name of known.filter((each) => !applied.includes(each))) {
      const script = readFileSync(packaged(`prisma/migrations/${name}/${engine.provider}.sql`), "utf8");
      await connection.run(script);
      await connection.run(`INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
        VALUES ('${randomUUID()}', '${hash("sha256", script)}', CURRENT_TIMESTAMP, '${name}', 1)`);
    }
    await connection.run(`INSERT INTO "Revision" ("id", "number") VALUES ('revision', 0) ON CONFLICT DO NOTHING`);
  });
}
