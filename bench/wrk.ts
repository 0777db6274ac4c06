import assert from "node:assert";
import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { figure, median, report, spread } from "./figures.ts";
import type { Rig, Server } from "./rig.ts";
import { starvation } from "./starvation.ts";

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const SECONDS = Number(process.env.BENCH_SECONDS ?? 3);

export interface Round {
  answered: number;
  seconds: number;
  failed: number;
  p50: number;
  p99: number;
}

/** A list of requests to send to one server, over and over. */
export class Load {
  answered = 0;
  /** The most that can have reached the server, with those that were on their way when a round ended. */
  sent = 0;
  private readonly file: string;

  constructor(
    rig: Rig,
    readonly name: string,
    private readonly server: Server,
    requests: [path: string, body?: object][],
    private readonly key = "none",
  ) {
    this.file = join(mkdtempSync(join(rig.folder, "load-")), "requests");
    writeFileSync(this.file, requests.map(([path, body]) => `${path}\t${body ? JSON.stringify(body) : ""}\n`).join(""));
  }

  async run(connections: number, seconds = SECONDS): Promise<Round> {
    const { stdout } = await promisify(execFile)("wrk", [
      "-t1",
      `-c${connections}`,
      `-d${seconds}s`,
      "--timeout",
      "30s",
      "-s",
      "bench/load.lua",
      this.server.url,
      "--",
      this.file,
      String(this.sent),
      this.key,
    ]);
    const round = JSON.parse(stdout.slice(stdout.indexOf("{"))) as Round;
    assert.equal(round.failed, 0, `${this.name} failed ${round.failed} requests`);
    this.answered += round.answered;
    this.sent += round.answered + connections + 1;
    return round;
  }
}

/** Warms each up, runs them in alternating rounds, and reports the first against each of the others. */
export async function compare(rig: Rig, workload: string, loads: Load[], connections = 64): Promise<void> {
  const rounds = loads.map((): Round[] => []);
  for (const load of loads) await load.run(connections);
  const starved: string[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, load] of loads.entries()) rounds[index]?.push(await load.run(connections));
    starved.push(...(await starvation(await rig.emptyRoute())));
  }

  // With one connection, latency is what counts, and lower is better.
  const [unit, measure] =
    connections === 1 ? [" ms", ({ p50 }: Round) => p50] : ["/s", ({ answered, seconds }: Round) => answered / seconds];
  const describe = (own: Round[]): string =>
    `${spread(own.map(measure))}${unit}, p99 ${figure(median(own.map(({ p99 }) => p99)))} ms`;
  const [ours = [], ...peers] = rounds;
  for (const [index, theirs] of peers.entries()) {
    report(
      workload,
      describe(ours),
      `${loads[index + 1]?.name}: ${describe(theirs)}`,
      starved.length >= ROUNDS / 2
        ? `**none**: ${starved[0]}`
        : `${figure(median(ours.map(measure)) / median(theirs.map(measure)))}×`,
    );
  }
}
