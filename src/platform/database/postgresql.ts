import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Address, CLIENT_OPTIONS, type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { hasCode } from "./failures.ts";
import { PrismaClient as PostgresClient } from "./generated/postgresql/client.ts";
import type { PrismaClient } from "./generated/sqlite/client.ts";
import type { Transaction } from "./model.ts";
import { listen } from "./postgresql-listener.ts";
import type { Locks, Scope } from "./scopes.ts";

const CHANNEL = "tallyhouse";
const MAX_READERS = 3;
/** A notification holds 8,000 bytes. Polling finds the scopes that do not fit. */
const MAX_NOTICE_LENGTH = 7900;

export const clientSettings = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: "tallyhouse",
  connectionTimeoutMillis: 5000,
  keepAlive: true,
});

/** Set on each new connection, so they hold whatever the server, the role or the URL's `options` say. */
export const sessionSettings = (schema: string): string =>
  `SET client_encoding = 'UTF8'; SET extra_float_digits = 3; SET jit = off; SET search_path = ${pg.escapeIdentifier(schema)}`;

const READER = ["SET default_transaction_isolation = 'repeatable read'", "SET default_transaction_read_only = on"];
const WRITER = [
  // Each statement must see what the last holder of its scope committed.
  "SET default_transaction_isolation = 'read committed'",
  // remote_apply is the one setting that promises more.
  "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply'",
  `SET lock_timeout = ${LOCK_TIMEOUT_MS}`,
  // Frees the scopes of an instance that has frozen or lost its network.
  "SET idle_in_transaction_session_timeout = '30s'",
  // A plan made while a table was small would go on scanning it whole as an import fills it.
  "SET enable_seqscan = off",
];

/** Advisory locks are shared by the whole database, so their keys include the schema. */
const WANTED_LOCKS = `(SELECT scope, exclusive, hashtextextended(current_schema() || ' ' || scope, 0) AS key
  FROM unnest($1::text[], $2::boolean[]) AS wanted (scope, exclusive)) AS locks`;
const TRY_LOCKS = `SELECT scope FROM ${WANTED_LOCKS}
  WHERE NOT CASE WHEN exclusive THEN pg_try_advisory_xact_lock(key) ELSE pg_try_advisory_xact_lock_shared(key) END`;
const AWAIT_LOCKS = `SELECT CASE WHEN exclusive THEN pg_advisory_xact_lock(key) ELSE pg_advisory_xact_lock_shared(key) END
  FROM ${WANTED_LOCKS}`;

/** Returns the locks that it could not get. Waiting goes in order, so it can't deadlock. */
async function lock(prisma: Transaction["prisma"], locks: Locks, isBulk: boolean): Promise<Scope[]> {
  const scopes = [...locks.keys()].sort();
  const wanted = [scopes, scopes.map((each) => locks.get(each))];
  if (!isBulk) return (await prisma.$queryRawUnsafe<{ scope: Scope }[]>(TRY_LOCKS, ...wanted)).map((row) => row.scope);
  try {
    await prisma.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = '2min'`;
    await prisma.$executeRawUnsafe(AWAIT_LOCKS, ...wanted);
    return [];
  } catch (error) {
    if (hasCode(error, /^55P03$/)) return scopes;
    throw error;
  }
}

const ignore = (): void => {};

export function postgresql(address: Address, location: string): Engine {
  const provider = "postgresql";
  const { url, schema = "public" } = address;
  function createClient(connections: number, settings: string[]): PrismaClient {
    const pool: pg.PoolConfig = {
      ...clientSettings(url),
      max: connections,
      min: 1,
      allowExitOnIdle: true,
      query_timeout: 120_000,
      // A lost connection fails its queries, so its error event needs no handling.
      onConnect: (client) => client.on("error", ignore).query([sessionSettings(schema), ...settings].join(";")),
    };
    return new PostgresClient({
      adapter: new PrismaPg(pool, { schema }),
      ...CLIENT_OPTIONS,
    }) as unknown as PrismaClient;
  }
  const [readers, writer] = [createClient(MAX_READERS, READER), createClient(1, WRITER)];
  let notices: Promise<unknown> = Promise.resolve();
  let stopListening: (() => Promise<void>) | undefined;

  return {
    provider,
    address,
    location,

    read: (work) => readers.$transaction((prisma) => work({ prisma, provider })),

    write: (locks, isBulk, work) =>
      writer
        .$transaction(async (prisma) => work({ prisma, provider }, await lock(prisma, locks, isBulk)))
        .catch(async (error: unknown) => {
          // Closing the connection ends whatever state a failure has left it in. The next write opens another.
          await writer.$disconnect();
          throw error;
        }),

    moment: async () => (await readers.$queryRaw<[{ id: string }]>`SELECT pg_current_snapshot()::text AS id`)[0].id,

    // Inside the transaction, NOTIFY would take a lock that makes all commits go one by one.
    notify(changed) {
      const payload = changed.join().slice(0, MAX_NOTICE_LENGTH);
      const sent = readers.$executeRaw`SELECT pg_notify(${CHANNEL}, ${payload})`.catch(ignore);
      notices = notices.then(() => sent);
    },

    listen(onCommit) {
      stopListening = listen(clientSettings(url), CHANNEL, (payload) => onCommit(payload.split(",")));
    },

    async close() {
      await notices;
      await Promise.all([stopListening?.(), readers.$disconnect(), writer.$disconnect()]);
    },
  };
}
