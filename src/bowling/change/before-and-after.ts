// A season as it was and as a write leaves it, with the matches that can differ between the two.

import { byId } from "../../platform/collections.ts";
import type { Table } from "../../platform/database/model.ts";
import type { Change, Source, Write } from "../../platform/database/source.ts";
import type { Fixture, MatchResult } from "../rules/season/matches.ts";
import { fixturesIn, matchResults } from "../rules/season/matches.ts";
import type { Season } from "../rules/season/season.ts";
import { isSame } from "../rules/season/timeline.ts";
import { loadSeason, SEASON_TABLES, seasonFacts, seasonFrom } from "../store/season.ts";
import type { SeriesRow } from "../store/series.ts";

/** More series than this take too long to load while others wait. */
const FEW_SERIES = 400;

export interface BeforeAndAfter {
  before: Season;
  after: Season;
  matchesIn(season: Season): MatchResult[];
}

/** The series that a write adds, if that and its bowler's enrolment are all that it does. */
function onlyNewSeries(write: Write): SeriesRow | undefined {
  const [series, ...others] = write.changesTo("Series");
  const isEnrolment = (table: Table, { before }: Change<unknown>): boolean => table === "Member" && !before;
  const isAll = (["League", ...SEASON_TABLES] as const).every(
    (table) => table === "Series" || write.changesTo(table).every((change) => isEnrolment(table, change)),
  );
  return (isAll && others.length === 0 && !series?.before && series?.after) || undefined;
}

/**
 * A series is added far more often than anything else is written. So this loads only the latest series, and the earlier
 * ones of those who share a match with its bowler. Undefined where the latest are many.
 */
async function aroundNewSeries(source: Source, added: SeriesRow): Promise<BeforeAndAfter | undefined> {
  const { leagueId, bowlerId, bowledOn } = added;
  const [facts, bowledSince] = await Promise.all([
    seasonFacts(source, leagueId),
    source.find("Series", { where: { bowlerId, leagueId, bowledOn: { gte: bowledOn } } }),
  ]);
  // Adjustments depend on series of any date.
  const adjustments = [...facts.teams, ...facts.members].flatMap((each) => each.adjustments);
  const holdsPreBowls = facts.byLaws.some(({ rules }) => rules.preBowlsCount === "inOwnWeek");
  if (holdsPreBowls || adjustments.some(({ carried, date }) => carried && date >= added.contestDate)) return undefined;
  // An earlier week that was bowled later goes by the average that this series has changed.
  const postponed = facts.weeks.filter(({ pairings }) =>
    pairings.some(({ postponedTo = "" }) => postponedTo > bowledOn),
  );
  const dates = [bowledOn, ...bowledSince.map((row) => row.contestDate), ...postponed.map(({ date }) => date)];
  const [from = bowledOn] = dates.sort();
  const latest = await source.find("Series", { where: { leagueId, contestDate: { gte: from } }, take: FEW_SERIES });
  if (latest.length >= FEW_SERIES) return undefined;

  const bowlersAt = ({ teamsAtMatch }: Fixture): string[] =>
    teamsAtMatch.flatMap(({ candidates }) => candidates.map(({ member }) => member.bowlerId));
  const weeks = facts.weeks.filter(({ date }) => date >= from);
  const hasBegun = ({ hasTakenPlace, teamsAtMatch }: Fixture): boolean =>
    hasTakenPlace || teamsAtMatch.some(({ candidates }) => candidates.some(({ bowled }) => bowled));
  const own = fixturesIn(seasonFrom(facts, latest), weeks)
    .filter(hasBegun)
    .filter((fixture) => bowlersAt(fixture).includes(bowlerId));
  const where = { bowlerId: { in: [bowlerId, ...own.flatMap(bowlersAt)] }, leagueId };
  const series = [...byId([...latest, ...(await source.find("Series", { where }))]).values()];
  return {
    before: seasonFrom(
      facts,
      series.filter(({ id }) => id !== added.id),
    ),
    after: seasonFrom(facts, series),
    matchesIn: (season) =>
      own.flatMap(({ week, teamsAtMatch }) =>
        matchResults(season, [week], (teamIds) =>
          isSame(
            teamIds,
            teamsAtMatch.map(({ teamId }) => teamId),
          ),
        ),
      ),
  };
}

export async function beforeAndAfter(
  write: Write,
  leagueId: string,
  restartAsHeavy?: () => void,
): Promise<BeforeAndAfter> {
  const added = onlyNewSeries(write);
  const around = added && (await aroundNewSeries(write.uncached, added));
  if (around) return around;
  const some = await write.before.find("Series", { where: { leagueId }, select: [], take: FEW_SERIES });
  if (some.length >= FEW_SERIES) restartAsHeavy?.();
  const [before, after] = await Promise.all([loadSeason(write.before, leagueId), loadSeason(write.uncached, leagueId)]);
  return { before, after, matchesIn: (season) => matchResults(season) };
}
