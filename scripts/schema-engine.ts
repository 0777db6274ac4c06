// Prisma's migration engine in its WebAssembly build, which needs no download at install time.
import { readFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { schemaFor } from "./prisma-schemas.ts";

const wasm = new WebAssembly.Instance(
  new WebAssembly.Module(readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm")),
  { "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports },
).exports;
(bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(wasm);
(wasm.__wbindgen_start as () => void)();

/** The engine reads PostgreSQL's catalogue, whose `"char"` columns the adapter only takes when they are called text. */
function catalogueReader(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig): Promise<pg.QueryResult> {
      const result = await query(config);
      for (const field of result.fields ?? [])
        if (field.dataTypeID === pg.types.builtins.CHAR) field.dataTypeID = pg.types.builtins.TEXT;
      // PostgreSQL 18 lists NOT NULL among the constraints, which is a kind that the engine does not know.
      const kind = result.fields?.findIndex(({ name }) => name === "constraint_type") ?? -1;
      if (kind >= 0) result.rows = result.rows.filter((row) => row[kind] !== "n");
      return result;
    },
  });
}

/** `prisma migrate diff`: the SQL that takes a database to the model, or null where it is there already. */
export async function sqlToReachModel(url: string): Promise<string | null> {
  const pool = url.startsWith("file:") ? undefined : catalogueReader(url);
  const adapter = pool ? new PrismaPg(pool) : new PrismaBetterSqlite3({ url });
  const file = { path: "schema.prisma", content: schemaFor(pool ? "postgresql" : "sqlite") };
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [[file.path, file.content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { stdout, exitCode } = await engine.diff({
    from: { tag: "schemaDatasource", files: [file], configDir: "." },
    to: { tag: "schemaDatamodel", files: [file] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await pool?.end();
  return exitCode === 0 ? null : stdout;
}
