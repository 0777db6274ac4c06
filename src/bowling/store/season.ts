// Gathers the facts of a season for the rules.

import { firstSeasonOf } from "../../identity/grants.ts";
import { byId, groupBy } from "../../platform/collections.ts";
import { Memo } from "../../platform/database/memo.ts";
import type { Source } from "../../platform/database/source.ts";
import { getMany } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import type { Gender } from "../rules/scoring/series.ts";
import { teamScoreOf } from "../rules/scoring/series.ts";
import { assembleSeason, type StoredMember } from "../rules/season/assemble.ts";
import { THE_END } from "../rules/season/calendar.ts";
import { firstOpenDate } from "../rules/season/matches.ts";
import { firstNumberOf } from "../rules/season/schedule.ts";
import type { Season } from "../rules/season/season.ts";
import { asSeenBy } from "./details.ts";
import { byLawsIn, leagueRow, todayIn } from "./leagues.ts";
import { lineupsIn } from "./lineups.ts";
import { membersOf } from "./members.ts";
import { hasSchedule, scheduleOf } from "./schedule.ts";
import { reportScopes } from "./scopes.ts";
import type { SeriesRow } from "./series.ts";
import { entriesOf, scoresIn } from "./series.ts";
import { teamsOf } from "./teams.ts";

/** The tables that `loadSeason` reads, besides the league's own row and its bowlers'. */
export const SEASON_TABLES = [
  "Team",
  "Week",
  "Pairing",
  "Member",
  "TeamAssignment",
  "Lineup",
  "LineupPlace",
  "Adjustment",
  "Series",
] as const;

/** Its size is counted in series and members. */
const SEASONS = new Memo<Season>(200_000, ({ members }) =>
  members.reduce((size, { nights }) => size + 1 + nights.length, 100),
);

function nightOf(row: SeriesRow): StoredMember["nights"][number] {
  const { contestDate, bowledOn, squad, unopposed, teamId } = row;
  const entries = entriesOf(row);
  const night = { contestDate, bowledOn, squad, unopposed, teamId, scores: scoresIn(entries) };
  return row.games.includes("teamOnly") ? { ...night, teamScores: entries.map(teamScoreOf) } : night;
}

/** All of a season but its series. */
export async function seasonFacts(source: Source, leagueId: string) {
  const [league, weeks, teams, members, lineups, adjustments] = await Promise.all([
    leagueRow(source, leagueId),
    scheduleOf(source, leagueId),
    teamsOf(source, leagueId),
    membersOf(source, leagueId),
    lineupsIn(source, leagueId),
    source.find("Adjustment", { where: { leagueId }, orderBy: { id: "asc" } }),
  ]);
  const bowlerIds = members.map(({ bowlerId }) => bowlerId);
  const bowlers = await getMany(source, "Bowler", bowlerIds);
  const byLaws = byLawsIn(league);
  // Prize lists are public, so they are divided only by the genders that this league has supplied.
  const isByGender = byLaws.some(({ rules }) => rules.prizes.divisions === "gender");
  const genders = byId(isByGender ? await asSeenBy(source, firstSeasonOf(league), [...bowlers.values()]) : []);
  const adjustmentsBy = groupBy(adjustments, (row) => row.bowlerId ?? row.teamId);
  return {
    byLaws,
    weeks,
    teams: teams.map((team) => ({ ...team, adjustments: adjustmentsBy.get(team.id) ?? [] })),
    members: members.map(({ bowlerId, rosterOrder, division, enteringAverage, assignments }) => ({
      bowlerId,
      rosterOrder,
      name: bowlers.get(bowlerId)?.name ?? "",
      gender: (genders.get(bowlerId)?.gender ?? null) as Gender | null,
      division,
      enteringAverage,
      assignments,
      adjustments: adjustmentsBy.get(bowlerId) ?? [],
    })),
    lineups: new Map(Array.from(lineups, ([id, { stated }]) => [id, stated])),
    today: todayIn(league),
  };
}

export function seasonFrom(facts: Awaited<ReturnType<typeof seasonFacts>>, series: SeriesRow[]): Season {
  const seriesBy = groupBy(series, (row) => row.bowlerId);
  const members = facts.members.map((member) => ({
    ...member,
    nights: (seriesBy.get(member.bowlerId) ?? []).map(nightOf),
  }));
  return assembleSeason({ ...facts, members });
}

export const loadSeason = async (source: Source, leagueId: string): Promise<Season> =>
  source.remember(
    SEASONS,
    `${leagueId} ${todayIn(await leagueRow(source, leagueId))}`,
    reportScopes(leagueId),
    async () => seasonFrom(await seasonFacts(source, leagueId), await source.find("Series", { where: { leagueId } })),
  );

/** The date from which a newcomer joins a team. Null while no week has been bowled. */
export const firstOpenDateIn = async (source: Source, leagueId: string): Promise<string | null> =>
  (await hasSchedule(source, leagueId)) ? firstOpenDate(await loadSeason(source, leagueId)) : null;

/** Of the schedule's weeks or, without one, of the league's nights. */
export const datesOf = ({ weeks, members }: Season): string[] =>
  weeks.length > 0
    ? weeks.map(({ date }) => date)
    : [...new Set(members.flatMap(({ nights }) => nights.map(({ contestDate }) => contestDate)))].sort();

/** The last contest date that counts as of a week. */
export function lastDate(season: Season, { week }: { week?: number }): string {
  if (week === undefined) return THE_END;
  const [dates, first, { carriedThrough }] = [datesOf(season), firstNumberOf(season.weeks), season];
  const [date, next = THE_END] = week < first ? [] : dates.slice(week - first);
  if (week < first) throw invalidField("week", `is before the league's first week here, which is ${first}`);
  if (!date) throw invalidField("week", `is past the league's last week, which is ${first + dates.length - 1}`);
  // Totals that are dated between two weeks are those after the earlier one.
  return carriedThrough && date < carriedThrough && carriedThrough < next ? carriedThrough : date;
}
