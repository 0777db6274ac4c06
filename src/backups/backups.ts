// The backups of a running service. Each is taken by the `backup` command in a process of its own, so nobody waits.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { text } from "node:stream/consumers";
import type { FastifyBaseLogger } from "fastify";
import type { Backup, BackupFolder, BackupReason } from "../platform/backup/folder.ts";
import { ago, DAY_MS, now } from "../platform/clock.ts";
import { packaged } from "../platform/package.ts";
import { found, messageOf, Problem } from "../platform/problem.ts";
import { BACKUP_FAILED } from "./problems.ts";

/** The first check comes soon after the start, since a laptop may run the service for only one evening. */
const FIRST_CHECK_MS = 3000;
const CHECK_EVERY_MS = 60_000;
const RETRY_MS = 15 * 60_000;

export class Backups {
  /** Null once a later backup has worked. */
  lastFailure: { at: string; message: string } | null = null;

  private lastTurn: Promise<unknown> = Promise.resolve();
  private command: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  /** There is no folder where backups are turned off. */
  constructor(
    readonly folder: BackupFolder | undefined,
    private readonly databaseUrl: string,
  ) {}

  list(): Backup[] {
    return this.folder?.list() ?? [];
  }

  /** Only a backup that is listed has a file, so an id can't name any other. */
  fileOf(id: string): string {
    return found(
      this.list().find((backup) => backup.id === id),
      "backup",
      id,
    ).file;
  }

  /** Backups are taken one at a time. */
  async take(reason: BackupReason): Promise<Backup> {
    const { folder } = this;
    if (!folder) throw new Problem(BACKUP_FAILED, "Backups are turned off. Set TALLYHOUSE_BACKUP_DIR to a folder.");
    const taking = this.lastTurn.then(() => folder.add(reason, (path) => this.runCommand(path)));
    this.lastTurn = taking.catch(() => {});
    try {
      const backup = await taking;
      this.lastFailure = null;
      return backup;
    } catch (error) {
      this.lastFailure = { at: now(), message: messageOf(error) };
      throw new Problem(BACKUP_FAILED, messageOf(error));
    }
  }

  takeDaily(log: FastifyBaseLogger, afterMs = FIRST_CHECK_MS): void {
    if (!this.folder || this.isClosed) return;
    const isFromLastDay = ({ reason, createdAt }: Backup): boolean =>
      reason === "daily" && createdAt > ago(DAY_MS) && createdAt <= now();
    this.timer = setTimeout(async () => {
      try {
        if (!this.list().some(isFromLastDay)) log.info({ backupId: (await this.take("daily")).id }, "backup taken");
        this.takeDaily(log, CHECK_EVERY_MS);
      } catch (err) {
        if (!this.isClosed) log.error({ err }, "the daily backup failed");
        this.takeDaily(log, RETRY_MS);
      }
    }, afterMs).unref();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.command?.kill();
    await this.lastTurn;
  }

  private async runCommand(path: string): Promise<void> {
    if (this.isClosed) throw new Error("the service is stopping");
    const command = spawn(process.execPath, [packaged("dist/cli.js"), "backup", path], {
      env: { ...process.env, DATABASE_URL: this.databaseUrl },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.command = command;
    if (command.pid) setPriority(command.pid, constants.priority.PRIORITY_LOW);
    const [[code, signal], output] = await Promise.all([once(command, "close"), text(command.stderr)]);
    if (code !== 0) throw new Error(/^tallyhouse: (.*)/m.exec(output)?.[1] ?? `it ended with ${signal ?? code}`);
  }
}
