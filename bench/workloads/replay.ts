import assert from "node:assert";
import { readFileSync } from "node:fs";
import { play, type Replay } from "../../dist/invaders/rules/play.js";
import { rulesetFor } from "../../dist/invaders/rules/rulesets.js";
import { figure, median, report, spread, times } from "../figures.ts";

export const RECORDED = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-2.json", "utf8")) as {
  replay: Replay;
  result: { score: number; tick: number };
};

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
}
