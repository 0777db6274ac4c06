import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EXPIRIES } from "../../src/domains.ts";
import { cleanUp } from "../../src/platform/housekeeping.ts";
import { playOut } from "../support/invaders.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
const start = (terms) => api.anyone.post("/invaders/sessions", terms);
const step = ({ id, token }, fromTick, inputs, service = api) =>
  service.as(token).send("POST", `/invaders/sessions/${id}/steps`, { fromTick, inputs });
const report = ({ id, token }, body) => api.as(token).send("POST", `/invaders/sessions/${id}/score`, body);

it("plays the same game however the ticks are split over requests, and across a restart", async () => {
  const first = await ownService();
  const [whole, split] = [
    await first.post("/invaders/sessions", { seed: 7 }),
    await first.post("/invaders/sessions", { seed: 7 }),
  ];
  const { body: expected } = await step(
    whole,
    0,
    [
      { ticks: 100, fire: true },
      { ticks: 200, move: "left", fire: true },
    ],
    first,
  );
  await step(
    split,
    0,
    [
      { ticks: 1, fire: true },
      { ticks: 99, fire: true },
      { ticks: 50, move: "left", fire: true },
    ],
    first,
  );
  await first.stop();
  const second = await ownService(first.settings);
  expect((await step(split, 150, [{ ticks: 150, move: "left", fire: true }], second)).body.state).toEqual(
    expected.state,
  );
  expect(await second.get(`/invaders/sessions/${split.id}/replay`)).toEqual({
    ruleset: "classic",
    rulesetVersion: 1,
    seed: 7,
    options: {},
    inputs: [
      { ticks: 100, fire: true },
      { ticks: 200, move: "left", fire: true },
    ],
  });
});

it("refuses a step from another tick, with another token, on a live session or after the end", async () => {
  const session = await start();
  const once = [{ ticks: 1 }];
  expect((await step(session, 5, once).expect(409)).body.detail).toContain("at tick 0");
  await step({ ...session, token: (await start()).token }, 0, once).expect(403);
  expect((await step(await start({ mode: "live" }), 0, once).expect(409)).body.code).toBe("wrong-mode");
  expect((await step(session, (await playOut(api, session, {})).state.tick, once).expect(409)).body.code).toBe(
    "game-over",
  );
});

it("repeats a step's answer for the same Idempotency-Key", async () => {
  const session = await start();
  for (const key of ["a", "a"])
    expect(
      (
        await step(session, 0, [{ ticks: 9 }])
          .set("idempotency-key", key)
          .expect(200)
      ).body.state.tick,
    ).toBe(9);
});

it("ranks only a finished plain game, once, with the server's score", async () => {
  expect(await api.anyone.get("/invaders/high-score?board=arcade-stepped")).toEqual({ highScore: null });
  const [idle, session, seeded] = [
    await start({ ruleset: "arcade" }),
    await start({ ruleset: "arcade" }),
    await start({ seed: 1 }),
  ];
  await playOut(api, idle, {});
  await report(idle, { name: "Idle" }).expect(201);
  expect(await api.get("/invaders/high-score?board=arcade-stepped")).toEqual({ highScore: null });

  await report(session, { name: "Early" }).expect(409);
  const { state, newHighScore } = await playOut(api, session);
  await report(session, { name: "Cheat", score: 99_999 }).expect(400);
  expect((await report(session, { name: " 李 Zoë " }).expect(201)).body).toMatchObject({
    name: "李 Zoë",
    score: state.score,
    rank: 1,
    verified: true,
    board: "arcade-stepped",
    sessionId: session.id,
  });
  await report(session, { name: "Again" }).expect(409);
  expect([newHighScore, (await start({ ruleset: "arcade" })).highScore]).toEqual([
    true,
    { name: "李 Zoë", score: state.score },
  ]);

  expect(await playOut(api, seeded)).toMatchObject({ ranked: false, board: null, newHighScore: false });
  await report(seeded, { name: "Seeded" }).expect(409);
  await api.refused(403, "POST", "/boards/arcade-stepped/scores", { name: "Admin", score: 99_999 });
  expect((await start({ options: { lasers: false } })).ranked).toBe(false);
  await api.refused(400, "POST", "/invaders/sessions", { ruleset: "arcade", options: { lasers: false } });
});

it("verifies a replay as the API gives it", async () => {
  const { id, state } = await playOut(api, await start());
  const replay = await api.anyone.get(`/invaders/sessions/${id}/replay`);
  expect(replay.inputs).toEqual([{ ticks: state.tick, fire: true }]);
  expect(await api.anyone.post("/invaders/replays/verify", replay)).toEqual({
    score: state.score,
    level: state.level,
    tick: state.tick,
    status: "over",
  });
  const recorded = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-1.json", "utf8"));
  expect(await api.post("/invaders/replays/verify", recorded.replay)).toEqual(recorded.result);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(replay)), fc.jsonValue(), async (field, value) => {
      expect([200, 400]).toContain(
        (await api.send("POST", "/invaders/replays/verify", { ...replay, [field]: value })).status,
      );
    }),
    {
      seed: 1,
      examples: [
        ["rulesetVersion", 2],
        ["ruleset", "constructor"],
      ],
    },
  );
});

it("forgets a session a day after it was abandoned, but never one that proves a score", async () => {
  const [abandoned, resumed, reported] = [await start(), await start(), await start()];
  await playOut(api, reported);
  await report(reported, { name: "Kept" });
  const old = new Date(Date.now() - 86_500_000).toISOString();
  await api.tamper("GameSession", {}, { createdAt: old, playedAt: old });
  await step(resumed, 0, [{ ticks: 1 }]);
  await cleanUp(api.database, EXPIRIES);
  expect(
    await Promise.all(
      [abandoned, resumed, reported].map(async ({ id }) => (await api.send("GET", `/invaders/sessions/${id}`)).status),
    ),
  ).toEqual([404, 200, 200]);
  expect(await api.audit()).toEqual([]);
});
