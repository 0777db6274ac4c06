import type { Snapshot } from "../../platform/database/source.ts";
import { type Page, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { invalidField } from "../../platform/problem.ts";
import { loadAwardSettings } from "../store/award-settings.ts";
import { viewAward, withStatus } from "../store/awards.ts";
import { lastDate, loadSeason } from "../store/season.ts";
import type { AssociationAward, AssociationAwardFilter } from "./association.schemas.ts";
import { withNames } from "./names.ts";

/** By contest date, and then by league. */
export async function listAllAwards(source: Snapshot, filter: AssociationAwardFilter): Promise<Page<AssociationAward>> {
  const { leagueId, bowlerId, week, status, handedOut, isLeaguesOwn } = filter;
  if (week !== undefined && !leagueId)
    throw invalidField("week", "needs a leagueId. For all leagues, give from and to");
  const night = week && leagueId ? lastDate(await loadSeason(source, leagueId), { week }) : undefined;
  const wanted: AssociationAward[] = [];
  let after = readCursor(filter, "text", "text", "text") ?? ["", "", ""];
  // The programs decide whether an award is the association's or a league's, so the query can't filter by that.
  for (let isLast = false; !isLast && wanted.length < rowsToFetch(filter); ) {
    const [date, league, id] = after;
    const rows = await source.prisma.award.findMany({
      where: {
        leagueId,
        bowlerId,
        contestDate: { equals: night, gte: filter.from, lte: filter.to },
        ...withStatus(status, handedOut),
        AND: {
          contestDate: { gte: date },
          OR: [{ contestDate: { gt: date } }, { leagueId: { gt: league } }, { leagueId: league, id: { gt: id } }],
        },
      },
      orderBy: [{ contestDate: "asc" }, { leagueId: "asc" }, { id: "asc" }],
      take: rowsToFetch(filter),
    });
    const awardSettings = await loadAwardSettings(
      source,
      rows.map((row) => row.leagueId),
    );
    for (const award of await withNames(
      source,
      rows.map((row) => viewAward(row, true)),
    )) {
      const isOwn = awardSettings
        .on(award)
        .program.criteria.some(({ code, ownProgramId }) => ownProgramId && code === award.code);
      if (isLeaguesOwn === undefined || isLeaguesOwn === isOwn) wanted.push({ ...award, isLeaguesOwn: isOwn });
      after = [award.contestDate, award.leagueId, award.id];
    }
    isLast = rows.length < rowsToFetch(filter);
  }
  return toPage(
    wanted,
    filter,
    (award) => [award.contestDate, award.leagueId, award.id],
    (award) => award,
  );
}
