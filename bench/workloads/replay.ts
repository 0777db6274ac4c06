import assert from "node:assert";
import { readFileSync } from "node:fs";
import { playThrough } from "../../dist/games/replays.js";
import { play, type Replay } from "../../dist/invaders/rules/play.js";
import { rulesetFor } from "../../dist/invaders/rules/rulesets.js";
import { bundle } from "../../scripts/bundle.ts";
import { figure, median, report, spread, times } from "../figures.ts";

export const RECORDED = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-2.json", "utf8")) as {
  replay: Replay;
  result: { score: number; tick: number };
};

const RECORDED_INPUTS = RECORDED.replay.inputs.map(({ ticks, ...input }) => ({ input, ticks }));

const TEN_MINUTES = 36_000;

/** The recorded game lasts two minutes, so it is verified five times, each in a fresh sandbox. CPU is that of every thread. */
async function sandboxed(): Promise<void> {
  const { replay: game, result } = RECORDED;
  const source = await bundle("examples/arcade-rules.ts");
  const milliseconds: number[] = [];
  for (let round = 0; round < 7; round++) {
    const began = process.cpuUsage();
    for (let ticks = 0; ticks < TEN_MINUTES; ticks += result.tick)
      assert.equal((await playThrough(source, game.seed, RECORDED_INPUTS)).score, result.score);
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
