// A load generator that can't get a core slows the fastest side most, which flatters every ratio against that side.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./rig.ts";

const SECONDS = 0.9;
const MOST_KEPT_WAITING = 0.12;
const MOST_BUSY = 0.9;

/** Seconds that the host has taken from this machine's cores. Linux counts them in hundredths. */
const stolenSeconds = (): number => Number(readFileSync("/proc/stat", "utf8").split(/\s+/, 9)[8]) / 100;

/** Loads the empty route, where a quiet machine has a core for each side. Says what held `wrk` back, if anything did. */
export async function starvation({ url }: Server): Promise<string[]> {
  const stolenBefore = stolenSeconds();
  const wrk = spawn("wrk", ["-t1", "-c64", "-d2s", `${url}/empty`], { stdio: "ignore" });
  await sleep(1000 * SECONDS);
  let [running, waiting] = [0, stolenSeconds() - stolenBefore];
  for (const thread of readdirSync(`/proc/${wrk.pid}/task`)) {
    const [ran = 0, waited = 0] = readFileSync(`/proc/${wrk.pid}/task/${thread}/schedstat`, "utf8")
      .split(" ")
      .map(Number);
    running += ran / 1e9;
    waiting += waited / 1e9;
  }
  wrk.kill();
  await once(wrk, "close");
  const share = (seconds: number): string => `${Math.round((100 * seconds) / SECONDS)}% of the time`;
  if (waiting > MOST_KEPT_WAITING * SECONDS) return [`the load waited for a core ${share(waiting)}`];
  return running > MOST_BUSY * SECONDS ? [`the load was itself busy ${share(running)}`] : [];
}
