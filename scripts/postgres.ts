// A throwaway PostgreSQL server for tests, benchmarks and writing migrations.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

export interface PostgresServer {
  url: string;
  /** It has the server's socket, and its data in `data`. */
  folder: string;
  /** Stops it as a crash would, keeping its data. */
  crash(): void;
  start(): void;
  remove(): void;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const newest = existsSync(DEBIAN_VERSIONS) && Math.max(...readdirSync(DEBIAN_VERSIONS).map(Number));
  return newest ? `${DEBIAN_VERSIONS}/${newest}/bin/${name}` : name;
}

/** PostgreSQL refuses to run as root. */
export function serverUser(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
}

export async function startPostgres(): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), "tallyhouse-postgres-"));
  const user = serverUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]): void =>
    void execFileSync(program(name), ["-D", "data", ...args], {
      ...user,
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  const port = await freePort();
  const start = (): void =>
    run("pg_ctl", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k '${folder}' -N 200`, "start");
  const crash = (): void => run("pg_ctl", "-w", "-m", "immediate", "stop");
  run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync");
  start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    folder,
    start,
    crash,
    remove() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function runSql(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database on the server, and returns its URL. */
export async function createDatabase(serverUrl: string, prefix = "tallyhouse", clauses = ""): Promise<string> {
  const url = new URL(serverUrl);
  url.pathname = `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 16)}`;
  await runSql(serverUrl, `CREATE DATABASE ${url.pathname.slice(1)} ${clauses}`);
  return url.href;
}
