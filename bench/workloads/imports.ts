import assert from "node:assert";
import { bystanders } from "../bystanders.ts";
import { figure, percentile, report, timed } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig } from "../rig.ts";
import { seasonFile } from "../seeds.ts";

async function importRows(rig: Rig, provider: Provider, rows: number): Promise<void> {
  const server = await rig.tallyhouse(await rig.database(provider));
  const { id } = await server.call("/v1/leagues", { name: "Bench" });
  const file = seasonFile(rows / 25, 25);
  const beside = await bystanders(server);
  let milliseconds = 0;
  const { contacts, reads, gaps, failures } = await beside(async () => {
    milliseconds = await timed(async () =>
      assert.equal((await server.call<{ created: number }>(`/v1/leagues/${id}/imports`, file)).created, rows),
    );
  });
  report(
    `Import ${rows.toLocaleString("en")} rows, ${provider}`,
    `${figure(milliseconds / 1000)} s, peak ${server.memory("VmHWM")} MB`,
    `longest contact ${figure(Math.max(...contacts))} ms, read p99 ${figure(percentile(reads, 0.99))} ms, longest gap in a game ${figure(Math.max(...gaps))} ms, ${failures.length} failed`,
    "",
  );
  await server.process.stop();
}

export async function imports(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) for (const rows of [7200, 10_000, 100_000]) await importRows(rig, provider, rows);
}
