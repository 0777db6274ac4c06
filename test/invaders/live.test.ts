import fc from "fast-check";
import { expect, it } from "vitest";
import { readMessage } from "../../src/invaders/live/protocol.ts";
import { Problem } from "../../src/platform/problem.ts";
import { joinLive, openSocket, soon } from "../support/invaders.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
const start = (service = api) => service.anyone.post("/invaders/sessions", { ruleset: "arcade", mode: "live" });
const tickOf = async (service, { id }) => (await service.get(`/invaders/sessions/${id}`)).state.tick;

it("runs on the server's clock, takes inputs at their ticks, and saves as it goes", async () => {
  const session = await start();
  const began = performance.now();
  const player = await joinLive(api.url, session);
  player.send({ type: "input", tick: 50, move: "left" });
  player.send({ type: "input", tick: 60 });
  player.send({ type: "ping", id: 4 });
  const { state, applied } = await player.next("state", ({ tick }) => tick >= 66);
  expect(state.tick).toBeLessThanOrEqual((performance.now() - began) * 0.06 + 1);
  expect([state.player.x, applied, player.latest("pong").id]).toEqual([session.state.player.x - 20, 2, 4]);
  await soon(async () =>
    expect((await api.get(`/invaders/sessions/${session.id}/replay`)).inputs.slice(0, 2)).toEqual([
      { ticks: 50 },
      { ticks: 10, move: "left" },
    ]),
  );
  expect(api.logLines.join()).not.toContain(session.token);
});

it("takes null for a control that is let go", async () => {
  const player = await joinLive(api.url, await start());
  player.send({ type: "input", move: "left", fire: true });
  player.send({ type: "input", tick: null, move: null, fire: null });
  expect((await player.next("state", ({ applied }) => applied === 2)).held).toEqual({});
});

it("never rewrites the past, and refuses an input from too far ahead", async () => {
  const session = await start();
  const player = await joinLive(api.url, session);
  await player.next("state", ({ tick }) => tick >= 12);
  player.send({ type: "input", tick: 0, fire: true });
  await player.next("state", ({ applied }) => applied === 1);
  player.send({ type: "input", tick: 100_000 });
  expect([await player.closed, player.latest("error").detail]).toEqual([
    4400,
    expect.stringContaining("more than 60 ahead"),
  ]);
  await soon(async () => {
    const [idle, firing] = (await api.get(`/invaders/sessions/${session.id}/replay`)).inputs;
    expect([idle.ticks >= 12, firing.fire]).toEqual([true, true]);
  });
});

it("takes only the session's token, and only for a live session", async () => {
  const session = await start();
  for (const [message, code] of [
    [{ type: "join", token: "guess" }, 4403],
    [{ type: "input" }, 4401],
    ["hello", 4400],
    [{ type: "join", token: "x".repeat(1024) }, 1009],
  ]) {
    const stranger = await openSocket(api.url, session.id);
    stranger.send(message);
    expect([code, 1006]).toContain(await stranger.closed);
  }
  await expect(openSocket(api.url, (await api.post("/invaders/sessions")).id)).rejects.toThrow("409");
  await api.refused(426, "GET", `/invaders/sessions/${session.id}/live`);
  expect(await tickOf(api, session)).toBe(0);
});

it("cuts off a flooding client, and goes on for the others", async () => {
  const [calm, flooder] = [await joinLive(api.url, await start()), await joinLive(api.url, await start())];
  for (let id = 0; id < 140; id++) calm.send({ type: "ping", id });
  for (let id = 0; id < 1000; id++) flooder.send({ type: "ping", id });
  await flooder.closed;
  expect(flooder.latest("error").code).toBe("rate-limited");
  const { tick } = calm.latest("state");
  await calm.next("state", (message) => message.tick > tick);
  expect(calm.latest("pong").id).toBe(139);
});

it("lets one socket control a game, and unranks it at the sixth pause", async () => {
  const session = await start();
  let player = await joinLive(api.url, session, "game");
  for (const pausesLeft of [4, 3, 2, 1, 0, null]) {
    const { tick } = await player.next("state", ({ game }) => game.tick > player.joined.session.state.tick);
    const next = await joinLive(api.url, session, "game");
    expect(await player.closed).toBe(4409);
    expect(next.joined.session).toMatchObject({ pausesLeft, ranked: pausesLeft !== null });
    expect(next.joined.session.state.tick).toBeGreaterThanOrEqual(tick);
    player = next;
  }
});

it("resumes after a restart without costing a pause, and yields to a socket on another instance", async () => {
  const first = await ownService();
  const session = await start(first);
  const before = await joinLive(first.url, session);
  await before.next("state", ({ tick }) => tick >= 12);
  await first.stop();
  expect(await before.closed).toBe(1012);

  const [second, third] = [await ownService(first.settings), await ownService(first.settings)];
  const after = await joinLive(second.url, session);
  expect(after.joined.session.pausesLeft).toBe(5);
  expect(after.joined.session.state.tick).toBeGreaterThanOrEqual(before.latest("state").tick);
  const elsewhere = await joinLive(third.url, session);
  expect(await after.closed).toBe(4409);
  await elsewhere.next("state", ({ tick }) => tick > 130);
  expect(await third.audit()).toEqual([]);
});

it("announces the end once it is saved, after which the score can be reported", async () => {
  const session = await start();
  const { game } = await api.database.read((source) => source.get("GameSession", session.id));
  await api.tamper("GameSession", { id: session.id }, { game: JSON.stringify({ ...JSON.parse(game), tick: 431_990 }) });
  const player = await joinLive(api.url, session);
  expect([await player.closed, player.latest("over").session.state.status]).toEqual([1000, "over"]);
  expect((await api.as(session.token).post(`/invaders/sessions/${session.id}/score`, { name: "Bo" })).board).toBe(
    "arcade-live",
  );
});

it("reads any message as one of its own, or as a problem", () => {
  const shaped = fc.record(
    {
      type: fc.constantFrom("join", "input", "ping", "constructor"),
      tick: fc.jsonValue(),
      move: fc.jsonValue(),
      id: fc.jsonValue(),
    },
    { requiredKeys: ["type"] },
  );
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string({ unit: "binary" }), shaped.map(JSON.stringify)), (text) => {
      try {
        return ["input", "ping"].includes(readMessage(text).type);
      } catch (error) {
        return error instanceof Problem;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
