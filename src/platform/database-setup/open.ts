import { SetupError } from "../config.ts";
import type { DataRules } from "../database/data-rules.ts";
import { Database } from "../database/database.ts";
import type { Address, Engine } from "../database/engine.ts";
import { messageOf } from "../problem.ts";
import { formatAfter, type MigrationOptions, migrate } from "./migrate.ts";
import type { Migrator } from "./migrator.ts";
import { fileAt } from "./sqlite-url.ts";

export type MigratingEngine = Engine & Migrator;

const isSqlite = (url: string): boolean => url.startsWith("file:");

/** Turns a failure into the one line that a command prints. */
const cantOpen =
  (location: string) =>
  (error: unknown): never => {
    if (error instanceof SetupError) throw error;
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    throw new SetupError(`Can't open the database at ${location}: ${messageOf(cause)}`);
  };

/** Connects only at the first query. Only the driver in use is loaded. */
export async function engineAt(address: Address): Promise<MigratingEngine> {
  if (isSqlite(address.url)) {
    const { file, notice } = fileAt(address.url);
    const [{ sqlite }, { sqliteMigrator }] = [await import("../database/sqlite.ts"), await import("./sqlite-file.ts")];
    return { ...sqlite(address.url, file), ...sqliteMigrator(file), notice };
  }
  const { postgresql } = await import("../database/postgresql.ts");
  const { locationOf } = await import("./postgresql-setup.ts");
  const { postgresqlMigrator } = await import("./postgresql-migrator.ts");
  return { ...postgresql(address, locationOf(address)), ...postgresqlMigrator(address) };
}

/** Finds where a DATABASE_URL has its data, and changes nothing there. */
export async function engineFor(url: string): Promise<MigratingEngine> {
  if (isSqlite(url)) return engineAt({ url });
  const { findData, locationOf } = await import("./postgresql-setup.ts");
  const { notice, ...address } = await findData(url).catch(cantOpen(locationOf({ url })));
  return Object.assign(await engineAt(address), { notice });
}

/** Undefined where there is no database of ours. */
export const formatOf = (engine: MigratingEngine): Promise<string | undefined> =>
  engine.appliedMigrations().then(formatAfter).catch(cantOpen(engine.location));

/** Creates the database, or brings it to the current format. */
export async function openMigrated(
  engine: MigratingEngine,
  rules: DataRules,
  options?: MigrationOptions,
): Promise<Database> {
  await migrate(engine, options).catch(cantOpen(engine.location));
  return new Database(engine, rules);
}

export const openDatabase = async (url: string, rules: DataRules): Promise<Database> =>
  openMigrated(await engineFor(url), rules);

export async function withDatabase<T>(
  url: string,
  rules: DataRules,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(url, rules);
  return work(database).finally(() => database.close());
}
