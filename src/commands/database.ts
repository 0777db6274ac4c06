import { existsSync } from "node:fs";
import { ROW_SCOPES } from "../domains.ts";
import { readConfig, SetupError } from "../platform/config.ts";
import type { Database } from "../platform/database/database.ts";
import { engineFor, withDatabase } from "../platform/database/open.ts";

export const withAnyDatabase = <T>(work: (database: Database) => Promise<T>): Promise<T> =>
  withDatabase(readConfig().DATABASE_URL, ROW_SCOPES, (database) => {
    if (database.engine.notice) console.error(database.engine.notice);
    return work(database);
  });

/** Run in the wrong folder, a backup or a check would otherwise succeed on a new, empty file. */
export async function withExistingDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const { provider, location } = await engineFor(readConfig().DATABASE_URL);
  if (provider === "sqlite" && !existsSync(location))
    throw new SetupError(`There is no database at ${location}. Run this where the service runs, or set DATABASE_URL.`);
  return withAnyDatabase(work);
}
