import { runSql, startPostgres } from "../../scripts/postgres.ts";

/** Uses the server at TEST_POSTGRES_URL, or starts a temporary one. Each test file makes databases of its own. */
export default async function setup({ provide }) {
  const server = process.env.TEST_POSTGRES_URL ? undefined : await startPostgres();
  const url = server?.url ?? process.env.TEST_POSTGRES_URL;
  const prefix = `tallyhouse_test_${process.pid}`;
  provide("postgres", { url, prefix });
  return async () => {
    if (server) return server.remove();
    for (const { datname } of await runSql(
      url,
      `SELECT datname FROM pg_database WHERE starts_with(datname, '${prefix}_')`,
    ))
      await runSql(url, `DROP DATABASE ${datname} WITH (FORCE)`);
  };
}
