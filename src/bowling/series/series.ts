import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import type { Page } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import type { Consequences } from "../change.ts";
import { listChanges } from "../change.ts";
import type { Check } from "../rules/awards/awards.ts";
import { type GameEntry, isAllZeros } from "../rules/scoring/series.ts";
import { isSame } from "../rules/season/timeline.ts";
import { type AwardRow, inGameOrder, viewAward } from "../store/awards.ts";
import { bowlerRow } from "../store/bowlers.ts";
import { loadCareers } from "../store/careers.ts";
import { pageByContest } from "../store/contest-paging.ts";
import { refuseFarAhead } from "../store/dates.ts";
import { detailsFor } from "../store/details.ts";
import { leagueRow } from "../store/leagues.ts";
import { enrolIfNew } from "../store/members.ts";
import {
  correctSeries,
  entriesOf,
  factsOf,
  gameColumns,
  type SeriesRow,
  scoresIn,
  seriesRow,
} from "../store/series.ts";
import { checkTeam } from "../store/teams.ts";
import type { NewSeries, Series, SeriesCorrection, SeriesFilter } from "./series.schemas.ts";
import { checkGames } from "./series.schemas.ts";

export function viewSeries(row: SeriesRow, awards: AwardRow[]): Series {
  const facts = factsOf(row);
  return {
    id: row.id,
    leagueId: row.leagueId,
    ...facts,
    scores: scoresIn(facts.games),
    total: row.pins,
    average: row.average,
    awards: awards.map((award) => viewAward(award)).sort(inGameOrder),
  };
}

export async function withAwards(source: Source, rows: SeriesRow[]): Promise<Series[]> {
  const awards = await source.find("Award", {
    where: { seriesId: { in: rows.map(({ id }) => id) }, revokedAt: null },
  });
  const bySeries = groupBy(awards, (award) => award.seriesId);
  return rows.map((row) => viewSeries(row, bySeries.get(row.id) ?? []));
}

export const getSeries = async (source: Source, id: string): Promise<Series> =>
  (await withAwards(source, [await seriesRow(source, id)]))[0] as Series;

export async function listSeries(source: Snapshot, leagueId: string, filter: SeriesFilter): Promise<Page<Series>> {
  await leagueRow(source, leagueId);
  const { items, nextCursor } = await pageByContest(leagueId, filter, (page) => source.prisma.series.findMany(page));
  return { items: await withAwards(source, items), nextCursor };
}

async function refuseSecondSeries(
  source: Source,
  { id, leagueId, bowlerId, contestDate, squad }: SeriesRow,
): Promise<void> {
  const [other] = await source.find("Series", { where: { bowlerId, leagueId, contestDate, squad }, select: [] });
  if (other && other.id !== id)
    throw new Problem(
      "already-exists",
      `This bowler already has a series for ${contestDate}, squad ${squad}. Correct it with PUT /v1/series/${other.id}, or give another squad.`,
    );
}

/** The series' own new awards are in the answer, so they are not listed among the changes. */
async function saveSeries(write: Write, caller: Caller, row: SeriesRow, before?: SeriesRow) {
  for (const field of ["contestDate", "bowledOn"] as const)
    if (row[field] !== before?.[field]) refuseFarAhead(field, row[field]);
  if (row.games !== before?.games && isAllZeros(entriesOf(row)))
    throw invalidField(
      "games",
      "are all 0. Give null for a game that was not bowled, and no series for a night that was not",
    );
  await checkTeam(write, row.leagueId, row.teamId);
  // A bowler who has a series is enrolled, so at most one of these refuses.
  await Promise.all([enrolIfNew(write, caller, row.leagueId, row.bowlerId), refuseSecondSeries(write, row)]);
  if (before) correctSeries(write, caller, before, row);
  else write.put("Series", row);
  return async ({ gained, ...others }: Consequences) => {
    const own = gained.filter(({ seriesId }) => seriesId === row.id);
    return {
      ...(before ? await getSeries(write, row.id) : viewSeries(await seriesRow(write, row.id), own)),
      changes: listChanges({ ...others, gained: gained.filter((award) => !own.includes(award)) }),
    };
  };
}

export function submitSeries(write: Write, caller: Caller, leagueId: string, { games, ...facts }: NewSeries) {
  checkGames(games);
  const defaults = { bowledOn: facts.contestDate, squad: 1, unopposed: false, teamId: null, average: null };
  return saveSeries(write, caller, { id: newId(), leagueId, ...defaults, ...facts, ...gameColumns(games) });
}

/** What is left out stays. A series that was bowled on its night goes with a new date. */
export async function putSeries(write: Write, caller: Caller, id: string, sent: SeriesCorrection) {
  const before = await seriesRow(write, id);
  const { games = entriesOf(before), scores, total, average: _average, awards: _awards, ...facts } = sent;
  checkGames(games);
  for (const field of ["id", "leagueId"] as const)
    if ((facts[field] ?? before[field]) !== before[field]) throw invalidField(field, "can't be changed");
  const isRight = (given: unknown, of: (entries: GameEntry[]) => unknown): boolean =>
    given === undefined || [games, entriesOf(before)].some((entries) => isSame(given, of(entries)));
  if (!isRight(scores, scoresIn) || !isRight(total, (entries) => gameColumns(entries).pins))
    throw invalidField(isRight(scores, scoresIn) ? "total" : "scores", "follows from games. Correct games instead");
  const { bowledOn = before.bowledOn, contestDate = before.contestDate } = facts;
  // The body that GET gave has a `bowledOn` that nobody chose.
  const keepsItsNight =
    bowledOn === before.bowledOn && bowledOn === before.contestDate && !(facts.bowledOn && !facts.id);
  const row = { ...before, ...facts, bowledOn: keepsItsNight ? contestDate : bowledOn, ...gameColumns(games) };
  return saveSeries(write, caller, row, before);
}

export async function checksFor(source: Source, caller: Caller, id: string): Promise<Check[]> {
  const { bowlerId, bowledOn } = await seriesRow(source, id);
  const [career] = await loadCareers(source, [bowlerId], bowledOn);
  const bowler = await bowlerRow(source, bowlerId);
  const [seen] = await detailsFor(source, caller, [bowler]);
  const shown = (["birthDate", "gender"] as const).filter((field) => seen?.[field] === bowler[field]);
  for (const { row, result } of career?.nights(shown) ?? []) if (row.id === id) return result.checks();
  return found<Check[]>(null, "series", id);
}
