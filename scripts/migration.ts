// npm run migration -- <name>: writes the SQL that takes both databases from the last migration to the model.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Prisma } from "../src/platform/database/generated/sqlite/client.ts";
import { migrate, migrationNames } from "../src/platform/database-setup/migrate.ts";
import { engineFor } from "../src/platform/database-setup/open.ts";
import { startPostgres } from "./postgres.ts";
import { sqlToReachModel } from "./schema-engine.ts";

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) throw new Error("Name the migration, as in: npm run migration -- add_lanes");

const enginePackage = JSON.parse(readFileSync("node_modules/@prisma/schema-engine-wasm/package.json", "utf8"));
if (!enginePackage.version.endsWith(Prisma.prismaVersion.engine))
  throw new Error(
    `Install the @prisma/schema-engine-wasm whose version ends in ${Prisma.prismaVersion.engine}, as Prisma's own engine does.`,
  );

const earlier = migrationNames().length;
const scratch = mkdtempSync(join(tmpdir(), "tallyhouse-migration-"));
const postgres = await startPostgres();
try {
  const scripts = new Map<string, string>();
  for (const url of [`file:${scratch}/shadow.db`, postgres.url]) {
    const engine = await engineFor(url);
    if (earlier > 0) await migrate(engine);
    const script = (await sqlToReachModel(url)) ?? "";
    // Ids and dates must sort by their bytes, whatever the server's language.
    scripts.set(engine.provider, engine.provider === "sqlite" ? script : script.replace(/ TEXT\b/g, '$& COLLATE "C"'));
  }
  const folder = `prisma/migrations/${String(earlier + 1).padStart(4, "0")}_${name}`;
  mkdirSync(folder);
  for (const [provider, script] of scripts) writeFileSync(`${folder}/${provider}.sql`, script);
  console.log(`Wrote ${folder}. Read both files before you commit them.`);
} finally {
  postgres.remove();
  rmSync(scratch, { recursive: true });
}
