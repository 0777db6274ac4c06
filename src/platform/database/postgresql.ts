import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import pg from "pg";
import { asFactory, type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { PrismaClient } from "./generated/postgresql/client.ts";
import type { Client } from "./model.ts";
import { isReusable, statement } from "./statements.ts";

const CHANNEL = "tallyhouse";
const MIGRATION_LOCK = 0x7a11_1053;
const MAX_NAMED_STATEMENTS = 300;
const RELISTEN_MS = 1000;

const WRITER_SETTINGS = [
  "synchronous_commit=on",
  `lock_timeout=${LOCK_TIMEOUT_MS}`,
  // Frees the write lock when the instance that holds it has frozen or lost its network.
  "idle_in_transaction_session_timeout=30000",
  // A plan made while a table was small would go on scanning it whole as an import fills it.
  "enable_seqscan=off",
  // That setting makes the remaining scans look costly enough to compile, and they are not.
  "jit=off",
];

const POOLS = {
  reader: { max: 8, options: "-c default_transaction_read_only=on" },
  writer: { max: 1, options: WRITER_SETTINGS.map((setting) => `-c ${setting}`).join(" ") },
};

/** The server keeps a named statement parsed for as long as the connection lasts, so only so many get a name. */
function statementNamer(): (query: SqlQuery) => string {
  const names = new Map<string, string>();
  return (query) => {
    if (!isReusable(query)) return "";
    if (!names.has(query.sql) && names.size < MAX_NAMED_STATEMENTS) names.set(query.sql, `tallyhouse_${names.size}`);
    return names.get(query.sql) ?? "";
  };
}

export function postgresql(url: string): Engine {
  const { host, pathname } = new URL(url);
  const server = {
    connectionString: url,
    application_name: "tallyhouse",
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  };
  return {
    provider: "postgresql",
    location: `postgresql://${host}${pathname}`,

    connect: (purpose) =>
      new PrismaPg(
        { ...server, ...POOLS[purpose], query_timeout: 60_000 },
        { statementNameGenerator: statementNamer() },
      ).connect(),

    createClient: (adapter) => new PrismaClient({ adapter: asFactory(adapter) }) as unknown as Client,

    async migrating(work) {
      const client = new pg.Client(server).on("error", () => {});
      await client.connect();
      try {
        await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
        await work({
          hasTable: async (name) =>
            (
              await client.query("SELECT 1 FROM pg_tables WHERE tablename = $1 AND schemaname = current_schema()", [
                name,
              ])
            ).rowCount === 1,
          all: async <T>(query: string) => (await client.query(query)).rows as T[],
          run: (script) => client.query(script),
        });
        await client.query("COMMIT");
      } finally {
        await client.end();
      }
    },

    snapshot: (reader) => reader.startTransaction("REPEATABLE READ"),

    async announce(transaction, revision) {
      await transaction.executeRaw(statement(`NOTIFY ${CHANNEL}, '${revision}'`));
    },

    listen(onCommit) {
      let client: pg.Client;
      let retry: NodeJS.Timeout | undefined;
      let stopped = false;
      const connect = (): void => {
        const attempt = new pg.Client({ ...server, application_name: "tallyhouse listener" });
        client = attempt;
        const giveUp = (): void => void attempt.end();
        attempt.on("notification", ({ payload }) => onCommit(Number(payload)));
        attempt.on("error", giveUp);
        attempt.once("end", () => {
          if (!stopped) retry = setTimeout(connect, RELISTEN_MS);
        });
        attempt
          .connect()
          .then(() => attempt.query(`LISTEN ${CHANNEL}`))
          .catch(giveUp);
      };
      connect();
      return async () => {
        stopped = true;
        clearTimeout(retry);
        await client.end();
      };
    },
  };
}
