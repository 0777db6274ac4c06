// The bowlers of every league, as one caller may see them.

import type { Caller } from "../../identity/roles.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Snapshot, Source } from "../../platform/database/source.ts";
import { type Page, pageById } from "../../platform/http/paging.ts";
import { found, Problem } from "../../platform/problem.ts";
import { accessibleAmong, bowlersOfLeague, numberedBowlers } from "../access.ts";
import { numberKey } from "../names.ts";
import { publicNamesOf } from "../privacy.ts";
import { bowlerRow, viewBowler } from "../store/bowlers.ts";
import { detailsFor } from "../store/details.ts";
import { seasonsOf } from "../store/leagues.ts";
import type { Bowler, BowlerFilter } from "./bowlers.schemas.ts";

/** Leaves out those whom the caller may not know of. */
async function viewsFor(source: Source, caller: Caller | null, rows: Row<"Bowler">[]): Promise<Bowler[]> {
  const accessible = await accessibleAmong(
    source,
    caller,
    rows.map(({ id }) => id),
  );
  const names = await publicNamesOf(
    source,
    rows.filter(({ id }) => !accessible.has(id)),
  );
  return (await detailsFor(source, caller, rows)).flatMap((row) => {
    const name = names.get(row.id);
    return accessible.has(row.id) ? viewBowler(row) : name ? { id: row.id, name } : [];
  });
}

export const getBowler = async (source: Source, caller: Caller | null, id: string): Promise<Bowler> =>
  found((await viewsFor(source, caller, [await bowlerRow(source, id)]))[0], "bowler", id);

/** A member number is private, so it finds only the caller's own bowlers. */
async function withNumber(source: Source, caller: Caller | null, memberNumber: string) {
  if (caller?.role !== "secretary" && !runsBowling(caller))
    throw new Problem(
      caller ? "forbidden" : "key-required",
      "Member numbers are private. To find a bowler by one, send a secretary, manager or admin key.",
    );
  const bowlers = runsBowling(caller)
    ? await numberedBowlers(source)
    : await detailsFor(source, caller, await bowlersOfLeague(source, caller?.firstSeasonId ?? null));
  const meant = bowlers.filter((bowler) => numberKey(bowler.memberNumber ?? "") === numberKey(memberNumber));
  return { id: { in: meant.map(({ id }) => id) } };
}

async function visibleTo(source: Source, caller: Caller | null) {
  if (runsBowling(caller)) return {};
  const own = caller?.firstSeasonId ? await seasonsOf(source, caller.firstSeasonId) : [];
  return { OR: [{ memberships: { some: {} } }, { homeLeagueId: { in: own.map(({ id }) => id) } }] };
}

export async function listBowlers(
  source: Snapshot,
  caller: Caller | null,
  { memberNumber, ...paging }: BowlerFilter,
): Promise<Page<Bowler>> {
  const filter = memberNumber ? await withNumber(source, caller, memberNumber) : await visibleTo(source, caller);
  const { items, nextCursor } = await pageById(
    paging,
    (page) => source.prisma.bowler.findMany({ ...page, where: { AND: [page.where, filter] } }),
    (row) => row,
  );
  return { items: await viewsFor(source, caller, items), nextCursor };
}
