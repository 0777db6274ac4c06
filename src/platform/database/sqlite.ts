import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import Sqlite from "better-sqlite3";
import { asFactory, type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { PrismaClient } from "./generated/sqlite/client.ts";
import { reuseStatements } from "./sqlite-statements.ts";

/** The driver's own 16 MB measures no faster, since the kernel has the pages too. */
const PAGE_CACHE = "cache_size = -4000";

const PRAGMAS = {
  reader: [PAGE_CACHE, "query_only = ON"],
  writer: [
    PAGE_CACHE,
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    // The driver would wait for a lock with the whole process stopped, so the writer does its own waiting.
    "busy_timeout = 0",
    // Every 32 MB of log. A page that many commits change is copied into the database once for all of them.
    "wal_autocheckpoint = 8000",
  ],
};

export function sqlite(url: string): Engine {
  const path = resolve(url.replace(/^file:(\/\/(?=\/))?/, ""));
  return {
    provider: "sqlite",
    location: path,

    async connect(purpose) {
      const adapter = await new PrismaBetterSqlite3({
        url: path,
        fileMustExist: true,
        timeout: LOCK_TIMEOUT_MS,
      }).connect();
      for (const pragma of PRAGMAS[purpose]) await adapter.executeScript(`PRAGMA ${pragma}`);
      return reuseStatements(adapter);
    },

    createClient: (adapter) => new PrismaClient({ adapter: asFactory(adapter) }),

    async migrating(work) {
      mkdirSync(dirname(path), { recursive: true });
      const file = new Sqlite(path, { timeout: LOCK_TIMEOUT_MS });
      try {
        // Prisma alters a table by copying and dropping it, which must not cascade.
        file.exec("PRAGMA foreign_keys = OFF; PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
        await work({
          hasTable: async (name) => file.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(name) !== undefined,
          all: async <T>(query: string) => file.prepare(query).all() as T[],
          run: async (script) => file.exec(script),
        });
        file.exec("COMMIT; PRAGMA journal_mode = WAL");
      } finally {
        file.close();
      }
    },

    snapshot: (reader) => reader.startTransaction(),

    // SQLite has no notifications. Polling finds what another process wrote.
    announce: async () => {},
    listen: () => async () => {},
  };
}
