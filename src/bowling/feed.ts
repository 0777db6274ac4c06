// What a write's edits to bowling add to the feed.
import { groupBy } from "../platform/collections.ts";
import { getMany, type Write } from "../platform/database/source.ts";
import type { DomainFeed } from "../platform/feed.ts";
import { announceFinishedNights, awaitEndsOfNights } from "./change/nights.ts";
import { announce, BOWLING_TYPES } from "./feed-types.ts";
import { viewSeries, withAwards } from "./series/series.ts";
import { type AwardRow, viewAward } from "./store/awards.ts";
import { type SeriesRow, sameFacts } from "./store/series.ts";

/** More than a large league's night. Past it, a write has one entry for each league instead. */
const MAX_ENTRIES = 500;

interface Edits {
  saved: SeriesRow[];
  deleted: SeriesRow[];
  earned: AwardRow[];
  revoked: AwardRow[];
}

/** An award that was won before the league came here is not announced. */
const stands = (award: AwardRow | null): award is AwardRow =>
  award !== null && award.source !== "prior" && !award.revokedAt;

function editsOf(write: Write): Edits {
  const [series, awards] = [write.changesTo("Series"), write.changesTo("Award")];
  return {
    saved: series.flatMap(({ before, after }) => (after && !(before && sameFacts(before, after)) ? after : [])),
    deleted: series.flatMap(({ before, after }) => (before && !after ? before : [])),
    earned: awards.flatMap(({ before, after }) => (stands(after) && !stands(before) ? after : [])),
    revoked: awards.flatMap(({ before, after }) => (stands(before) && !stands(after) ? (after ?? before) : [])),
  };
}

async function announceEach(write: Write, { saved, deleted, earned, revoked }: Edits): Promise<void> {
  // A new series has only the awards of this write, which spares a query.
  const areAllNew = write.changesTo("Series").every(({ before }) => !before);
  const bySeries = groupBy(earned, ({ seriesId }) => seriesId);
  const shown = areAllNew
    ? saved.map((row) => viewSeries(row, bySeries.get(row.id) ?? []))
    : await withAwards(write.uncached, saved);
  for (const row of deleted) announce(write, "series.deleted", viewSeries(row, []), { leagueId: row.leagueId });
  for (const series of shown) announce(write, "series.saved", series, { leagueId: series.leagueId });
  for (const row of revoked) announce(write, "award.revoked", viewAward(row), { leagueId: row.leagueId });
  for (const row of earned) announce(write, "award.earned", viewAward(row), { leagueId: row.leagueId });
}

function announceCounts(write: Write, edits: Edits, leagueIds: Iterable<string>): void {
  const [saved, deleted, earned, revoked] = [edits.saved, edits.deleted, edits.earned, edits.revoked].map(
    (rows: { leagueId: string }[]) => groupBy(rows, (row) => row.leagueId),
  );
  for (const leagueId of leagueIds) {
    const count = (rows: typeof saved): number => rows?.get(leagueId)?.length ?? 0;
    const counts = {
      seriesSaved: count(saved),
      seriesDeleted: count(deleted),
      awardsEarned: count(earned),
      awardsRevoked: count(revoked),
    };
    announce(write, "league.updated", { id: leagueId, leagueId, ...counts }, { leagueId });
  }
}

async function announceChanges(write: Write): Promise<void> {
  for (const { before, after } of write.changesTo("League"))
    if (before && !after) announce(write, "league.deleted", { id: before.id }, { leagueId: before.id });
  const edits = editsOf(write);
  const rows = [edits.saved, edits.deleted, edits.earned, edits.revoked].flat();
  if (rows.length > 0) {
    const leagues = await getMany(
      write,
      "League",
      rows.map(({ leagueId }) => leagueId),
    );
    if (rows.length > MAX_ENTRIES) announceCounts(write, edits, leagues.keys());
    else if (leagues.size > 0) await announceEach(write, edits);
    if (edits.saved.length > 0) for (const league of leagues.values()) await awaitEndsOfNights(write, league);
  }
  await announceFinishedNights(write);
}

export const BOWLING_FEED: DomainFeed = { types: BOWLING_TYPES, announceChanges };
