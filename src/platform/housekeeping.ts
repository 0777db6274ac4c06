import type { FastifyBaseLogger } from "fastify";
import type { Database } from "./database/database.ts";
import type { Write } from "./database/source.ts";

const EVERY_MS = 60_000;
const ROWS_PER_WRITE = 500;

/** Deletes up to `most` rows that have had their day, and says how many. */
export type CleanupJob = (write: Write, most: number) => Promise<number>;

/** Works in small writes, so that no request waits long behind it. */
export async function cleanUp(database: Database, jobs: CleanupJob[], stopped = (): boolean => false): Promise<void> {
  for (const job of jobs) {
    while (!stopped() && (await database.write((write) => job(write, ROWS_PER_WRITE))) === ROWS_PER_WRITE);
  }
}

/** Does the jobs now and every minute. Returns a function that stops them. */
export function startHousekeeping(database: Database, jobs: CleanupJob[], log: FastifyBaseLogger): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout;
  let round: Promise<void> | undefined;
  const schedule = (delay: number): void => {
    timer = setTimeout(() => {
      round = cleanUp(database, jobs, () => stopped)
        .catch((err: unknown) => log.warn({ err }, "housekeeping failed"))
        .then(() => schedule(EVERY_MS));
    }, delay).unref();
  };
  schedule(1000);
  return async () => {
    stopped = true;
    await round;
    clearTimeout(timer);
  };
}
