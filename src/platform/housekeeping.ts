import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { DAY_MS } from "./clock.ts";
import type { Database } from "./database/database.ts";
import type { Row, Table } from "./database/model.ts";
import type { Query, Where } from "./database/query.ts";
import { EVERYTHING, type Scope } from "./database/scopes.ts";
import type { Queries } from "./database/source.ts";
import { firstIdAt } from "./ids.ts";
import { repeat } from "./repeat.ts";
import { ABANDONED_MS, finishDueTasks } from "./tasks.ts";

const EVERY_MS = 60_000;
/** After each write, it rests this many times as long as that took. */
const REST = 2;

/** A kind of row that is deleted once it has expired. */
export interface Expiry<T extends Table = Table> {
  table: T;
  where(source: Queries): Where<T> | Promise<Where<T>>;
  /** Where it matters which go first. */
  orderBy?: Query<T>["orderBy"];
  /** Few enough, with what cascades from them, that no request waits long behind one write. */
  rowsPerWrite: number;
}

/** There is a scope for every battle and session, so those that have gone quiet lose their versions. */
export const OLD_VERSIONS: Expiry<"Scope"> = {
  table: "Scope",
  where: () => ({ id: { not: EVERYTHING }, version: { lt: firstIdAt(Date.now() - DAY_MS) } }),
  rowsPerWrite: 200,
};

/** Returns whether there may be more. */
async function deleteSome(database: Database, { table, where, orderBy, rowsPerWrite }: Expiry): Promise<boolean> {
  const rows = await database.latest.find(table, { where: await where(database.latest), orderBy, take: rowsPerWrite });
  if (rows.length === 0) return false;
  const scopesOf = database.rules.scopes[table] as (row: Row<Table>) => (Scope | null)[];
  await database.write(
    rows.flatMap((row) => scopesOf(row as Row<Table>)[0] ?? []),
    async (write) => {
      // A row may have been used again since it was found.
      const still = await write.find(table, {
        where: { ...(await where(write)), id: { in: rows.map(({ id }) => id) } },
      });
      for (const row of still) write.delete(table, row as Row<Table>);
    },
  );
  return rows.length === rowsPerWrite;
}

export async function cleanUp(database: Database, expiries: Expiry[], stopped = (): boolean => false): Promise<void> {
  for (const expiry of expiries) {
    for (let more = true; more && !stopped(); ) {
      const began = performance.now();
      more = await deleteSome(database, expiry);
      if (more) await sleep(Math.min(1000, REST * (performance.now() - began)));
    }
  }
}

/** Cleans up every minute, and finishes the tasks that are due. Returns a function that stops it. */
export function startHousekeeping(
  database: Database,
  expiries: Expiry[],
  log: FastifyBaseLogger,
): () => Promise<unknown> {
  const warn = (err: unknown): void => log.warn({ err }, "housekeeping failed");
  const stops = [
    repeat(EVERY_MS, (stopped) => cleanUp(database, expiries, stopped), warn),
    repeat(ABANDONED_MS, (stopped) => finishDueTasks(database, stopped), warn),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
