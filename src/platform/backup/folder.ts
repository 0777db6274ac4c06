// The folder of the backups that the service takes by itself. Its files are the only record of them.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statfsSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { ago, DAY_MS, now } from "../clock.ts";
import { type Config, SetupError } from "../config.ts";
import type { Engine } from "../database/engine.ts";
import { messageOf } from "../problem.ts";
import { PARTIAL } from "./new-file.ts";

/** Why a backup is taken, and how many are kept for each reason. */
export const KEPT = { daily: 14, manual: 5, "before-upgrade": 3, "before-restore": 3 };
export type BackupReason = keyof typeof KEPT;

/** Left free, so that a backup is never what fills the database's disk. */
const SPARE_BYTES = 50_000_000;
/** A partial file that has not grown for so long was left by a crash. */
const ABANDONED_MS = 3_600_000;

const ID = new RegExp(`^(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d)-(\\d\\d)-([\\d.]{6})Z-(${Object.keys(KEPT).join("|")})$`);

export interface Backup {
  id: string;
  reason: BackupReason;
  createdAt: string;
  bytes: number;
  file: string;
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;

export class BackupFolder {
  readonly path: string;
  /** Several databases may share a folder, so each file's name starts with its own database's. */
  private readonly prefix: string;

  /** Undefined where backups are turned off. */
  static of({ TALLYHOUSE_BACKUP_DIR: setting }: Config, engine: Engine): BackupFolder | undefined {
    return setting === "off" ? undefined : new BackupFolder(engine, setting);
  }

  private constructor(
    private readonly engine: Engine,
    setting: string | undefined,
  ) {
    const { provider, location } = engine;
    const isFile = provider === "sqlite";
    this.path = resolve(setting ?? join(isFile ? dirname(location) : "data", "backups"));
    this.prefix = `${isFile ? parse(location).name : location.replace(/[^\p{L}\p{N}_]+/gu, "-")}-`;
  }

  private fileOf(id: string): string {
    return join(this.path, `${this.prefix}${id}.db`);
  }

  /** Newest first. */
  list(): Backup[] {
    return this.ownFiles().flatMap((name) => {
      const id = name.slice(this.prefix.length).replace(/\.db$/, "");
      const [, date, hours, minutes, seconds, reason] = ID.exec(id) ?? [];
      const [createdAt, bytes] = [`${date}T${hours}:${minutes}:${seconds}Z`, sizeOf(this.fileOf(id))];
      return reason && bytes > 0 ? { id, reason: reason as BackupReason, createdAt, bytes, file: this.fileOf(id) } : [];
    });
  }

  /** Has `write` make the file, and only then removes the oldest. */
  async add(reason: BackupReason, write: (path: string) => Promise<unknown>): Promise<Backup> {
    const createdAt = now();
    const id = `${createdAt.replaceAll(":", "-")}-${reason}`;
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      this.removeAbandoned();
      this.checkRoom();
      await write(this.fileOf(id));
    } catch (error) {
      throw new SetupError(
        `No backup could be written to ${this.path}: ${messageOf(error).replace(/\.$/, "")}. Put that right, or set TALLYHOUSE_BACKUP_DIR to another folder.`,
      );
    }
    const earlier = this.list().filter((backup) => backup.reason === reason && backup.id !== id);
    // Someone who looks for the right day restores one backup after another. Only the first of those safety copies has
    // the live data.
    const keptSince = reason === "before-restore" ? ago(KEPT.daily * DAY_MS) : createdAt;
    for (const old of earlier.slice(KEPT[reason] - 1))
      if (old.createdAt < keptSince) rmSync(this.fileOf(old.id), { force: true });
    return { id, reason, createdAt, bytes: sizeOf(this.fileOf(id)), file: this.fileOf(id) };
  }

  /** Moves every backup to where none is removed, for a database that has gone. Returns the newest one's path. */
  setAside(): string | undefined {
    const folder = join(this.path, `kept-${now().replaceAll(":", "-")}`);
    return this.list().map(({ file }) => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      renameSync(file, join(folder, basename(file)));
      return join(folder, basename(file));
    })[0];
  }

  private ownFiles(): string[] {
    const names = existsSync(join(this.path, "/")) ? readdirSync(this.path) : [];
    return names
      .filter((name) => name.startsWith(this.prefix))
      .sort()
      .reverse();
  }

  private removeAbandoned(): void {
    for (const name of this.ownFiles().filter((each) => each.endsWith(PARTIAL))) {
      const path = join(this.path, name);
      const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changedAt < Date.now() - ABANDONED_MS) rmSync(path, { force: true });
    }
  }

  private checkRoom(): void {
    const { provider, location } = this.engine;
    const needed = SPARE_BYTES + (provider === "sqlite" ? sizeOf(location) : (this.list()[0]?.bytes ?? 0));
    const { bavail, bsize } = statfsSync(this.path);
    if (bavail * bsize < needed)
      throw new Error(`its disk has ${megabytes(bavail * bsize)} free, and ${megabytes(needed)} are needed`);
  }
}
