// The limits that take a real process, or real minutes, to reach.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { emptyDatabase, PROVIDERS } from "../support/databases.ts";
import { soon } from "../support/invaders.ts";
import { run, serve } from "../support/processes.ts";
import { dial, head, statusesHeard } from "../support/wire.ts";

const BATTLE = { event: "jet", west: "Ann", east: "Bo" };
const posting = (path, body) =>
  head("POST", path, {
    Authorization: `Bearer ${ADMIN_KEY}`,
    "Content-Type": "application/json",
    "Content-Length": JSON.stringify(body).length,
  }) + JSON.stringify(body);

async function dialMany(url, count) {
  const sockets = [];
  while (sockets.length < count)
    sockets.push(
      ...(await Promise.all(Array.from({ length: Math.min(500, count - sockets.length) }, () => dial(url)))),
    );
  return sockets;
}

it("refuses a write at once while 2,000 are waiting, goes on reading, and then makes all that waited", async () => {
  const DATABASE_URL = await emptyDatabase("sqlite");
  const service = await serve({ DATABASE_URL });
  const { id } = await service.post("/battles", BATTLE);
  const contact = posting(`/battles/${id}/contacts`, { scorer: "west", shuttlecockPart: "base", bodyPart: "head" });
  const sockets = await dialMany(service.url, 2500);

  const intruder = new Sqlite(DATABASE_URL.slice(5)).exec("BEGIN IMMEDIATE");
  for (const socket of sockets) socket.write(contact);
  await Promise.race(sockets.map((socket) => once(socket, "data")));
  expect((await service.send("GET", "/metrics")).text).toContain("tallyhouse_waiting_writes 2000\n");
  intruder.close();

  await soon(() => expect(sockets.flatMap(statusesHeard)).toHaveLength(2500));
  const refused = sockets.filter(({ heard }) => /^HTTP\S+ 503.*retry-after: 1.*"overloaded"/s.test(heard)).length;
  expect(refused).toBe(500);
  expect((await service.get(`/battles/${id}`)).west.score).toBe(10 * (2500 - refused));
});

it("holds 16,000 connections, and closes the next until one ends", async () => {
  const { url } = await serve({ DATABASE_URL: await emptyDatabase("sqlite") });
  const last = (await dialMany(url, 16_000)).at(-1);
  const extra = await dial(url);
  await soon(() => expect(extra.destroyed).toBe(true));
  last.write(head("GET", "/boards", { Connection: "close" }));
  await once(last, "close");
  const next = await dial(url, head("GET", "/boards"));
  await soon(() => expect([last, next].flatMap(statusesHeard)).toEqual([200, 200]));
});

it("waits a minute for a request's headers and two for the whole, and leaves a stream open", async () => {
  // The service's clocks run this many times as fast as ours.
  const speed = 5;
  const LD_PRELOAD = (await run(["faketime", "-m", "now", "printenv", "LD_PRELOAD"])).output.trim();
  const service = await serve({ DATABASE_URL: await emptyDatabase("sqlite"), LD_PRELOAD, FAKETIME: `+0 x${speed}` });
  const viewer = await dial(service.url, head("GET", `/battles/${(await service.post("/battles", BATTLE)).id}/stream`));
  const request = posting("/battles", BATTLE);
  async function withPause(at, seconds) {
    const socket = await dial(service.url, request.slice(0, at));
    await sleep((1000 * seconds) / speed);
    socket.write(request.slice(at));
    await soon(() => expect(socket.heard).not.toBe(""));
    return statusesHeard(socket);
  }
  const answers = await Promise.all([withPause(20, 57), withPause(20, 63), withPause(-1, 117), withPause(-1, 123)]);
  expect([answers.flat(), viewer.destroyed]).toEqual([[201, 408, 201, 408], false]);
});

it("takes 16 KB of headers, and no more", async () => {
  const { url } = await serve({ DATABASE_URL: await emptyDatabase("sqlite") });
  const sockets = await Promise.all(
    [16_300, 16_400].map((bytes) => dial(url, head("GET", "/boards", { Cookie: "x".repeat(bytes) }))),
  );
  await soon(() => expect(sockets.flatMap(statusesHeard)).toEqual([200, 431]));
});

it("keeps 8 MB of log that can't be written yet, and drops what comes after", async () => {
  // Nothing is written while the loop runs, as if the reader had stalled. Each line is just over 100,000 bytes.
  const script = `
    const log = (await import("./dist/platform/log.js")).createLog("info");
    for (let line = 1; line <= 100; line++) log.info({ line }, "x".repeat(100_000).concat(" ", line));`;
  const { output } = await run([process.execPath, "--input-type=module", "--eval", script]);
  expect(output.slice(-6)).toBe(' 79"}\n');
});

it.each(PROVIDERS)("on %s, refuses work that runs its worker out of memory, and goes on", async (provider) => {
  const service = await serve({
    DATABASE_URL: await emptyDatabase(provider),
    NODE_OPTIONS: "--max-old-space-size=128",
  });
  const { id } = await service.post("/leagues", { name: "Tuesday" });
  const file = (rows) =>
    ["Name,Date,Game 1", ...Array.from({ length: rows }, (_, at) => `B${at},2026-09-08,300`)].join("\n");
  expect((await service.sendFile(id, file(100_000)).expect(413)).body.detail).toContain("more memory");
  expect((await service.importFile(id, file(10))).created).toBe(10);
  expect(await service.stop()).toBe(0);
});
