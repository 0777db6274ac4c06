// A program belongs to one league, which alone uses it and whose secretaries may change it. Any other is shared.

import { firstSeasonOf } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import type { Write } from "../../platform/database/source.ts";
import { Problem, referenced } from "../../platform/problem.ts";
import { rulesOn } from "../rules/season/by-laws.ts";
import { THE_START } from "../rules/season/calendar.ts";
import type { LeagueRow } from "../store/leagues.ts";
import { byLawsIn, seasonsUsing } from "../store/leagues.ts";
import { BUILT_IN, findProgram } from "../store/programs.ts";

/**
 * A program that a manager or an admin chooses becomes the league's own, which its secretaries may change. It is shared
 * instead if another league has it too, or if the league is locked to it.
 */
export async function chooseProgram(
  write: Write,
  caller: Caller,
  league: LeagueRow,
  field: "programId" | "ownProgramId",
  id: string,
): Promise<void> {
  const program = referenced(await findProgram(write, id), "award program", field);
  const own = firstSeasonOf(league);
  if (program === BUILT_IN || program.ownerId === own) return;
  if (runsBowling(caller)) {
    const isShared =
      program.ownerId ||
      (field === "programId" && league.programLocked) ||
      (await seasonsUsing(write, id)).some((each) => firstSeasonOf(each) !== own);
    write.put("AwardProgram", { ...program, ownerId: isShared ? null : own });
  } else if (program.ownerId)
    throw new Problem("forbidden", `${program.name} is another league's own. Copy it, or ask the manager to share it.`);
}

/** A league stays on the program that a manager or an admin gave it, until one of them says otherwise. */
export function refuseLeavingProgram(caller: Caller, before: LeagueRow, after: LeagueRow): void {
  if (runsBowling(caller)) return;
  const [was, is] = [byLawsIn(before), byLawsIn(after)];
  const isMoved = [...was, ...is].some(
    ({ from }) => rulesOn(was, from ?? THE_START).programId !== rulesOn(is, from ?? THE_START).programId,
  );
  if (before.programLocked !== after.programLocked || (before.programLocked && isMoved))
    throw new Problem(
      "forbidden",
      "Only a manager or an admin can move this league off the award program that they gave it. You can add the league's own awards beside it.",
    );
}

/** For a league whose last season is deleted. */
export async function disownPrograms(write: Write, ownerId: string): Promise<void> {
  for (const program of await write.find("AwardProgram", { where: { ownerId } }))
    write.put("AwardProgram", { ...program, ownerId: null });
}
