// What a restore must not take back: a bowler's deletion, and a league's shorter names.

import type { Write } from "../../platform/database/source.ts";
import type { Replaced } from "../../platform/domain.ts";
import { fingerprint } from "../../platform/secrets.ts";
import { isInUse } from "../store/references.ts";
import { removeBowler } from "./bowlers.ts";

const BY_PRIVACY = ["full", "auto", "short"];

export async function carryOverPrivacy(replaced: Replaced, restored: Write): Promise<string[]> {
  for (const league of await restored.find("League", { where: {} })) {
    const { publicNames } = (await replaced.get("League", league.id)) ?? league;
    if (BY_PRIVACY.indexOf(publicNames) > BY_PRIVACY.indexOf(league.publicNames))
      restored.put("League", { ...league, publicNames });
  }
  const erased = new Set((await replaced.find("Erasure", { where: {} })).map(({ playerHash }) => playerHash));
  const back: string[] = [];
  let deleted = 0;
  for (const bowler of erased.size > 0 ? await restored.find("Bowler", { where: {} }) : []) {
    if (!erased.has(fingerprint(bowler.id)) || (await replaced.get("Bowler", bowler.id))) continue;
    // The restore may be meant to bring back scores that were deleted by mistake, so a bowler with scores stays.
    if (await isInUse(restored, "Bowler", bowler)) back.push(bowler.name);
    else {
      await removeBowler(restored, bowler);
      deleted++;
    }
  }
  return [
    deleted > 0 && `Bowlers who were deleted since the backup, and stay deleted: ${deleted}.`,
    back.length > 0 &&
      `These bowlers were deleted since the backup, and are back with their scores: ${back.join(", ")}.`,
  ].filter((note) => note !== false);
}
