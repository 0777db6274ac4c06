import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { MAX_REPLAY_BYTES, verifyReplay } from "../invaders/replays.ts";
import type { Replay } from "../invaders/rules/play.ts";
import { Replay as ReplaySchema } from "../invaders/sessions.schemas.ts";
import { SetupError } from "../platform/config.ts";
import { faultFinder, refuseFaults } from "../platform/http/validation.ts";
import { messageOf } from "../platform/problem.ts";

import { readUpTo } from "./read-file.ts";

/** A replay that has been indented for reading is a few times the size. */
const MAX_FILE_BYTES = 4 * MAX_REPLAY_BYTES;

export async function replay(path: string): Promise<void> {
  const text = legacyHookDecode(await readUpTo(path, MAX_FILE_BYTES));
  let recorded: Replay;
  try {
    recorded = JSON.parse(text) as Replay;
  } catch (error) {
    throw new SetupError(`${path} is not JSON (${messageOf(error)}). Save the replay as the API gives it.`);
  }
  refuseFaults(faultFinder(ReplaySchema, "largeJson")(recorded));
  console.log(JSON.stringify(verifyReplay(recorded)));
}
