import { firstSeasonOf, runsLeague } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { Problem, referenced } from "../../platform/problem.ts";
import { fingerprint } from "../../platform/secrets.ts";
import { numberedBowlers } from "../access.ts";
import { isLeaguesOwnNumber, numberKey, numberTaken, personKey } from "../names.ts";
import { NUMBER_TAKEN } from "../problems.ts";
import type { BowlerRow } from "../store/bowlers.ts";
import { bowlerRow, newBowlerRow, viewBowler } from "../store/bowlers.ts";
import { DETAILS, type Details, detailsFor, leaguesWith, supplyDetails } from "../store/details.ts";
import { isInUse, remove } from "../store/references.ts";
import { DIRECTORY } from "../store/scopes.ts";
import { renameSinglesTeams, unseat } from "../store/singles.ts";
import type { Bowler, BowlerChanges, NewBowler } from "./bowlers.schemas.ts";
import { checkBirthDate } from "./bowlers.schemas.ts";

/** The bowlers who have this number and this name. It refuses a number that only others have, unless told to go ahead. */
async function holdersOf(write: Write, { name, memberNumber }: NewBowler, isSeparate = false, ownId?: string) {
  if (!memberNumber) return [];
  write.hold([DIRECTORY]);
  const holders = (await numberedBowlers(write)).filter(
    (each) => each.id !== ownId && numberKey(each.memberNumber ?? "") === numberKey(memberNumber),
  );
  const namesakes = holders.filter((each) => personKey(each.name) === personKey(name));
  if (holders.length > 0 && namesakes.length === 0 && !isSeparate && !isLeaguesOwnNumber(memberNumber))
    throw new Problem(
      NUMBER_TAKEN,
      `Nothing was saved, because ${numberTaken(memberNumber)}. If both are right, keep this bowler apart (separateBowler=true), and the manager will look at the two.`,
    );
  return namesakes;
}

/** A known member number with the same name gives that bowler, and fills in the details that were not known. */
export async function createBowler(
  write: Write,
  caller: Caller,
  given: NewBowler,
  { leagueId, separateBowler }: { leagueId?: string; separateBowler?: boolean },
): Promise<Bowler> {
  checkBirthDate(given.birthDate);
  const league = leagueId ? referenced(await write.get("League", leagueId), "league", "leagueId") : undefined;
  if (league && !runsLeague(caller, league))
    throw new Problem("forbidden", "This key is for another league. Leave leagueId out.");
  const namesakes = await holdersOf(write, given, separateBowler);
  if (namesakes.length === 0) {
    const row = newBowlerRow(given, leagueId ?? caller.leagueId);
    write.put("Bowler", row);
    return viewBowler(row);
  }
  const [firstSeasonId, leagues] = [
    league ? firstSeasonOf(league) : caller.firstSeasonId,
    await leaguesWith(write, namesakes),
  ];
  const bowler = (namesakes.find(({ id }) => leagues.get(id)?.has(firstSeasonId ?? "")) ?? namesakes[0]) as BowlerRow;
  const [seen] = await detailsFor(write, caller, [bowler]);
  const isNewToSecretary = !runsBowling(caller) && !leagues.get(bowler.id)?.has(firstSeasonId ?? "");
  const supplied = DETAILS.filter(
    (field) => given[field] && (isNewToSecretary || [null, given[field]].includes(seen?.[field] ?? null)),
  );
  return saveDetails(
    write,
    caller,
    firstSeasonId,
    bowler,
    Object.fromEntries(supplied.map((field) => [field, given[field]])),
  );
}

async function saveDetails(
  write: Write,
  caller: Caller,
  firstSeasonId: string | null,
  bowler: BowlerRow,
  given: Partial<Details>,
): Promise<Bowler> {
  const saved = await supplyDetails(write, caller, firstSeasonId, [{ bowler, given }]);
  return viewBowler((await detailsFor(write, caller, saved))[0] as BowlerRow);
}

const isInAnotherLeague = async (write: Write, caller: Caller, bowler: BowlerRow): Promise<boolean> =>
  !runsBowling(caller) &&
  [...((await leaguesWith(write, [bowler])).get(bowler.id) ?? [])].some((league) => league !== caller.firstSeasonId);

/** Other leagues find a shared bowler by name and number. Only the league that created them may respell the name. */
async function refuseRenamingShared(write: Write, caller: Caller, bowler: BowlerRow, name: string): Promise<void> {
  if (personKey(name) === personKey(bowler.name) || !(await isInAnotherLeague(write, caller, bowler))) return;
  const home = bowler.homeLeagueId && (await write.get("League", bowler.homeLeagueId));
  if (!home || firstSeasonOf(home) !== caller.firstSeasonId)
    throw new Problem("forbidden", `${bowler.name} is in another league too. Ask the manager to change their name.`);
}

export async function changeBowler(
  write: Write,
  caller: Caller,
  id: string,
  { name, ...given }: BowlerChanges,
  separateBowler?: boolean,
): Promise<Bowler> {
  checkBirthDate(given.birthDate);
  const before = await bowlerRow(write, id);
  const bowler = { ...before, name: name ?? before.name };
  const [seen] = await detailsFor(write, caller, [before]);
  if (given.memberNumber !== seen?.memberNumber)
    await holdersOf(write, { ...given, name: bowler.name }, separateBowler, id);
  await refuseRenamingShared(write, caller, before, bowler.name);
  if (name) await renameSinglesTeams(write, id, name);
  const saved = await saveDetails(write, caller, caller.firstSeasonId, bowler, given);
  const { memberNumber } = await bowlerRow(write, id);
  const isRenumbered = given.memberNumber && seen?.memberNumber && given.memberNumber !== seen.memberNumber;
  if (isRenumbered && numberKey(given.memberNumber ?? "") !== numberKey(memberNumber ?? ""))
    throw new Problem("forbidden", `${before.name} is in another league too. Ask the manager to change their number.`);
  return saved;
}

export async function deleteBowler(write: Write, caller: Caller, id: string): Promise<void> {
  const bowler = await bowlerRow(write, id);
  if (await isInAnotherLeague(write, caller, bowler))
    throw new Problem("forbidden", `${bowler.name} is in another league too. Remove them from yours instead.`);
  if (await isInUse(write, "Bowler", bowler))
    throw new Problem(
      "in-use",
      `${bowler.name} has series, awards, adjustments or entries in a ledger. Delete the first three, or merge the bowler into another.`,
    );
  await removeBowler(write, bowler);
  write.put("Erasure", { id: newId(), playerHash: fingerprint(id), boardId: null, at: now() });
}

export async function removeBowler(write: Write, bowler: BowlerRow): Promise<void> {
  for (const member of await write.find("Member", { where: { bowlerId: bowler.id } })) await unseat(write, member);
  await remove(write, "Bowler", bowler);
}
