import assert from "node:assert";
import { readFileSync } from "node:fs";
import { playThrough } from "../../dist/games/replays.js";
import { firstTicks } from "../../dist/games/rules/inputs.js";
import { play, type Replay } from "../../dist/invaders/rules/play.js";
import { rulesetFor } from "../../dist/invaders/rules/rulesets.js";
import { bundle } from "../../scripts/bundle.ts";
import { figure, median, report, spread, times } from "../figures.ts";

export const RECORDED = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-2.json", "utf8")) as {
  replay: Replay;
  result: { score: number; tick: number };
};

const RECORDED_INPUTS = RECORDED.replay.inputs.map(({ ticks, ...input }) => ({ input, ticks }));

/** Stands beside the bundled rules, and begins the game again until it has been played five times. */
const FIVE_GAMES = `export const start = (seed) => ({ seed, game: arcade.start(seed), played: 0, points: 0 });
  export function step(run, input) {
    run.game = arcade.step(run.game, input);
    if (!arcade.isOver(run.game)) return run;
    return { ...start(run.seed), played: run.played + 1, points: run.points + arcade.score(run.game) };
  }
  export const isOver = (run) => run.played === 5, score = (run) => run.points;`;

/** The recorded game lasts two minutes, so the run is five of it. CPU is that of every thread, with the sandbox's start. */
async function sandboxed(): Promise<void> {
  const { replay: game, result } = RECORDED;
  const bundled = (await bundle("examples/arcade-rules.ts")).replace(/^export (\{.*\});$/m, "return $1;");
  const source = `const arcade = (() => { ${bundled} })();\n${FIVE_GAMES}`;
  const inputs = times(5, () => firstTicks(RECORDED_INPUTS, result.tick)).flat();
  const milliseconds: number[] = [];
  for (let round = 0; round < 7; round++) {
    const began = process.cpuUsage();
    assert.deepEqual(await playThrough(source, game.seed, inputs), {
      score: 5 * result.score,
      tick: 5 * result.tick,
      over: true,
    });
    const { user, system } = process.cpuUsage(began);
    milliseconds.push((user + system) / 1000);
  }
  report(
    "Verify ten minutes of `arcade` as an uploaded game",
    `${spread(milliseconds.slice(2))} ms of CPU, and ${figure(milliseconds[0] ?? 0)} the first time`,
    "real time",
    `${figure(600_000 / median(milliseconds.slice(2)))}×`,
  );
}

export async function replay(): Promise<void> {
  const { replay: game, result } = RECORDED;
  const rules = rulesetFor(game);
  const rates = times(7, () => {
    const began = performance.now();
    for (let run = 0; run < 60; run++)
      assert.equal(play(rules, rules.start(game.seed, {}), game.inputs).score, result.score);
    return (60 * result.tick * 1000) / (performance.now() - began);
  }).slice(2);
  report(
    "Replay an `arcade` game",
    `${spread(rates)} ticks/s`,
    "real time: 60 ticks/s",
    `${figure(median(rates) / 60)}×`,
  );
  await sandboxed();
}
