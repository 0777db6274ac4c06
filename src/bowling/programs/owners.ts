// A program belongs to one league, whose secretaries may change it, or to none, and then only an admin may.
import { firstSeasonOf } from "../../identity/grants.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";

/** The seasons that use a program, by their league. */
const usersOf = async (source: Source, programId: string): Promise<Map<string, Row<"League">[]>> =>
  groupBy(await source.find("League", { where: { programId } }), firstSeasonOf);

/** Follows an admin's choice of a program for a league: given to one it is that league's, and given to several nobody's. */
export async function settleOwner(write: Write, programId: string): Promise<void> {
  const program = await write.get("AwardProgram", programId);
  if (!program) return;
  const [only = null, ...others] = (await usersOf(write, programId)).keys();
  write.put("AwardProgram", { ...program, ownerId: others.length > 0 ? null : (program.ownerId ?? only) });
}

/**
 * Gives every other league that has chosen a program its own copy, so that what the owner does next leaves them alone.
 * Returns the ids of their seasons.
 */
export async function partFromFollowers(write: Write, program: Row<"AwardProgram">): Promise<string[]> {
  const followers = [...(await usersOf(write, program.id))].filter(([ownerId]) => ownerId !== program.ownerId);
  return followers.flatMap(([ownerId, seasons]) => {
    const copy = { ...program, id: newId(), ownerId };
    write.put("AwardProgram", copy);
    for (const season of seasons) write.put("League", { ...season, programId: copy.id });
    return seasons.map(({ id }) => id);
  });
}

/** For a league whose last season is deleted. */
export async function disownPrograms(write: Write, ownerId: string): Promise<void> {
  for (const program of await write.find("AwardProgram", { where: { ownerId } }))
    write.put("AwardProgram", { ...program, ownerId: null });
}
