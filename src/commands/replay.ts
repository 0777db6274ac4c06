import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { heldInputs, playThrough } from "../games/replays.ts";
import { RunReplay } from "../games/runs.schemas.ts";
import { MAX_REPLAY_BYTES, verifyReplay } from "../invaders/replays.ts";
import type { Replay } from "../invaders/rules/play.ts";
import { Replay as ReplaySchema } from "../invaders/sessions.schemas.ts";
import { SetupError } from "../platform/config.ts";
import { faultFinder, refuseFaults } from "../platform/http/validation.ts";
import { messageOf } from "../platform/problem.ts";
import { readUpTo } from "./read-file.ts";

/** A replay that has been indented for reading is a few times the size. */
const MAX_FILE_BYTES = 4 * MAX_REPLAY_BYTES;

/** A run's replay has its own rules, and the score that it should give. */
async function replayRun(run: RunReplay): Promise<boolean> {
  refuseFaults(faultFinder(RunReplay, "largeJson")(run));
  const { score, tick, over } = await playThrough(run.source, run.seed, heldInputs(run.inputs));
  console.log(JSON.stringify({ score, tick, status: over ? "over" : "playing" }));
  if (score !== run.score) console.error(`The replay states a score of ${run.score}, which its inputs do not give.`);
  return score === run.score;
}

/** Resolves with whether the replay is what it says. */
export async function replay(path: string): Promise<boolean> {
  const text = legacyHookDecode(await readUpTo(path, MAX_FILE_BYTES));
  let recorded: unknown;
  try {
    recorded = JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${path} is not JSON (${messageOf(error)}). Save the replay as the API gives it.`);
  }
  if ("source" in Object(recorded)) return replayRun(recorded as RunReplay);
  refuseFaults(faultFinder(ReplaySchema, "largeJson")(recorded));
  console.log(JSON.stringify(verifyReplay(recorded as Replay)));
  return true;
}
