import assert from "node:assert";
import { readFileSync } from "node:fs";
import { type Input, play, type Replay } from "../../dist/invaders/rules/play.js";
import { rulesetFor } from "../../dist/invaders/rules/rulesets.js";
import { figure, median, report, spread, timed, times } from "../figures.ts";
import type { Rig } from "../rig.ts";
import { readsDuring } from "./imports.ts";

export const RECORDED = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-2.json", "utf8")) as {
  replay: Replay;
  result: { score: number; tick: number };
};

export async function replay(rig: Rig): Promise<void> {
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

  const server = await rig.tallyhouse(await rig.database("SQLite"));
  const inputs = times(432_000, (tick): Input => ({ ticks: 1, move: tick % 2 ? "left" : "right", fire: true }));
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: Buffer.from(JSON.stringify({ ...game, inputs })),
  };
  const verifying = timed(async () => assert((await fetch(`${server.url}/v1/invaders/replays/verify`, request)).ok));
  const reads = await readsDuring(server, verifying);
  report("Verify the largest replay: 432,000 inputs", `${figure(await verifying)} ms; ${reads}`, "", "");
}
