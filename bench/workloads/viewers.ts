import assert from "node:assert";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { figure, median, percentile, report, times } from "../figures.ts";
import { PROVIDERS, type Rig, type Server } from "../rig.ts";
import { CONTACT, newBattle } from "../seeds.ts";

const VIEWERS = 2000;
const UPDATES = 50;

async function watch(server: Server, battle: string): Promise<Socket> {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1").setEncoding("latin1");
  socket.write(`GET ${battle}/stream HTTP/1.1\r\nHost: bench\r\n\r\n`);
  await once(socket, "data");
  return socket;
}

/** From just before each contact is posted until each viewer has it. */
async function delays(server: Server): Promise<number[]> {
  const battle = await newBattle(server);
  const postedAt: number[] = [];
  const waits: number[] = [];
  const sockets: Socket[] = [];
  while (sockets.length < VIEWERS) sockets.push(...(await Promise.all(times(100, () => watch(server, battle)))));
  await server.call(`${battle}/contacts`, CONTACT);
  await sleep(500);
  for (const socket of sockets) {
    socket.on("data", (text: string) => {
      for (const [, version] of text.matchAll(/^id: (\d+)/gm))
        waits.push(performance.now() - (postedAt[Number(version)] as number));
    });
  }
  for (let version = 3; version < 3 + UPDATES; version++) {
    postedAt[version] = performance.now();
    await server.call(`${battle}/contacts`, CONTACT);
    await sleep(150);
  }
  for (const socket of sockets) socket.destroy();
  assert.equal(waits.length, VIEWERS * UPDATES);
  return waits;
}

async function comeAndGo(server: Server): Promise<void> {
  const battle = await newBattle(server);
  const sockets = await Promise.all(times(3, () => watch(server, battle)));
  await server.call(`${battle}/contacts`, CONTACT);
  await server.call(`${battle}/finish`, {});
  for (const socket of sockets) socket.destroy();
}

export async function viewers(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const waits = await delays(await rig.tallyhouse(await rig.database(provider)));
    report(
      `An update to 2,000 viewers, ${provider}`,
      `median ${figure(median(waits))} ms, p99 ${figure(percentile(waits, 0.99))} ms`,
      "",
      "",
    );
  }
  const server = await rig.tallyhouse(await rig.database("SQLite"));
  const megabytes: number[] = [];
  for (let thousand = 0; thousand < 6; thousand++) {
    for (let round = 0; round < 50; round++) await Promise.all(times(20, () => comeAndGo(server)));
    megabytes.push(server.memory());
  }
  report("Memory after each 1,000 watched battles", `${megabytes.join(", ")} MB`, "", "");
}
