// Keeps SQLite's file up to date, and knows whether the database can be written to.

import type { FastifyBaseLogger } from "fastify";
import { newId } from "../ids.ts";
import { Problem } from "../problem.ts";
import { repeat } from "../repeat.ts";
import type { Database } from "./database.ts";
import { UNVERSIONED } from "./scopes.ts";

/** A commit is in the file after one such interval, and the log is empty after two. */
const CHECKPOINT_EVERY_MS = 1000;
/** A full disk may still have room for a few bytes. */
const TRIAL_BYTES = 256_000;

export class DatabaseHealth {
  readonly stop = repeat(
    CHECKPOINT_EVERY_MS,
    () => this.checkpoint(),
    (err) => this.noteFailedCheckpoint(err),
  );
  private hasCheckpointFailed = false;
  private hasWriteFailed = false;
  private trial: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: FastifyBaseLogger,
  ) {}

  noteFailedWrite(): void {
    this.hasWriteFailed = true;
  }

  /** Rejects while the database does not answer, or can't be written to. */
  async check(): Promise<void> {
    await this.database.versionOf([]);
    if (this.hasCheckpointFailed)
      throw new Problem("database-unavailable", "The database's file can't be written to. Its disk may be full.");
    // A proxy sends no writes to an instance that is not ready. So the instance makes a trial write to learn that it
    // has recovered.
    if (this.hasWriteFailed) this.trial ??= this.tryToWrite().finally(() => (this.trial = undefined));
    await this.trial;
  }

  private async tryToWrite(): Promise<void> {
    await this.database.write([UNVERSIONED], async (write) => {
      // Housekeeping removes it with the other old versions.
      const id = "trial";
      await write.get("Scope", id);
      write.put("Scope", { id, version: newId().padEnd(TRIAL_BYTES, newId()) });
    });
    this.hasWriteFailed = false;
  }

  private async checkpoint(): Promise<void> {
    await this.database.engine.checkpoint?.();
    this.hasCheckpointFailed = false;
  }

  private noteFailedCheckpoint(err: unknown): void {
    if (!this.hasCheckpointFailed) this.log.error({ err }, "the database's file can't be written to");
    this.hasCheckpointFailed = true;
  }
}
