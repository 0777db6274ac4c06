// tsx scripts/record-game.ts <ruleset> <seed>: has a bot play the latest version, and keeps the game as a test fixture.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { advance, checkpoints, type Replay, record, type State, stateOf } from "../src/invaders/rules/play.ts";
import type { Controls } from "../src/invaders/rules/ruleset.ts";
import { latestVersion, type RulesetId, rulesetFor } from "../src/invaders/rules/rulesets.ts";

/** Dodges bombs, and otherwise shoots at the lowest alien. */
function decide({ player, aliens, bombs, field }: State): Controls {
  const middle = player.x + player.width / 2;
  const threat = bombs.find((bomb) => bomb.y > player.y - 150 && Math.abs(bomb.x - middle) < 28);
  if (threat)
    return { move: middle < 40 || (threat.x < middle && middle < field.width - 40) ? "right" : "left", fire: true };
  const [target] = aliens.toSorted((a, b) => b.y - a.y || Math.abs(a.x - middle) - Math.abs(b.x - middle));
  const gap = target ? target.x + target.width / 2 - middle : 0;
  return { move: Math.abs(gap) < 12 ? undefined : gap < 0 ? "left" : "right", fire: true };
}

const ruleset = process.argv[2] as RulesetId;
const replay: Replay = {
  ruleset,
  rulesetVersion: latestVersion(ruleset),
  seed: Number(process.argv[3]),
  options: {},
  inputs: [],
};
const rules = rulesetFor(replay);
const game = rules.start(replay.seed, replay.options);
while (!game.over) {
  const controls = decide(stateOf(rules, game));
  for (let tick = 0; tick < 6; tick++) advance(rules, game, controls);
  record(replay.inputs, controls, 6);
}

const states = [...checkpoints(replay, 10)].map((each) => stateOf(rules, each));
const result = { score: game.score, level: game.level, tick: game.tick, status: "over" };
const statesSha256 = createHash("sha256").update(JSON.stringify(states)).digest("hex");
writeFileSync(
  `test/invaders/rules/fixtures/${ruleset}-v${replay.rulesetVersion}-${replay.seed}.json`,
  `${JSON.stringify({ result, statesSha256, replay })}\n`,
  { flag: "wx" },
);
console.log(result);
