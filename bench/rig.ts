// Starts what a workload needs, and clears it all away afterwards.
import assert from "node:assert";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDatabase, type PostgresServer, startPostgres } from "../scripts/postgres.ts";
import { type Started, startProcess, TALLYHOUSE } from "../scripts/process.ts";
import { withDatabase } from "../src/platform/database/open.ts";

export const PROVIDERS = ["SQLite", "PostgreSQL"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const ADMIN_KEY = "the-admin-key-of-the-benchmarks";

export interface Server {
  url: string;
  database: string;
  process: Started;
  /** With a body, a POST. It throws unless it succeeds. */
  call<T = { id: string }>(path: string, body?: object | string): Promise<T>;
  /** Resident megabytes, now or at their peak. */
  memory(which?: "VmRSS" | "VmHWM"): number;
}

export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), "tallyhouse-bench-"));
  private readonly processes: Started[] = [];
  private postgres: Promise<PostgresServer> | undefined;

  /** Empty, and migrated. */
  async database(provider: Provider): Promise<string> {
    const url =
      provider === "SQLite"
        ? `file:${mkdtempSync(join(this.folder, "data-"))}/bench.db`
        : await createDatabase((await this.postgresServer()).url);
    await withDatabase(url, async () => {});
    return url;
  }

  /** As shipped. The limits for one address are on, but raised, since the whole load comes from one. */
  tallyhouse(database: string, prefix: string[] = []): Promise<Server> {
    const raised = "1000000000";
    return this.server([...prefix, ...TALLYHOUSE, "serve"], {
      DATABASE_URL: database,
      TALLYHOUSE_ADMIN_KEY: ADMIN_KEY,
      TALLYHOUSE_RATE_LIMIT: raised,
      TALLYHOUSE_CONNECTION_LIMIT: raised,
    });
  }

  peer(name: string, database = "", prefix: string[] = []): Promise<Server> {
    return this.server([...prefix, process.execPath, "--import", "tsx", `bench/peers/${name}.ts`], {
      DATABASE_URL: database,
    });
  }

  start(command: string[], environment?: Record<string, string>): Started {
    const started = startProcess(command, environment);
    this.processes.push(started);
    return started;
  }

  /** Derives every stored result again, and throws if any differs. */
  async check({ database }: Server): Promise<void> {
    const check = this.start([...TALLYHOUSE, "check"], { DATABASE_URL: database });
    assert.equal(await check.ended, 0, check.output());
  }

  async clear(): Promise<void> {
    await Promise.all(this.processes.map((started) => started.stop("SIGKILL")));
    (await this.postgres)?.remove();
    rmSync(this.folder, { recursive: true });
  }

  private postgresServer(): Promise<PostgresServer> {
    this.postgres ??= startPostgres();
    return this.postgres;
  }

  private async server(
    command: string[],
    environment: Record<string, string> & { DATABASE_URL: string },
  ): Promise<Server> {
    const started = this.start(command, environment);
    const url = await started.ready;
    return {
      url,
      database: environment.DATABASE_URL,
      process: started,
      async call<T>(path: string, body?: object | string) {
        const isFile = typeof body === "string";
        const headers = {
          authorization: `Bearer ${ADMIN_KEY}`,
          "content-type": isFile ? "text/csv" : "application/json",
        };
        const response = await fetch(url + path, {
          method: body ? "POST" : "GET",
          headers,
          body: isFile ? body : JSON.stringify(body),
        });
        const text = await response.text();
        assert(response.ok, `${path}: ${text}`);
        return (response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text) as T;
      },
      memory: (which = "VmRSS") =>
        Math.round(
          Number(
            new RegExp(`${which}:\\s+(\\d+)`).exec(readFileSync(`/proc/${started.child.pid}/status`, "utf8"))?.[1],
          ) / 1024,
        ),
    };
  }
}
