import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bundle } from "../../scripts/bundle.ts";
import { playThrough } from "../../src/games/replays.ts";
import { tryRules } from "../../src/games/trial/trial.ts";
import { rulesWith } from "../support/games.ts";

const play = (changes, input = 1) => playThrough(rulesWith(changes), 7, [{ input, ticks: 3 }]);

it("gives the recorded games their scores by Invaders' own rules, bundled", async () => {
  const source = await bundle("examples/arcade-rules.ts");
  const folder = "test/invaders/rules/fixtures";
  const recorded = readdirSync(folder).filter((name) => name.startsWith("arcade-v1"));
  expect(recorded).toHaveLength(3);
  for (const name of recorded) {
    const { replay, result } = JSON.parse(readFileSync(`${folder}/${name}`));
    const inputs = replay.inputs.map(({ ticks, ...input }) => ({ input, ticks }));
    expect(await playThrough(source, replay.seed, inputs)).toEqual({
      score: result.score,
      tick: result.tick,
      over: true,
    });
  }
});

it.each([
  [{ step: "() => { for (;;); }" }, "took over 50,000,000 calls and turns of loops, at line 2"],
  [{ step: "() => { for (;;) try { for (;;); } catch {} }" }, "took over 50,000,000"],
  [
    { step: "() => { const all = []; for (;;) all.push(new Uint8Array(1e6)); }" },
    "needed over 64 MB of memory, at line 2",
  ],
  [{ step: "() => { let all; for (;;) all = { all }; }" }, "needed over 64 MB of memory"],
  [{ step: "function deeper() { return deeper() + 1; }" }, "stack overflow, at line 2"],
  [{ step: "() => eval('['.repeat(1e5))" }, /stack/],
  [{ score: "() => null.points" }, "threw TypeError: cannot read property 'points' of null, at line 4"],
  [{ step: "() => { throw 5; }" }, "threw 5"],
  [{ step: "() => {}" }, "step returned undefined, and not the state"],
  [{ step: "async (state) => state" }, "step returned a promise"],
  [{ step: "(state, input) => { input.left = 1; }" }, "read-only, at line 2"],
  [{ isOver: "() => 1" }, "isOver returned 1, and not true or false"],
  [{ score: "() => 1.5" }, "score returned 1.5, and not a whole number"],
  [{ score: "() => NaN" }, "score returned NaN"],
  [{ score: "() => '12'" }, 'score returned "12"'],
  [{ score: "() => Math.random()" }, "draw numbers from the seed, at line 4"],
  [{ score: "() => Date.now()" }, "'Date' is not defined, at line 4"],
  [{ step: "() => { throw 1n; }" }, "threw 1n"],
  [{ step: "() => { throw { message: { toString: 1 } }; }" }, "threw { message"],
  [{ tampered: "Object.prototype.toJSON = () => undefined", score: "() => ({})" }, "score returned undefined"],
  // On a very busy machine, the limit on time can come first.
])("stops %o", { retry: 2 }, async (changes, words) => {
  await expect(play(changes, { left: 0 })).rejects.toThrow(words);
});

it("lets rules go 1,000 calls deep, and hold 40 MB", async () => {
  const score =
    "() => (function deeper(left) { return left && 1 + deeper(left - 1); })(1000) + new Uint8Array(4e7).length";
  expect((await play({ score })).score).toBe(40_001_000);
});

it("has nothing of the host, and keeps nothing from one run to the next", async () => {
  const names = ["process", "require", "fetch", "performance", "setTimeout", "std", "os", "WebAssembly", "work"];
  const score = `() => { globalThis.runs = (globalThis.runs ?? 0) + 1; return runs + ${JSON.stringify(names)}.filter((name) => name in globalThis).length; }`;
  expect([(await play({ score })).score, (await play({ score })).score]).toEqual([1, 1]);
});

it.each([
  [`${rulesWith()}\nlet x = = 1;`, "can't be read as a JavaScript module: Unexpected token, at line 5"],
  [`\nimport fs from "node:fs";\n${rulesWith()}`, "import another module, so bundle them into one file, at line 2"],
  [rulesWith({ step: "() => import('node:fs')" }), "import another module"],
  [`await 1;\n${rulesWith()}`, "use await outside a function"],
  [`\n\nmissing();\n${rulesWith()}`, "'missing' is not defined, at line 3"],
  ["export const start = () => 0, step = 1;", "exports no function step or isOver or score"],
  [rulesWith({ ticksPerSecond: "'60'" }), 'ticksPerSecond is "60"'],
  [rulesWith({ exampleInputs: "[]" }), "exampleInputs is []"],
  [rulesWith({ exampleInputs: "[0.5]" }), "score returned 1.5"],
  ["(".repeat(100_000), "can't be read"],
])("finds the fault in a trial %#", async (source, words) => {
  await expect(tryRules(source)).rejects.toThrow(words);
});

it("warns of what can't be relied on, and of a fault that a guessed input may have caused", async () => {
  const { warnings } = await tryRules(
    rulesWith({
      step: "(state, { move }) => move.length",
      unused: "(x) => [Math.sin(x), Math.sin(1), Math.sqrt(x), 2 ** 32, 'Math.cos']",
      other: "(x) => { const { cos, abs } = Math; return [x ** 0.3, x.Date, Date, Math['random'], x.localeCompare]; }",
    }),
  );
  expect(warnings.map(({ line, message }) => `${line} ${message.split(" ")[0]}`)).toEqual([
    "5 Math.sin",
    "6 Math.cos",
    "6 **",
    "6 Date",
    "6 Math.random",
    "6 localeCompare",
    "2 With",
  ]);
});

it("gives an input that stays equal as one object, however its ticks were sent", async () => {
  const source = rulesWith({
    step: "(state, input) => ({ last: input, sum: state.sum + (input !== state.last), steps: state.steps + 1 })",
    isOver: "(state) => state.steps === 1200",
  });
  const held = (ticks) => ({ input: { key: "a" }, ticks });
  for (const inputs of [[held(1200)], Array.from({ length: 1200 }, () => held(1))])
    expect((await playThrough(source, 1, inputs)).score).toBe(1);
});

it("skips in a trial the inputs that the rules refuse, unless they refuse all", async () => {
  const refusing = (exampleInputs) =>
    rulesWith({
      exampleInputs,
      step: "(state, input) => { if (input < 0) throw new Error('No'); return { sum: 1, steps: 3 }; }",
    });
  expect((await tryRules(refusing("[-1, -2, -3, 1]"))).warnings).toEqual([]);
  await expect(tryRules(refusing("[-1]"))).rejects.toThrow("threw Error: No, at line 2");
});
