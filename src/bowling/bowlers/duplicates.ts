// Records that may be one bowler, and merging those that leave no doubt.

import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import { getMany, type Source, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageOf } from "../../platform/http/paging.ts";
import { awardsLostByMerging } from "../change.ts";
import { isLeaguesOwnNumber, numberKey, personKey } from "../names.ts";
import { viewAward } from "../store/awards.ts";
import { type BowlerRow, viewBowler } from "../store/bowlers.ts";
import type { LeagueRow } from "../store/leagues.ts";
import type { DuplicateBowlers } from "./bowlers.schemas.ts";
import { mergeBowlers } from "./merge.ts";
import { mergeClashes } from "./merge-clashes.ts";

export const MAX_MERGES = 200;

/** A number or name that this many records share is a placeholder, and the records are too many to compare. */
const MAX_COMPARED = 20;

type Group = [BowlerRow, ...BowlerRow[]];

/** Two records that have one of these in common may be one bowler. */
function matchKeysOf({ name, birthDate, memberNumber }: BowlerRow): string[] {
  const [person, number] = [personKey(name), memberNumber && numberKey(memberNumber)];
  return [
    number && !isLeaguesOwnNumber(number) && `number ${number}`,
    number && `number ${number.replace(/[ .-]/g, "")} of ${person}`,
    birthDate && `born ${birthDate} ${person}`,
  ].filter((key): key is string => Boolean(key));
}

/** Groups the records that are linked by a chain of match keys. Each group is oldest first. */
async function groupsIn(source: Source): Promise<Group[]> {
  const known = { not: null };
  const bowlers = await source.find("Bowler", {
    where: { OR: [{ memberNumber: known }, { birthDate: known }] },
    orderBy: { id: "asc" },
  });
  const byKey = groupBy(
    bowlers.flatMap((bowler) => matchKeysOf(bowler).map((key) => ({ key, bowler }))),
    ({ key }) => key,
  );
  const seen = new Set<BowlerRow>();
  return bowlers.flatMap((first) => {
    const group = new Set(seen.has(first) ? [] : [first]);
    for (const member of group) {
      seen.add(member);
      for (const key of matchKeysOf(member)) {
        for (const { bowler } of byKey.get(key) ?? []) group.add(bowler);
        byKey.delete(key);
      }
    }
    return group.size > 1 ? [[...group].sort((a, b) => (a.id < b.id ? -1 : 1)) as Group] : [];
  });
}

async function seasonsOfEach(source: Source, bowlers: BowlerRow[]): Promise<(bowler: BowlerRow) => LeagueRow[]> {
  const members = await source.find("Member", { where: { bowlerId: { in: bowlers.map(({ id }) => id) } } });
  const seasons = await getMany(
    source,
    "League",
    members.map(({ leagueId }) => leagueId),
  );
  const byBowler = groupBy(members, ({ bowlerId }) => bowlerId);
  return ({ id }) => (byBowler.get(id) ?? []).flatMap(({ leagueId }) => seasons.get(leagueId) ?? []);
}

async function doubtsAbout(
  source: Source,
  group: Group,
  seasonsOf: (bowler: BowlerRow) => LeagueRow[],
): Promise<string[]> {
  if (group.length > MAX_COMPARED) return [`there are ${group.length} such records`];
  const differ = (values: (string | null)[]): boolean => new Set(values.filter((value) => value !== null)).size > 1;
  const doubts = [
    differ(group.map(({ name }) => personKey(name))) && "the names differ",
    differ(group.map(({ birthDate }) => birthDate)) && "the birth dates differ",
    differ(group.map(({ memberNumber }) => memberNumber && numberKey(memberNumber))) && "the member numbers differ",
  ].filter((doubt) => doubt !== false);
  for (const [index, one] of group.entries())
    for (const other of group.slice(index + 1)) {
      const common = seasonsOf(one).filter((season) => seasonsOf(other).includes(season));
      if (common.length > 0)
        doubts.push(`both are in ${common[0]?.name}`, ...(await mergeClashes(source, [one.id, other.id], common)));
    }
  return [...new Set(doubts)];
}

export async function listDuplicates(source: Source, paging: Paging): Promise<Page<DuplicateBowlers>> {
  const { items: groups, nextCursor } = pageOf(await groupsIn(source), paging);
  const seasonsOf = await seasonsOfEach(source, groups.flat());
  const keptIds = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0].id])));
  const lost = await awardsLostByMerging(source, keptIds);
  const items = groups.map(async (group) => ({
    bowlers: group.map((bowler) => ({ ...viewBowler(bowler), leagues: seasonsOf(bowler) })),
    doubts: await doubtsAbout(source, group, seasonsOf),
    awardsLost: (lost.get(group[0].id) ?? []).map((award) => viewAward(award)),
  }));
  return { items: await Promise.all(items), nextCursor };
}

export async function mergeDuplicates(write: Write, caller: Caller): Promise<{ merged: number; remaining: number }> {
  const groups = await groupsIn(write);
  const seasonsOf = await seasonsOfEach(write.before, groups.flat());
  const sure: Group[] = [];
  for (const group of groups) if ((await doubtsAbout(write.before, group, seasonsOf)).length === 0) sure.push(group);
  const merged = sure.slice(0, MAX_MERGES);
  for (const [kept, ...others] of merged)
    for (const { id } of others) await mergeBowlers(write, caller, kept.id, { bowlerId: id });
  return { merged: merged.length, remaining: sure.length - merged.length };
}
