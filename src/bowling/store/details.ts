// A bowler's private details, and which league may see and change them. Awards go by the bowler's own row. Once a second
// league has the bowler, each also has a row of what it supplied, and sees only that.

import { firstSeasonOf } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import { getMany, type Source, type Write } from "../../platform/database/source.ts";
import { numberKey } from "../names.ts";
import type { BowlerRow } from "./bowlers.ts";

export const DETAILS = ["birthDate", "gender", "memberNumber"] as const;

export type Details = Pick<BowlerRow, (typeof DETAILS)[number]>;
type Supplied = Row<"BowlerDetails">;

const NO_DETAILS: Details = { birthDate: null, gender: null, memberNumber: null };

const detailsIn = ({ birthDate, gender, memberNumber }: Details): Details => ({ birthDate, gender, memberNumber });

export const isSameDetail = (field: keyof Details, a: Details, b: Details): boolean =>
  field === "memberNumber" ? numberKey(a[field] ?? "") === numberKey(b[field] ?? "") : a[field] === b[field];

const suppliedRow = (firstSeasonId: string, bowlerId: string, details: Details): Supplied => ({
  id: `${firstSeasonId}.${bowlerId}`,
  firstSeasonId,
  bowlerId,
  ...detailsIn(details),
});

const suppliedOf = async (source: Source, bowlers: BowlerRow[]): Promise<Map<string, Supplied[]>> =>
  groupBy(
    await source.find("BowlerDetails", {
      where: { bowlerId: { in: bowlers.map(({ id }) => id) } },
      orderBy: { id: "asc" },
    }),
    (row) => row.bowlerId,
  );

/** These bowlers with only the details that a league has supplied. */
export async function asSeenBy(
  source: Source,
  firstSeasonId: string | null,
  bowlers: BowlerRow[],
): Promise<BowlerRow[]> {
  const supplied = await suppliedOf(source, bowlers);
  return bowlers.map((bowler) => {
    const rows = supplied.get(bowler.id);
    const own = rows?.find((row) => row.firstSeasonId === firstSeasonId) ?? NO_DETAILS;
    return rows ? { ...bowler, ...detailsIn(own) } : bowler;
  });
}

/** For a caller who may see these bowlers' details at all. */
export const detailsFor = async (source: Source, caller: Caller | null, bowlers: BowlerRow[]): Promise<BowlerRow[]> =>
  runsBowling(caller) ? bowlers : asSeenBy(source, caller?.firstSeasonId ?? null, bowlers);

/** For each of these bowlers, the first seasons of the leagues that created them or have them as a member. */
async function homeAndRosterLeagues(source: Source, bowlers: BowlerRow[]): Promise<Map<string, Set<string>>> {
  const where = { bowlerId: { in: bowlers.map(({ id }) => id) } };
  const ties = [
    ...bowlers.flatMap(({ id, homeLeagueId }) => (homeLeagueId ? [{ bowlerId: id, leagueId: homeLeagueId }] : [])),
    ...(await source.find("Member", { where, select: ["bowlerId", "leagueId"] })),
  ];
  const seasons = await getMany(
    source,
    "League",
    ties.map(({ leagueId }) => leagueId),
  );
  const leagues = new Map(bowlers.map(({ id }) => [id, new Set<string>()]));
  for (const { bowlerId, leagueId } of ties) {
    const season = seasons.get(leagueId);
    if (season) leagues.get(bowlerId)?.add(firstSeasonOf(season));
  }
  return leagues;
}

/** By bowler: what each league has supplied, and those leagues together with the home and roster ones. */
async function sharingOf(source: Source, bowlers: BowlerRow[]) {
  const [leagues, supplied] = await Promise.all([homeAndRosterLeagues(source, bowlers), suppliedOf(source, bowlers)]);
  for (const { bowlerId, firstSeasonId } of [...supplied.values()].flat()) leagues.get(bowlerId)?.add(firstSeasonId);
  return { supplied, leagues };
}

/** For each of these bowlers, the first seasons of the leagues that created them, enrolled them or asked for them. */
export const leaguesWith = async (source: Source, bowlers: BowlerRow[]): Promise<Map<string, Set<string>>> =>
  (await sharingOf(source, bowlers)).leagues;

/** Takes another league's bowler off a league's record, once they are in none of its seasons. */
export async function forgetIfGone(write: Write, firstSeasonId: string, bowler: BowlerRow): Promise<void> {
  const rows = (await suppliedOf(write, [bowler])).get(bowler.id) ?? [];
  const own = rows.find((row) => row.firstSeasonId === firstSeasonId);
  if (own && rows.length > 1 && !(await homeAndRosterLeagues(write, [bowler])).get(bowler.id)?.has(firstSeasonId))
    write.delete("BowlerDetails", own);
}

/** The rows that a bowler has, or would have if they were shared from now on. */
const rowsOnceShared = (bowler: BowlerRow, stored: Supplied[] | undefined, leagues: Iterable<string>): Supplied[] =>
  stored ?? Array.from(leagues, (league) => suppliedRow(league, bowler.id, bowler));

/** A league may fill in a missing detail, and change one that it alone supplied. Any other detail stays as it is. */
function valueOnRecord(
  field: keyof Details,
  onRecord: Details,
  { before, now, byOthers }: { before: Details; now: Details; byOthers: Details[] },
): string | null {
  const agrees = (supplied: Details): boolean => isSameDetail(field, supplied, onRecord);
  const mayChange = onRecord[field] === null || (agrees(before) && !byOthers.some(agrees));
  return mayChange ? ([now, ...byOthers].find((each) => each[field] !== null)?.[field] ?? null) : onRecord[field];
}

/**
 * Stores what a league says of some stored bowlers, and puts them on its record. Call it before they become its members.
 * What a manager or an admin says always counts, and without a league it strikes out what any league said otherwise.
 */
export async function supplyDetails(
  write: Write,
  caller: Caller,
  firstSeasonId: string | null,
  edits: { bowler: BowlerRow; given: Partial<Details> }[],
): Promise<BowlerRow[]> {
  const bowlers = edits.map(({ bowler }) => bowler);
  const { supplied, leagues } = await sharingOf(write, bowlers);
  return edits.map(({ bowler, given }) => {
    const [stored, ties] = [supplied.get(bowler.id), [...(leagues.get(bowler.id) ?? [])]];
    const fields = DETAILS.filter((field) => given[field] !== undefined);
    const saved = { ...bowler, ...Object.fromEntries(fields.map((field) => [field, given[field]])) };
    // A bowler who is in no league passes, with all their details, to the first league that a manager or an admin puts
    // them in.
    const isUnshared =
      !stored && ties.every((tie) => tie === firstSeasonId) && (ties.length > 0 || runsBowling(caller));
    if (!firstSeasonId) {
      for (const row of stored ?? []) {
        const overruled = fields.filter((field) => !isSameDetail(field, row, saved));
        write.put("BowlerDetails", { ...row, ...Object.fromEntries(overruled.map((field) => [field, null])) });
      }
    } else if (!isUnshared) {
      const rows = rowsOnceShared(bowler, stored, ties);
      const others = rows.filter((row) => row.firstSeasonId !== firstSeasonId);
      const before = rows.find((row) => !others.includes(row)) ?? suppliedRow(firstSeasonId, bowler.id, NO_DETAILS);
      const own = { ...before, ...Object.fromEntries(fields.map((field) => [field, saved[field]])) };
      for (const row of [...others, own]) write.put("BowlerDetails", row);
      for (const field of runsBowling(caller) ? [] : fields)
        saved[field] = valueOnRecord(field, bowler, { before, now: own, byOthers: others });
    }
    write.put("Bowler", saved);
    return saved;
  });
}

/** For a merge, before any member moves. Each league goes on seeing what it had supplied of either record. */
export async function mergeDetails(write: Write, kept: BowlerRow, other: BowlerRow): Promise<void> {
  const { supplied, leagues } = await sharingOf(write, [kept, other]);
  const rows = [kept, other].flatMap((bowler) =>
    rowsOnceShared(bowler, supplied.get(bowler.id), leagues.get(bowler.id) ?? []),
  );
  const byLeague = groupBy(rows, (row) => row.firstSeasonId);
  if (supplied.size === 0 && byLeague.size < 2) return;
  for (const row of supplied.get(other.id) ?? []) write.delete("BowlerDetails", row);
  for (const [league, own] of byLeague) {
    const values = DETAILS.map((field) => [field, own.find((row) => row[field] !== null)?.[field] ?? null]);
    write.put("BowlerDetails", suppliedRow(league, kept.id, Object.fromEntries(values) as Details));
  }
}
