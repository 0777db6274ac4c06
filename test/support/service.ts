import pino from "pino";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { buildApp } from "../../src/app.ts";
import { AUDITS, DATA_RULES } from "../../src/domains.ts";
import { runAudits } from "../../src/platform/audit.ts";
import { readConfig } from "../../src/platform/config.ts";
import { EVERYTHING } from "../../src/platform/database/scopes.ts";
import { openDatabase } from "../../src/platform/database-setup/open.ts";
import { ADMIN_KEY, callerOf } from "./caller.ts";
import { emptyDatabase } from "./databases.ts";

/** The service in this process, on a real database and a loopback port. It is also a caller with the admin key. */
async function startService(settings = {}) {
  const config = readConfig({
    TALLYHOUSE_ADMIN_KEY: ADMIN_KEY,
    TALLYHOUSE_BACKUP_DIR: "off",
    ...settings,
    DATABASE_URL: settings.DATABASE_URL ?? (await emptyDatabase()),
  });
  const database = await openDatabase(config.DATABASE_URL, DATA_RULES);
  const logLines = [];
  const app = await buildApp(config, database, pino({ level: "debug" }, { write: (line) => logLines.push(line) }));
  const url = await app.listen({ host: "127.0.0.1", port: config.PORT === 3000 ? 0 : config.PORT });
  let stopping: Promise<void>;
  return {
    ...callerOf(url),
    app,
    database,
    logLines,
    settings: { DATABASE_URL: config.DATABASE_URL },
    anyone: callerOf(url, null),
    stop() {
      stopping ??= app.close().then(() => database.close());
      return stopping;
    },
    /** Changes the rows that fit behind the service's back, or with null deletes them. */
    tamper: (table, where, changes) =>
      database.write([EVERYTHING], async (write) => {
        for (const row of await write.find(table, { where }))
          changes ? write.put(table, { ...row, ...changes }) : write.delete(table, row);
      }),
    async audit(repair = false) {
      const found = [];
      for await (const differences of runAudits(database, AUDITS, repair)) found.push(...differences);
      return found;
    },
  };
}

/** One service for a whole file. */
export function useService(settings) {
  const service = {};
  beforeAll(async () => void Object.assign(service, await startService(settings)));
  afterAll(() => service.stop?.());
  return service;
}

/** A service for the running test alone. */
export async function ownService(settings) {
  const service = await startService(settings);
  onTestFinished(service.stop);
  return service;
}
