import { statSync } from "node:fs";
import { Piscina } from "piscina";
import { packaged } from "../package.ts";

const IDLE_MS = 60_000;

/** Copies SQLite's log into its file, whichever process wrote it. That takes long, so src/checkpointer.ts does it. */
export class Checkpoints {
  private thread: Piscina | undefined;
  private lastChange: number | undefined;

  constructor(private readonly path: string) {}

  async run(): Promise<void> {
    const log = statSync(`${this.path}-wal`, { throwIfNoEntry: false });
    if (!log?.size) return;
    const isQuiet = log.mtimeMs === this.lastChange;
    this.lastChange = log.mtimeMs;
    const filename = packaged("dist/checkpointer.js");
    this.thread ??= new Piscina({ filename, execArgv: [], minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
    await this.thread.run({ path: this.path, isQuiet });
  }

  async close(): Promise<void> {
    await this.thread?.close();
  }
}
