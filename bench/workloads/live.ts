import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { figure, report, times } from "../figures.ts";
import type { Rig, Server } from "../rig.ts";

const ONE_CORE = ["taskset", "-c", "0"];
const LADDER = [200, 300, 400, 600, 800, 1000, 1250, 1500, 2000, 2500, 3000, 4000];
const SEAT_WITHIN_MS = 12_000;
const MEASURE_MS = 4000;

interface Player {
  socket: WebSocket;
  steer(right: boolean): void;
}

const connect = (server: Server, path: string): WebSocket =>
  new WebSocket(server.url.replace("http", "ws") + path).on("error", () => {});

export async function joinTallyhouse(server: Server): Promise<Player> {
  const { id, token } = await server.call<{ id: string; token: string }>("/v1/invaders/sessions", {
    ruleset: "arcade",
    mode: "live",
  });
  const socket = connect(server, `/v1/invaders/sessions/${id}/live`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", token, view: "game" }));
  await once(socket, "message");
  return {
    socket,
    steer: (right) => socket.send(JSON.stringify({ type: "input", move: right ? "right" : "left", fire: true })),
  };
}

/** Speaks Colyseus's wire format directly, so that the load costs the same on both sides. */
async function joinColyseus(server: Server): Promise<Player> {
  const [JOIN_ROOM, ROOM_DATA, FIVE_LETTERS] = [10, 13, 0xa5];
  const { room, sessionId } = await server.call<{ room: { processId: string; roomId: string }; sessionId: string }>(
    "/matchmake/create/game",
    {},
  );
  const socket = connect(server, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  await once(socket, "message");
  socket.send(Buffer.of(JOIN_ROOM));
  return {
    socket,
    steer: (right) => socket.send(Buffer.of(ROOM_DATA, FIVE_LETTERS, ...Buffer.from("input"), Number(right))),
  };
}

async function ticksOn(server: Server): Promise<[all: number, late: number]> {
  const metrics = await server.call<string>("/metrics");
  const read = (name: string): number => Number(new RegExp(`^${name} (\\d+)`, "m").exec(metrics)?.[1]);
  return [read("tallyhouse_live_ticks"), read("tallyhouse_live_ticks_late")];
}

/** Whether a server keeps this many games on time, while each player turns twice a second. Games that end are replaced. */
async function keepsUp(server: Server, join: (server: Server) => Promise<Player>, count: number): Promise<boolean> {
  const players: Player[] = [];
  const seatedBy = performance.now() + SEAT_WITHIN_MS;
  let isOver = false;
  const seat = async (place: number): Promise<void> => {
    const player = await join(server);
    players[place] = player;
    player.socket.once("close", () => isOver || seat(place).catch(() => {}));
    if (isOver) player.socket.terminate();
  };
  await Promise.all(
    times(4, async (first) => {
      for (let place = first; place < count && performance.now() < seatedBy; place += 4) await seat(place);
    }),
  );
  let turn = 0;
  const steering = setInterval(() => {
    for (let place = turn++ % 25; place < count; place += 25) players[place]?.steer(Math.random() < 0.5);
  }, 20);
  await ticksOn(server);
  await sleep(1000);
  const [allBefore, lateBefore] = await ticksOn(server);
  await sleep(MEASURE_MS);
  const [all, late] = await ticksOn(server);
  isOver = true;
  clearInterval(steering);
  for (const { socket } of players.filter(Boolean)) socket.terminate();
  await sleep(500);
  console.error(`${join.name}, ${count} games: ${all - allBefore} ticks, ${late - lateBefore} late`);
  return all - allBefore >= 0.95 * count * 0.06 * MEASURE_MS && late - lateBefore <= (all - allBefore) / 100;
}

export async function live(rig: Rig): Promise<void> {
  const sides = [
    { server: await rig.tallyhouse(await rig.database("SQLite"), ONE_CORE), join: joinTallyhouse },
    { server: await rig.peer("colyseus", await rig.database("SQLite"), ONE_CORE), join: joinColyseus },
  ] as const;
  const results = sides.map((side) => ({ ...side, most: 0, misses: 0 }));
  // Each side climbs the ladder until it has missed twice in a row.
  for (const count of LADDER) {
    for (const side of results.filter(({ misses }) => misses < 2)) {
      Object.assign(
        side,
        (await keepsUp(side.server, side.join, count)) ? { most: count, misses: 0 } : { misses: side.misses + 1 },
      );
    }
  }
  const [ours = 0, theirs = 0] = results.map(({ most }) => most);
  await rig.run(sides[0].server, "check");
  report(
    "Live `arcade` games on one core",
    `${figure(ours)} games`,
    `Colyseus: ${figure(theirs)} games`,
    `${figure(ours / theirs)}×`,
  );
}
