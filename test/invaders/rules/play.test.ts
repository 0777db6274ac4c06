import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputQueue } from "../../../src/invaders/rules/input-queue.ts";
import { between, checkpoints, play, record, stateOf } from "../../../src/invaders/rules/play.ts";
import { latestVersion, RULESETS, rulesetFor } from "../../../src/invaders/rules/rulesets.ts";

const FIXTURES = new URL("fixtures/", import.meta.url);
const RECORDED = readdirSync(FIXTURES).map((name) => [name, JSON.parse(readFileSync(new URL(name, FIXTURES), "utf8"))]);
const inputs = fc.array(
  fc.record({
    ticks: fc.integer({ min: 1, max: 200 }),
    move: fc.constantFrom("left", "right", undefined),
    fire: fc.boolean(),
  }),
  { minLength: 5, maxLength: 30 },
);

describe.each(Object.keys(RULESETS))("%s", (ruleset) => {
  const rules = rulesetFor({ ruleset, rulesetVersion: latestVersion(ruleset) });

  it("gives the same game for a seed and inputs, however the ticks are split", () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), inputs, fc.integer({ min: 0, max: 1500 }), (seed, all, split) => {
        const start = rules.start(seed, {});
        expect(play(rules, play(rules, start, between(all, 0, split)), between(all, split, Infinity))).toEqual(
          play(rules, start, all),
        );
        expect(start).toEqual(rules.start(seed, {}));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("stops at two hours", () => {
    expect(play(rules, { ...rules.start(1, {}), tick: 431_998 }, [{ ticks: 5 }])).toMatchObject({
      tick: 432_000,
      over: true,
    });
  });

  it("has a recorded game for each version, and no version beyond them", () => {
    expect(
      new Set(
        RECORDED.filter(([, { replay }]) => replay.ruleset === ruleset).map(([, { replay }]) => replay.rulesetVersion),
      ).size,
    ).toBe(latestVersion(ruleset));
    expect(() => rulesetFor({ ruleset, rulesetVersion: latestVersion(ruleset) + 1 })).toThrow(
      `of the ruleset ${ruleset}`,
    );
  });
});

// Played by a bot. When one fails, a released ruleset has changed: undo that, and make a new version instead.
it.each(RECORDED)("plays the recorded game %s as it was played", (_name, { replay, result, statesSha256 }) => {
  const states = [...checkpoints(replay, 10)].map((game) => stateOf(rulesetFor(replay), game));
  expect(states.at(-1)).toMatchObject(result);
  expect(createHash("sha256").update(JSON.stringify(states)).digest("hex")).toBe(statesSha256);
});

it("logs held controls as one input", () => {
  const log = [];
  for (const controls of [
    {},
    { fire: false },
    { fire: true },
    { fire: true, move: "left" },
    { fire: true, move: "left" },
  ])
    record(log, controls, 2);
  expect(log).toStrictEqual([{ ticks: 4 }, { ticks: 2, fire: true }, { ticks: 4, move: "left", fire: true }]);
  expect([...between(log, 4, 7)]).toEqual([
    { ticks: 2, fire: true },
    { ticks: 1, move: "left", fire: true },
  ]);
});

it("takes a live input at its tick, and late ones now, one to a tick", () => {
  const queue = new InputQueue({}, [{ tick: 3, fire: true }, { tick: 4 }, { tick: 13, move: "left" }]);
  expect([10, 11, 12, 13, 14].map((tick) => queue.controlsAt(tick))).toEqual([
    { fire: true },
    {},
    {},
    { move: "left" },
    { move: "left" },
  ]);
  expect(queue.applied).toBe(3);
});
