// The database of DATABASE_URL as it is. Another version may be serving it, so nothing here creates or migrates it.
import { DATA_RULES } from "../domains.ts";
import { readConfig, SetupError } from "../platform/config.ts";
import { Database } from "../platform/database/database.ts";
import type { Engine } from "../platform/database/engine.ts";
import { currentFormat } from "../platform/database-setup/migrate.ts";
import { engineFor, formatOf } from "../platform/database-setup/open.ts";

export async function findDatabase(): Promise<{ engine: Engine; format: string }> {
  const engine = await engineFor(readConfig().DATABASE_URL);
  if (engine.notice) console.error(engine.notice);
  const format = await formatOf(engine);
  if (format) return { engine, format };
  throw new SetupError(
    `There is no database of Tallyhouse at ${engine.location}. Run this where the service runs, or set DATABASE_URL. "tallyhouse serve" makes a new one.`,
  );
}

export async function withExistingDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const { engine, format } = await findDatabase();
  if (format !== currentFormat())
    throw new SetupError(
      `The database at ${engine.location} is an earlier version's, and was left as it is. Use that version's command, or stop it and run "tallyhouse serve" to upgrade.`,
    );
  const database = new Database(engine, DATA_RULES);
  return work(database).finally(() => database.close());
}
