import { scoreToReplay, takenOffTheBoard } from "../leaderboards/scores/proofs.ts";
import type { Source } from "../platform/database/source.ts";
import { invalidField } from "../platform/problem.ts";
import { readInputs } from "./input-log.ts";
import { play, type Replay } from "./rules/play.ts";
import type { Game, Options } from "./rules/ruleset.ts";
import { latestVersion, type RulesetId, rulesetFor } from "./rules/rulesets.ts";
import type { Verdict } from "./sessions.schemas.ts";
import { checkOptions, type SessionRow, sessionRow } from "./sessions.ts";

/** Room for two hours with other controls in every tick. */
export const MAX_REPLAY_BYTES = 20_000_000;

/** There is none for a game whose score is removed, or whose gamer is banned. */
export async function getReplay(source: Source, id: string): Promise<Replay> {
  const session = await sessionRow(source, id);
  const { scoreId, gamerId } = session;
  if (scoreId) await scoreToReplay(source, scoreId);
  if (gamerId && (await source.get("Gamer", gamerId))?.banned) throw takenOffTheBoard();
  return replayOf(source, session);
}

export async function replayOf(source: Source, session: SessionRow): Promise<Replay> {
  const { id, ruleset, rulesetVersion, seed, options } = session;
  return {
    ruleset: ruleset as RulesetId,
    rulesetVersion,
    seed,
    options: JSON.parse(options) as Options,
    inputs: await readInputs(source, id),
  };
}

export function playThrough(replay: Replay): Game {
  const rules = rulesetFor(replay);
  return play(rules, rules.start(replay.seed, replay.options), replay.inputs);
}

export function verifyReplay(replay: Replay): Verdict {
  const latest = latestVersion(replay.ruleset);
  if (replay.rulesetVersion > latest)
    throw invalidField("rulesetVersion", `is newer than this server's ${replay.ruleset}, which is version ${latest}`);
  checkOptions(rulesetFor(replay), replay.options);
  const { score, level, tick, over } = playThrough(replay);
  return { score, level, tick, status: over ? "over" : "playing" };
}
