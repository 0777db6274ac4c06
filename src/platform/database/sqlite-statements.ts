import { ColumnTypeEnum, type SqlDriverAdapter, type SqlQueryable } from "@prisma/driver-adapter-utils";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { isReusable } from "./statements.ts";

const MAX_STATEMENTS = 300;

function prepare(file: Sqlite.Database, text: string) {
  const statement = file.prepare(text).safeIntegers(false);
  const columns = statement.reader ? statement.raw().columns() : [];
  return {
    statement,
    columnNames: columns.map(({ name }) => name),
    columnTypes: columns.map(({ type }) =>
      type === "BOOLEAN" ? ColumnTypeEnum.Boolean : ColumnTypeEnum.UnknownNumber,
    ),
  };
}

const bindable = (args: unknown[]): unknown[] => args.map((arg) => (typeof arg === "boolean" ? Number(arg) : arg));

/** The adapter compiles every statement afresh, which for our own hot ones costs more than running them. */
export function reuseStatements(adapter: SqlDriverAdapter): SqlDriverAdapter {
  const file = (adapter as unknown as { client: Sqlite.Database }).client;
  const statements = new LRUCache<string, ReturnType<typeof prepare>>({
    max: MAX_STATEMENTS,
    memoMethod: (text) => prepare(file, text),
  });

  function reusing<T extends SqlQueryable>(connection: T): T {
    const [queryRaw, executeRaw] = [connection.queryRaw.bind(connection), connection.executeRaw.bind(connection)];
    connection.queryRaw = async (query) => {
      if (!isReusable(query)) return queryRaw(query);
      const { statement, columnNames, columnTypes } = statements.memo(query.sql);
      return { columnNames, columnTypes, rows: statement.all(bindable(query.args)) as unknown[][] };
    };
    connection.executeRaw = async (query) =>
      isReusable(query) ? statements.memo(query.sql).statement.run(bindable(query.args)).changes : executeRaw(query);
    return connection;
  }

  const startTransaction = adapter.startTransaction.bind(adapter);
  adapter.startTransaction = async () => reusing(await startTransaction());
  return reusing(adapter);
}
