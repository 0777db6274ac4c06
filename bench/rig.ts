// Starts what a workload needs, and clears it all away afterwards.

import assert from "node:assert";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createDatabase, type PostgresServer, startPostgres } from "../scripts/postgres.ts";
import { type Started, startProcess } from "../scripts/process.ts";

export type Provider = "SQLite" | "PostgreSQL";
export const PROVIDERS = (["SQLite", "PostgreSQL"] as const).filter(
  (name) => name === (process.env.BENCH_DATABASE ?? name),
);

export const ADMIN_KEY = "the-admin-key-of-the-benchmarks";

export interface Server {
  url: string;
  database: string;
  process: Started;
  /** With the admin key. Given a body, it is a POST unless `method` says otherwise. It throws unless it succeeds. */
  call<T = { id: string }>(path: string, body?: object | string, method?: string): Promise<T>;
  /** Without a key. It copies no body and parses no answer, so as to keep this process free to time others. */
  visit(path: string, post?: { headers: Record<string, string>; body: string | Buffer }): Promise<void>;
  /** Resident megabytes, now or at their peak. */
  memory(which?: "VmRSS" | "VmHWM"): number;
}

export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), "tallyhouse-bench-"));
  private readonly processes: Started[] = [];
  private postgres: Promise<PostgresServer> | undefined;
  private empty: Promise<Server> | undefined;
  private others: Rig[] = [];

  /** For the build in one checkout, whose figures stand beside those of the builds in the `other` checkouts. */
  constructor(
    readonly checkout: string,
    private readonly other: string[] = [],
  ) {}

  get name(): string {
    return this.checkout === "." ? "Tallyhouse" : this.checkout;
  }

  /** Sets the same thing up on this build, and then on each of the others. */
  async onEachBuild<T>(setUp: (rig: Rig) => Promise<T>): Promise<[T, ...T[]]> {
    if (this.others.length === 0) this.others = this.other.map((checkout) => new Rig(checkout));
    const results: T[] = [];
    for (const rig of [this, ...this.others]) results.push(await setUp(rig));
    return results as [T, ...T[]];
  }

  /** As this build's first start leaves it. */
  async database(provider: Provider): Promise<string> {
    const url =
      provider === "SQLite"
        ? `file:${mkdtempSync(join(this.folder, "data-"))}/bench.db`
        : await createDatabase((await this.postgresServer()).url);
    await (await this.tallyhouse(url)).process.stop();
    return url;
  }

  /** As shipped. The limits for one address are on, but raised, since the whole load comes from one. */
  tallyhouse(database: string, prefix: string[] = []): Promise<Server> {
    const raised = "1000000000";
    const limits = {
      TALLYHOUSE_RATE_LIMIT: raised,
      TALLYHOUSE_WORK_LIMIT: raised,
      TALLYHOUSE_CONNECTION_LIMIT: raised,
    };
    return this.withSettings(database, limits, prefix);
  }

  withSettings(database: string, settings: Record<string, string>, prefix: string[] = []): Promise<Server> {
    const environment = { DATABASE_URL: database, TALLYHOUSE_ADMIN_KEY: ADMIN_KEY, ...settings };
    return this.server([...prefix, ...this.command, "serve"], environment);
  }

  peer(name: string, database = "", prefix: string[] = []): Promise<Server> {
    return this.server([...prefix, process.execPath, "--import", "tsx", `bench/peers/${name}.ts`], {
      DATABASE_URL: database,
    });
  }

  /** The fastest that anything can be. */
  emptyRoute(): Promise<Server> {
    this.empty ??= this.peer("empty");
    return this.empty;
  }

  start(command: string[], environment?: Record<string, string>): Started {
    const started = startProcess(command, environment);
    this.processes.push(started);
    return started;
  }

  /** Runs a command, such as `check`, on a server's database. It throws unless that succeeds. */
  async run({ database }: Server, ...args: string[]): Promise<void> {
    const command = this.start([...this.command, ...args], { DATABASE_URL: database });
    assert.equal(await command.ended, 0, command.output());
  }

  async clear(): Promise<void> {
    await Promise.all(this.others.map((rig) => rig.clear()));
    await Promise.all(this.processes.map((started) => started.stop("SIGKILL")));
    (await this.postgres)?.remove();
    rmSync(this.folder, { recursive: true });
  }

  private get command(): string[] {
    return [process.execPath, resolve(this.checkout, "dist/cli.js")];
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
      async call<T>(path: string, body?: object | string, method = body ? "POST" : "GET") {
        const isFile = typeof body === "string";
        const headers = {
          authorization: `Bearer ${ADMIN_KEY}`,
          ...(body && { "content-type": isFile ? "text/csv" : "application/json" }),
        };
        const response = await fetch(url + path, {
          method,
          headers,
          body: isFile ? body : JSON.stringify(body),
        });
        const text = await response.text();
        assert(response.ok, `${path}: ${text}`);
        return (response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text) as T;
      },
      async visit(path, post) {
        const sent = request(url + path, { method: post ? "POST" : "GET", headers: post?.headers }).end(post?.body);
        const [response] = (await once(sent, "response")) as [IncomingMessage];
        await once(response.resume(), "end");
        assert(Number(response.statusCode) < 300, `${path}: ${response.statusCode}`);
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
