// The people whom long work must not hold up: a referee, someone who reads the score, and a player in a live game.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type WebSocket from "ws";
import { timed } from "./figures.ts";
import type { Server } from "./rig.ts";
import { CONTACT, newBattle, newKey } from "./seeds.ts";
import { joinTallyhouse } from "./workloads/live.ts";

const EVERY_MS = 20;
const GAME_OVER = 1000;

/** In milliseconds. */
export interface Waits {
  contacts: number[];
  reads: number[];
  /** Between a live game's states, which are due every 100 ms. */
  gaps: number[];
  /** Requests that were refused, and games that were cut off. */
  failures: string[];
}

/** Plays one game after another. Returns a function that stops. */
async function playOn(server: Server, { gaps, failures }: Waits): Promise<() => void> {
  let current: WebSocket;
  let isOver = false;
  let lastState = Number.NaN;
  const noteGap = (): void => {
    if (lastState > 0) gaps.push(performance.now() - lastState);
    lastState = performance.now();
  };
  async function play(): Promise<void> {
    current = (await joinTallyhouse(server)).socket;
    if (isOver) return current.terminate();
    // The last message waits for the game to be saved, as a write does.
    current.on("message", (message) => String(message).startsWith('{"type":"state"') && noteGap());
    current.on("close", (code) => {
      if (isOver) return;
      if (code !== GAME_OVER) failures.push(`a live game closed with ${code}`);
      lastState = Number.NaN;
      play().catch((error) => failures.push(String(error)));
    });
  }
  await play();
  return () => {
    isOver = true;
    noteGap();
    current.terminate();
  };
}

/** Returns a function that runs some work while they go on. They send by the clock, however late an answer is. */
export async function bystanders(server: Server): Promise<(work: () => Promise<unknown>) => Promise<Waits>> {
  const battle = await newBattle(server);
  const authorization = `Bearer ${await newKey(server, "referee")}`;
  const postContact = () =>
    server.visit(`${battle}/contacts`, {
      headers: { authorization, "content-type": "application/json", "idempotency-key": randomUUID() },
      body: JSON.stringify(CONTACT),
    });

  return async (work) => {
    const waits: Waits = { contacts: [], reads: [], gaps: [], failures: [] };
    const sent: Promise<unknown>[] = [];
    const send = (into: number[], request: () => Promise<void>): Promise<number> =>
      timed(request).then(
        (milliseconds) => into.push(milliseconds),
        (error) => waits.failures.push(String(error)),
      );
    const stopPlaying = await playOn(server, waits);
    const clock = setInterval(() => {
      sent.push(
        send(waits.contacts, postContact),
        sleep(EVERY_MS / 2).then(() => send(waits.reads, () => server.visit(battle))),
      );
    }, EVERY_MS);
    await work().finally(() => {
      clearInterval(clock);
      stopPlaying();
    });
    await Promise.all(sent);
    return waits;
  };
}
