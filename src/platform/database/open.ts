import { SetupError } from "../config.ts";
import { messageOf } from "../problem.ts";
import { Database } from "./database.ts";
import type { Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import type { RowScopes } from "./scopes.ts";

/** Only the driver in use is loaded. */
export async function engineFor(url: string): Promise<Engine> {
  return url.startsWith("file:")
    ? (await import("./sqlite.ts")).sqlite(url)
    : (await import("./postgresql.ts")).postgresql(url);
}

/** Opens the database, creating and migrating it as needed. */
export async function openDatabase(url: string, rowScopes: RowScopes): Promise<Database> {
  let location = "DATABASE_URL";
  try {
    const engine = await engineFor(url);
    location = engine.location;
    await migrate(engine);
    return new Database(engine, rowScopes);
  } catch (error) {
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    throw new SetupError(`Can't open the database at ${location}: ${messageOf(cause)}`);
  }
}

export async function withDatabase<T>(
  url: string,
  rowScopes: RowScopes,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(url, rowScopes);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
