// Reading the feed. An entry's place is its commit number and then its id, so no entry ever comes before one that was seen.
import { DAY_MS } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Where } from "../platform/database/query.ts";
import type { Queries, Source } from "../platform/database/source.ts";
import { type FeedType, RECENT_DAYS, type Shown } from "../platform/feed.ts";
import type { Expiry } from "../platform/housekeeping.ts";
import { firstIdAt } from "../platform/ids.ts";

export type Entry = Row<"FeedEntry">;
export type FeedTypes = Record<string, FeedType>;

export interface Filter {
  type?: string[] | null;
  leagueId?: string | null;
  tournamentId?: string | null;
  board?: string | null;
}

export const KEPT_DAYS = 30;

const OLDEST_FIRST = { commitNumber: "asc", id: "asc" } as const;
const NEWEST_FIRST = { commitNumber: "desc", id: "desc" } as const;

/** An entry matches if it is in any of the named leagues, tournaments or boards. */
function whereOf({ type, leagueId, tournamentId, board }: Filter): Where<"FeedEntry"> {
  const places = [leagueId && { leagueId }, tournamentId && { tournamentId }, board && { boardId: board }];
  const named = places.flatMap((place) => place || []);
  return { ...(type && { type: { in: type } }), ...(named.length > 0 && { OR: named }) };
}

export function newestEntries(source: Queries, filter: Filter, take: number, before?: Entry): Promise<Entry[]> {
  const find = (where: Where<"FeedEntry">) =>
    source.find("FeedEntry", { where: { ...where, ...whereOf(filter) }, orderBy: NEWEST_FIRST, take });
  if (!before) return find({});
  const commitNumber = before.commitNumber ?? 0;
  return Promise.all([
    find({ commitNumber, id: { lt: before.id } }),
    find({ commitNumber: { lt: commitNumber } }),
  ]).then((found) => found.flat().slice(0, take));
}

export const lastEntry = async (source: Queries): Promise<Entry | null> =>
  (await newestEntries(source, {}, 1))[0] ?? null;

/** The next entries that fit, and the last one that this has read or passed over. With null, from the oldest kept. */
export async function entriesAfter(
  source: Source,
  after: Entry | null,
  filter: Filter,
  limit: number,
): Promise<{ entries: Entry[]; last: Entry | null; hasMore: boolean }> {
  const newest = await lastEntry(source);
  if (!newest || newest.id === after?.id) return { entries: [], last: newest, hasMore: false };
  const commitNumber = after?.commitNumber ?? 0;
  const next = (where: Where<"FeedEntry">) =>
    source.find("FeedEntry", { where: { ...where, ...whereOf(filter) }, orderBy: OLDEST_FIRST, take: limit + 1 });
  const found = [
    ...(after ? await next({ commitNumber, id: { gt: after.id } }) : []),
    ...(await next({ commitNumber: { gt: commitNumber } })),
  ];
  const [entries, hasMore] = [found.slice(0, limit), found.length > limit];
  return { entries, last: (hasMore && entries.at(-1)) || newest, hasMore };
}

export const showEntry = async (source: Source, types: FeedTypes, { type, data }: Entry): Promise<Shown | undefined> =>
  types[type]?.show(source, JSON.parse(data) as never);

export function isHistory(types: FeedTypes, { type, at, data }: Entry): boolean {
  const date = types[type]?.dateOf?.(JSON.parse(data) as never);
  return Boolean(date) && Date.parse(at) - Date.parse(String(date)) > (RECENT_DAYS + 1) * DAY_MS;
}

/**
 * Old entries are deleted oldest first, and the newest of them is kept. So a follower whose cursor's entry still exists
 * has missed nothing, however long the feed has been quiet.
 */
export const OLD_ENTRIES: Expiry<"FeedEntry"> = {
  table: "FeedEntry",
  async where(source) {
    const isOld = { id: { lt: firstIdAt(Date.now() - KEPT_DAYS * DAY_MS) } };
    const [staying] = await source.find("FeedEntry", { where: isOld, orderBy: { id: "desc" }, take: 1 });
    return { commitNumber: { lt: staying?.commitNumber ?? 0 } };
  },
  orderBy: OLDEST_FIRST,
  rowsPerWrite: 200,
};
