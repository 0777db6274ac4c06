// A league's tables, as of any week. None is stored: each is worked out from the series when it is asked for.

import { groupBy } from "../../platform/collections.ts";
import { Memo } from "../../platform/database/memo.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import type { League, Team } from "../leagues/leagues.schemas.ts";
import { getLeague } from "../leagues/leagues.ts";
import { assignmentsOf } from "../leagues/members.ts";
import { scheduleOf, teamsOf } from "../leagues/teams.ts";
import { inBowlingOrder } from "../rules/scoring/series.ts";
import type { Week } from "../rules/season/schedule.ts";
import { type Member, teamOn } from "../rules/season/season.ts";
import { type MatchResult, matchResults, teamStandings } from "../rules/season/standings.ts";
import { statisticsOf } from "../rules/season/statistics.ts";
import { reportScopes } from "../scopes.ts";
import { entriesOf, scoresIn } from "../series/series.rows.ts";
import type { AsOf, BowlerAverage, Highs, LeagueNight, TeamStanding } from "./reports.schemas.ts";

const THE_END = "9999-12-31";
const LEADERS = 3;

export interface Season {
  league: League;
  teams: Team[];
  weeks: Week[];
  members: Member[];
  nights: LeagueNight[];
}

/** Its size is counted in series and members. */
const SEASONS = new Memo<Season>(200_000, ({ members }) =>
  members.reduce((size, { nights }) => size + 1 + nights.length, 100),
);

export const loadSeason = (source: Source, leagueId: string): Promise<Season> =>
  source.remember(SEASONS, leagueId, reportScopes(leagueId), async () => {
    const league = await getLeague(source, leagueId);
    const weeks = await scheduleOf(source, leagueId);
    const series = (await source.find("Series", { where: { leagueId } })).sort(inBowlingOrder);
    const byBowler = groupBy(series, (row) => row.bowlerId);
    const byDate = groupBy(series, (row) => row.contestDate);
    const rows = await source.find("Member", { where: { leagueId }, orderBy: { id: "asc" } });
    const bowlers = await getMany(
      source,
      "Bowler",
      rows.map(({ bowlerId }) => bowlerId),
    );
    const members = rows.map((row) => ({
      bowlerId: row.bowlerId,
      name: bowlers.get(row.bowlerId)?.name ?? "",
      enteringAverage: row.enteringAverage,
      assignments: assignmentsOf(row),
      nights: (byBowler.get(row.bowlerId) ?? []).map((each) => ({
        contestDate: each.contestDate,
        bowledOn: each.bowledOn,
        teamId: each.teamId,
        scores: scoresIn(entriesOf(each)),
      })),
    }));
    const dates = weeks.length > 0 ? weeks.map(({ date }) => date) : [...byDate.keys()].sort();
    const nights = dates.map((date, index) => ({ week: index + 1, date, series: byDate.get(date)?.length ?? 0 }));
    return { league, teams: await teamsOf(source, leagueId), weeks, members, nights };
  });

/** The last contest date that counts. */
export function lastDate({ nights }: Season, { week }: AsOf): string {
  if (week === undefined) return THE_END;
  const night = nights[week - 1];
  if (!night) throw invalidField("week", `is past the league's last week, which is ${nights.length}`);
  return night.date;
}

export function matchesIn(season: Season, { week }: AsOf): MatchResult[] {
  const date = lastDate(season, { week });
  return matchResults(
    season.weeks.filter((each) => week === undefined || each.date === date),
    season.members,
    season.league,
  );
}

function teamNames({ teams }: Season): (teamId: string | null) => string | null {
  const names = new Map<string | null, string>(teams.map(({ id, name }) => [id, name]));
  return (teamId) => names.get(teamId) ?? null;
}

export function standingsIn(season: Season, asOf: AsOf): TeamStanding[] {
  const { league, teams, weeks, members } = season;
  const through = lastDate(season, asOf);
  const teamName = teamNames(season);
  const matches = matchResults(
    weeks.filter(({ date }) => date <= through),
    members,
    league,
  );
  return teamStandings(
    teams.map(({ id }) => id),
    matches,
    league,
  ).map((standing) => ({ ...standing, name: teamName(standing.teamId) ?? "" }));
}

/** Highest average first. */
export function averagesIn(season: Season, asOf: AsOf): BowlerAverage[] {
  const through = lastDate(season, asOf);
  const teamName = teamNames(season);
  return season.members
    .map((member) => {
      const teamId = teamOn(member.assignments, through);
      const { bowlerId, name, enteringAverage } = member;
      return {
        bowlerId,
        name,
        teamId,
        teamName: teamName(teamId),
        enteringAverage,
        ...statisticsOf(member, season.league, through),
      };
    })
    .sort((a, b) => (b.average ?? -1) - (a.average ?? -1));
}

/** The best three in each list, and anyone level with the third. */
export function highsIn(season: Season, asOf: AsOf): Highs {
  const averages = averagesIn(season, asOf);
  const leaders = (
    figure: "highGame" | "highSeries" | "highHandicapGame" | "highHandicapSeries" | "improvement",
  ): Highs["scratchGame"] => {
    const all = averages
      .map(({ bowlerId, name, [figure]: value }) => ({ bowlerId, name, value: value ?? 0 }))
      .sort((a, b) => b.value - a.value);
    return all.filter(({ value }) => value > 0 && value >= (all[LEADERS - 1]?.value ?? 0));
  };
  return {
    scratchGame: leaders("highGame"),
    scratchSeries: leaders("highSeries"),
    handicapGame: leaders("highHandicapGame"),
    handicapSeries: leaders("highHandicapSeries"),
    mostImproved: leaders("improvement"),
  };
}
