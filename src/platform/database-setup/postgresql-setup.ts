// What is settled before PostgreSQL is used: that it can hold our text, and which schema holds the data.
import pg from "pg";
import type { Address } from "../database/engine.ts";
import { LEDGER } from "./migrator.ts";
import { connect, connectFirst, parsedUrl } from "./postgresql-connect.ts";

const quoted = pg.escapeIdentifier;

export function locationOf({ url, schema = "public" }: Address): string {
  const { host, pathname } = parsedUrl(url);
  return `postgresql://${host}${pathname}${schema === "public" ? "" : `?schema=${schema}`}`;
}

async function checkEncoding(client: pg.Client): Promise<void> {
  const [{ server_encoding: encoding }] = (await client.query("SHOW server_encoding")).rows;
  // SQL_ASCII stores the bytes as they come.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
    throw new Error(
      `its encoding is ${encoding}, which can't hold every name. Make one with "createdb -E UTF8 -T template0 <new>", and bring any data over with "pg_dump <old> | psql <new>".`,
    );
}

/** A pooler in transaction mode shows by lending one session to two clients, or two to one. */
async function checkOwnSession(client: pg.Client, url: string): Promise<void> {
  const sessionOf = async (each: pg.Client): Promise<number> =>
    (await each.query("SELECT pg_backend_pid() AS id")).rows[0].id;
  const session = await sessionOf(client);
  // Without a pooler, the server has told the client this very id.
  if (session === (client as { processID?: number }).processID) return;
  const other = await connect(url);
  try {
    if (session !== (await sessionOf(client)) || session === (await sessionOf(other)))
      throw new Error(
        "it is behind a pooler that shares sessions, and Tallyhouse keeps settings in its own. Connect directly, or set PgBouncer's pool_mode to session.",
      );
  } finally {
    await other.end();
  }
}

/** Undefined where the schema holds no data of ours. A comment on its ledger names the ?schema= that it was used by. */
async function dataIn(client: pg.Client, schema: string) {
  const { rows } = await client.query<{ isFirstFormat: boolean; usedAs: string | null }>(
    `SELECT to_regclass($1 || '."Revision"') IS NOT NULL AS "isFirstFormat",
            obj_description(to_regclass($1 || '.${LEDGER}'), 'pg_class') AS "usedAs"
     FROM pg_tables WHERE schemaname = $2 AND tablename = 'RankNode'`,
    [quoted(schema), schema],
  );
  return rows[0];
}

/** The schema is the one that `?schema=` names, or else the first of the search path. */
async function chooseSchema(client: pg.Client, named: string | null): Promise<{ schema: string; notice?: string }> {
  const [{ role, path }] = (await client.query("SELECT current_user AS role, current_schemas(false)::text[] AS path"))
    .rows;
  // By default, a schema named after the role comes first in the search path. Creating one must not hide the data in a
  // later schema.
  const usual: string | undefined =
    path[0] === role && path[1] && !(await dataIn(client, role)) && (await dataIn(client, path[1])) ? path[1] : path[0];
  const schema = named || usual;
  if (!schema) throw new Error("no schema of its search_path exists. Create one, or name one with ?schema=.");
  const own = await dataIn(client, schema);
  const other = usual && usual !== schema ? usual : "public";
  const beside = other === schema || own?.isFirstFormat === false ? undefined : await dataIn(client, other);
  if (!beside) return { schema };

  // A database in the first format has its data in that schema, whatever the URL says.
  if (beside.isFirstFormat || beside.usedAs === schema)
    throw new Error(`its data is in the schema "${other}", not in "${schema}". Set ?schema=${other} in DATABASE_URL.`);
  if (!own && schema === role)
    throw new Error(
      `the schema "${schema}" has the role's name, so it would hide the data in "${other}" from a URL without ?schema=. Choose another name.`,
    );
  return {
    schema,
    notice: `This uses the schema "${schema}" alone. For the data in "${other}", set ?schema=${other}.`,
  };
}

export async function findData(givenUrl: string): Promise<Address & { notice?: string }> {
  const { client, url } = await connectFirst(givenUrl);
  try {
    await checkOwnSession(client, url);
    await checkEncoding(client);
    return { url, ...(await chooseSchema(client, parsedUrl(url).searchParams.get("schema"))) };
  } finally {
    await client.end();
  }
}
