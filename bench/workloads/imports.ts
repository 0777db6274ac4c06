import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { figure, percentile, report, timed } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { seasonFile } from "../seeds.ts";

/** Reads again and again until `work` is done, and says how long that took. */
export async function readsDuring(server: Server, work: Promise<unknown>): Promise<string> {
  const waits: number[] = [];
  while ((await Promise.race([work, sleep(20, "busy")])) === "busy")
    waits.push(await timed(() => server.call("/v1/boards/classic-live")));
  return `reads meanwhile p99 ${figure(percentile(waits, 0.99))} ms, longest ${figure(Math.max(...waits))} ms`;
}

async function importRows(rig: Rig, provider: Provider, rows: number): Promise<{ milliseconds: number; text: string }> {
  const server = await rig.tallyhouse(await rig.database(provider));
  const { id } = await server.call("/v1/leagues", { name: "Bench" });
  const file = seasonFile(rows / 25, 25);
  const importing = timed(async () =>
    assert.equal((await server.call<{ created: number }>(`/v1/leagues/${id}/imports`, file)).created, rows),
  );
  const reads = await readsDuring(server, importing);
  const milliseconds = await importing;
  return { milliseconds, text: `${figure(milliseconds / 1000)} s, peak ${server.memory("VmHWM")} MB; ${reads}` };
}

export async function imports(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const [small, large] = [await importRows(rig, provider, 10_000), await importRows(rig, provider, 100_000)];
    report(
      `Import 100,000 rows, ${provider}`,
      large.text,
      `itself with 10,000: ${figure(small.milliseconds / 1000)} s`,
      `${figure(large.milliseconds / small.milliseconds)}× the time`,
    );
  }
}
