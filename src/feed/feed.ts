// The feed as a follower gets it. A cursor names the last entry that they have passed, and the last restore before that.
import { EVERYTHING } from "../platform/database/scopes.ts";
import type { Source } from "../platform/database/source.ts";
import { invalidField, Problem, referenced } from "../platform/problem.ts";
import {
  type Entry,
  entriesAfter,
  type FeedTypes,
  type Filter,
  KEPT_DAYS,
  lastEntry,
  newestEntries,
  showEntry,
} from "./entries.ts";
import type { FeedItem, FeedPage } from "./feed.schemas.ts";
import { CURSOR_EXPIRED } from "./problems.ts";

export const FROM_NOW = "now";
/** Stands for the last entry in a feed that has had none. */
const NONE = "0";
const MAX_LOOK_BACK = 2000;

/** The id of the last restore. Every database starts with its own, and a restore replaces it. */
const lastRestore = async (source: Source): Promise<string> => (await source.get("Scope", EVERYTHING))?.version ?? NONE;

const cursorAt = async (source: Source, entry: Entry | null): Promise<string> =>
  `${await lastRestore(source)}-${entry?.id ?? NONE}`;

const expired = (cause: string): Problem =>
  new Problem(
    CURSOR_EXPIRED,
    `This cursor ${cause}, so entries may be missing after it. Read what you need afresh, and then follow from after=now.`,
  );

async function entryAt(source: Source, cursor: string): Promise<Entry | null> {
  if (cursor === FROM_NOW) return lastEntry(source);
  const [, restore, id] = /^([0-9a-z]+)-([0-9a-z]+)$/.exec(cursor) ?? [];
  if (!id) throw invalidField("after", "is not a cursor that the feed gave out. Pass cursor unchanged, or now");
  if (restore !== (await lastRestore(source)))
    throw expired("is from before the data was restored, or from another database");
  const entry = id === NONE ? null : await source.get("FeedEntry", id);
  const isKept = id === NONE ? !(await source.get("CommitCounter", "FeedEntry"))?.deletions : entry;
  if (!isKept) throw expired(`is over ${KEPT_DAYS} days old`);
  return entry;
}

/** Leaves out the entries whose subjects are erased or hidden. */
export async function itemsOf(source: Source, types: FeedTypes, entries: Entry[]): Promise<FeedItem[]> {
  const items = entries.map(async (entry) => {
    const shown = await showEntry(source, types, entry);
    return shown
      ? [{ id: entry.id, type: entry.type, at: entry.at, ...shown, cursor: await cursorAt(source, entry) }]
      : [];
  });
  return (await Promise.all(items)).flat();
}

/** A mistyped id would otherwise be a feed that stays silent. */
export async function checkPlaces(source: Source, { leagueId, tournamentId, board }: Filter): Promise<void> {
  if (leagueId) referenced(await source.get("League", leagueId), "league", "leagueId");
  if (tournamentId) referenced(await source.get("Tournament", tournamentId), "tournament", "tournamentId");
  if (board) referenced(await source.get("Board", board), "board", "board");
}

export async function readFeed(
  source: Source,
  types: FeedTypes,
  after: string | undefined,
  filter: Filter,
  limit: number,
): Promise<FeedPage> {
  if (after === FROM_NOW) await checkPlaces(source, filter);
  const { entries, last, hasMore } = await entriesAfter(
    source,
    after === undefined ? null : await entryAt(source, after),
    filter,
    limit,
  );
  const cursor = await cursorAt(source, last);
  return { items: await itemsOf(source, types, entries), nextCursor: hasMore ? cursor : null, cursor };
}

export async function readLatest(source: Source, types: FeedTypes, filter: Filter, limit: number): Promise<FeedPage> {
  const items: FeedItem[] = [];
  let entries: Entry[] = [];
  // Many in a row may be hidden, as those of a gamer who is banned.
  for (let take = limit, seen = 0; items.length < limit && seen < MAX_LOOK_BACK; seen += take, take *= 2) {
    entries = await newestEntries(source, filter, take, entries.at(-1));
    items.push(...(await itemsOf(source, types, entries)));
    if (entries.length < take) break;
  }
  return { items: items.slice(0, limit), nextCursor: null, cursor: await cursorAt(source, await lastEntry(source)) };
}
