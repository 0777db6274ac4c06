import type { Source } from "../platform/database/source.ts";
import { pacer } from "../platform/pacing.ts";
import { invalidField } from "../platform/problem.ts";
import { readInputs } from "./input-log.ts";
import { checkpoints, type Replay } from "./rules/play.ts";
import type { Game, Options } from "./rules/ruleset.ts";
import { latestVersion, type RulesetId, rulesetFor } from "./rules/rulesets.ts";
import type { Verdict } from "./sessions.schemas.ts";
import { checkOptions, sessionRow } from "./sessions.ts";

/** Room for two hours with other controls in every tick. */
export const MAX_REPLAY_BYTES = 20_000_000;
const TICKS_BETWEEN_TURNS = 2000;

export async function getReplay(source: Source, id: string): Promise<Replay> {
  const { ruleset, rulesetVersion, seed, options } = await sessionRow(source, id);
  return {
    ruleset: ruleset as RulesetId,
    rulesetVersion,
    seed,
    options: JSON.parse(options) as Options,
    inputs: await readInputs(source, id),
  };
}

export async function playThrough(replay: Replay): Promise<Game> {
  const pace = pacer();
  let last: Game | undefined;
  for (last of checkpoints(replay, TICKS_BETWEEN_TURNS)) await pace();
  return last as Game;
}

export async function verifyReplay(replay: Replay): Promise<Verdict> {
  const latest = latestVersion(replay.ruleset);
  if (replay.rulesetVersion > latest)
    throw invalidField("rulesetVersion", `is newer than this server's ${replay.ruleset}, which is version ${latest}`);
  checkOptions(rulesetFor(replay), replay.options);
  const { score, level, tick, over } = await playThrough(replay);
  return { score, level, tick, status: over ? "over" : "playing" };
}
