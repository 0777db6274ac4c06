import { setTimeout as sleep } from "node:timers/promises";
import { report, spread, timed } from "../figures.ts";
import type { Rig, Server } from "../rig.ts";

export async function start(rig: Rig): Promise<void> {
  const servers: Server[] = [];
  const milliseconds: number[] = [];
  for (let round = 0; round < 5; round++)
    milliseconds.push(await timed(async () => servers.push(await rig.tallyhouse(`file:${rig.folder}/${round}.db`))));
  await sleep(5000);
  report("First start, SQLite", `${spread(milliseconds)} ms`, "", "");
  report("Idle memory", `${spread(servers.map((server) => server.memory()))} MB`, "", "");
}
