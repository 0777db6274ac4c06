// What is settled before PostgreSQL is used: that it can hold our text, and which schema holds the data.
import pg from "pg";

export const quoted = pg.escapeIdentifier;

export async function checkEncoding(client: pg.Client): Promise<void> {
  const [{ server_encoding: encoding }] = (await client.query("SHOW server_encoding")).rows;
  // SQL_ASCII stores the bytes as they come.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
    throw new Error(
      `its encoding is ${encoding}, which can't hold every name. Make one with "createdb -E UTF8 -T template0 <new>", and bring any data over with "pg_dump <old> | psql <new>".`,
    );
}

/** The driver checks the certificate in every mode, but warns at length that a later version will not. This holds it to that. */
const verifyingTls = (url: string): string =>
  /[?&]uselibpqcompat=true/.test(url)
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, "verify-full");

/** A URL as psql takes it, in the driver's spelling. That has no socket's port before the path, and no word for the usual authorities. */
export const forTheDriver = (url: string): string =>
  verifyingTls(url)
    .replace(/^([^/]*\/\/(?:[^/]*@)?):(\d+)(\/[^?]*)\??/, "$1$3?port=$2&")
    .replace(/(?<=[?&])sslrootcert=system(?=&|$)/, "sslmode=verify-full");

function withRemedy(error: NodeJS.ErrnoException): Error {
  if (/CERT|LEAF_SIGNATURE/.test(error.code ?? ""))
    return new Error(
      `its certificate is not trusted (${error.message}). Unlike psql, Tallyhouse checks it with sslmode=require too. Add sslrootcert=<the authority's file>, or encrypt without checking with sslmode=no-verify.`,
    );
  if (error.message.includes("does not support SSL"))
    return new Error(
      "it does not offer TLS. Unlike psql, Tallyhouse never falls back to a plain connection. To use one, set sslmode=disable.",
    );
  return error;
}

export async function connect(server: pg.ClientConfig): Promise<pg.Client> {
  // A lost connection fails its queries, so its error event needs no handling.
  const client = new pg.Client(server).on("error", () => {});
  await client.connect().catch((error) => Promise.reject(withRemedy(error)));
  return client;
}

/** A pooler in transaction mode shows by lending one session to two clients, or two to one. */
export async function checkOwnSession(client: pg.Client, server: pg.ClientConfig): Promise<void> {
  const sessionOf = async (each: pg.Client): Promise<number> =>
    (await each.query("SELECT pg_backend_pid() AS id")).rows[0].id;
  const session = await sessionOf(client);
  // Without a pooler, the server has told the client this very id.
  if (session === (client as { processID?: number }).processID) return;
  const other = await connect(server);
  try {
    if (session !== (await sessionOf(client)) || session === (await sessionOf(other)))
      throw new Error(
        "it is behind a pooler that shares sessions, and Tallyhouse keeps settings and statements in its own. Connect directly, or set PgBouncer's pool_mode to session.",
      );
  } finally {
    await other.end();
  }
}

/** Undefined where the schema holds no data of ours. */
async function dataIn(client: pg.Client, schema: string) {
  const { rows } = await client.query<{ isFirstFormat: boolean; alias: string | null }>(
    `SELECT to_regclass($1 || '."Revision"') IS NOT NULL AS "isFirstFormat",
            obj_description(to_regclass($1 || '._prisma_migrations'), 'pg_class') AS alias
     FROM pg_tables WHERE schemaname = $2 AND tablename = 'RankNode'`,
    [quoted(schema), schema],
  );
  return rows[0];
}

/**
 * The schema is the one that `?schema=` names, or else the first of the search path. The first format paid no heed to
 * `?schema=`, so its data may be in the latter. The name that first opens it there goes on standing for it.
 */
export async function chooseSchema(
  client: pg.Client,
  named: string | null,
): Promise<{ schema: string; notice?: string }> {
  const [{ role, path }] = (await client.query("SELECT current_user AS role, current_schemas(false)::text[] AS path"))
    .rows;
  // A schema of the role's name comes first by default, so making one must not hide the data behind it.
  const usual: string | undefined =
    path[0] === role && path[1] && !(await dataIn(client, role)) && (await dataIn(client, path[1])) ? path[1] : path[0];
  const schema = named || usual;
  if (!schema) throw new Error("no schema of its search_path exists. Create one, or name one with ?schema=.");
  const own = await dataIn(client, schema);
  if (own && !own.isFirstFormat) return { schema };
  if (own || schema === usual) {
    const isBesidePublic = schema !== "public" && (await dataIn(client, "public"));
    const notice = `This uses the schema "${schema}" alone. An earlier version may have shown, or stored, the data of "public" here. To use that, set ?schema=public.`;
    return { schema, notice: isBesidePublic ? notice : undefined };
  }

  const earlier = usual && (await dataIn(client, usual));
  if (earlier && (earlier.isFirstFormat || earlier.alias)) {
    const alias = earlier.alias ?? schema;
    const remedy = `To keep them apart, stop Tallyhouse and run: ALTER SCHEMA ${quoted(usual)} RENAME TO ${quoted(alias)}`;
    if (alias !== schema)
      throw new Error(
        `an earlier version kept the data of every ?schema= in "${usual}", and ?schema=${alias} now uses that. To go on sharing it, leave out ?schema=${schema}. ${remedy}`,
      );
    if (!earlier.alias)
      await client.query(`COMMENT ON TABLE ${quoted(usual)}._prisma_migrations IS ${pg.escapeLiteral(alias)}`);
    return {
      schema: usual,
      notice: `The data of ?schema=${schema} is in "${usual}", where an earlier version put that of every schema. ${remedy}`,
    };
  }
  if (earlier && schema === role)
    throw new Error(
      `the schema "${schema}" has the role's name, so it would hide the data in "${usual}" from a URL without ?schema=. Choose another name.`,
    );
  // IF NOT EXISTS would need the right to create one even where it does exist.
  if ((await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema])).rowCount === 0)
    await client.query(`CREATE SCHEMA ${quoted(schema)}`);
  const notice = `The schema "${schema}" starts empty. To use the data that "${usual}" holds, leave out ?schema=.`;
  return { schema, notice: earlier ? notice : undefined };
}
