// The thread that copies SQLite's log into its file, so that no request or live game waits for that.
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";

/** This many pages are 32 MB. */
const LONG_LOG_PAGES = 8000;
const RESTART_TRIES = 20;

export default async function checkpoint({ path, isQuiet }: { path: string; isQuiet: boolean }): Promise<void> {
  // With no timeout, it never makes a writer wait while it waits for a reader.
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  const run = (mode: string) => (file.pragma(`wal_checkpoint(${mode})`) as [{ busy: number; log: number }])[0];
  try {
    file.exec("PRAGMA synchronous = FULL; PRAGMA checkpoint_fullfsync = ON");
    // This does most of the work, and takes no lock.
    const { log } = run("PASSIVE");
    // Emptying the log removes what was deleted from the disk.
    if (isQuiet) run("TRUNCATE");
    // Under steady writes the log would only grow, unless the writers stop for a moment while its end is copied.
    else if (log > LONG_LOG_PAGES)
      for (let tries = 0; tries < RESTART_TRIES && run("RESTART").busy; tries++) await sleep(2);
  } finally {
    file.close();
  }
}
