import pg from "pg";
import type { Address } from "../database/engine.ts";
import { sessionSettings } from "../database/postgresql.ts";
import { LEDGER, type Migrator } from "./migrator.ts";
import { connect } from "./postgresql-connect.ts";

const MIGRATION_LOCK = 0x7a11_1053;

async function migrationsIn(client: pg.Client, schema: string): Promise<string[]> {
  const ledger = `${pg.escapeIdentifier(schema)}.${LEDGER}`;
  if ((await client.query("SELECT to_regclass($1) AS id", [ledger])).rows[0].id === null) return [];
  return (await client.query(`SELECT migration_name AS name FROM ${ledger}`)).rows.map(({ name }) => name);
}

/** IF NOT EXISTS would need the right to create one even where it does exist. */
async function ensureSchema(client: pg.Client, schema: string): Promise<void> {
  if ((await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema])).rowCount === 0)
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
}

export const postgresqlMigrator = ({ url, schema = "public" }: Address): Migrator => ({
  async appliedMigrations() {
    const client = await connect(url);
    return migrationsIn(client, schema).finally(() => client.end());
  },

  async migrating(work) {
    const client = await connect(url);
    try {
      await client.query(`${sessionSettings(schema)}; BEGIN ISOLATION LEVEL READ COMMITTED`);
      await work({
        async lock() {
          // It waits, with its transaction open, while the backup is taken.
          await client.query("SET LOCAL idle_in_transaction_session_timeout = 0");
          await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
          await ensureSchema(client, schema);
        },
        appliedMigrations: () => migrationsIn(client, schema),
        run: (script) => client.query(script),
      });
      await client.query("COMMIT");
    } finally {
      await client.end();
    }
  },
});
