// A league's tables, as of any week. None is stored: each is worked out from the series when it is asked for.

import { groupBy } from "../../platform/collections.ts";
import { keysOf } from "../../platform/http/schemas.ts";
import { invalidField } from "../../platform/problem.ts";
import { isOnTheNight } from "../rules/season/attendance.ts";
import { rulesOn } from "../rules/season/by-laws.ts";
import { addDays, THE_END } from "../rules/season/calendar.ts";
import {
  firstOpenDate,
  lastWeekBowled,
  latestResults,
  type MatchResult,
  matchResults,
} from "../rules/season/matches.ts";
import {
  bowlerEntrant,
  DEFAULT_LENGTH,
  PRIZE_LISTS,
  type PrizeList,
  prizeLists,
  rank,
} from "../rules/season/prizes.ts";
import { teamOn } from "../rules/season/roster.ts";
import { firstNumberOf, partsOf } from "../rules/season/schedule.ts";
import { isCarriedOn, type Member, type Season, type Team } from "../rules/season/season.ts";
import { partOfWeek, partStandings, type TeamStanding as Standing } from "../rules/season/standings.ts";
import { exactAverage, statisticsOf } from "../rules/season/statistics.ts";
import { titleOf } from "../rules/season/title.ts";
import { datesOf, lastDate } from "../store/season.ts";
import type { AsOf, BowlerAverage, LeagueNight, TableChoice, TeamStanding, Title } from "./reports.schemas.ts";
import { Highs } from "./reports.schemas.ts";

const nightsByDate = ({ members }: Season) =>
  groupBy(
    members.flatMap(({ nights }) => nights),
    (night) => night.contestDate,
  );

export function nightsIn(season: Season): LeagueNight[] {
  const nights = nightsByDate(season);
  const dates = datesOf(season);
  const bowlers = season.members.filter((member) => member.nights.length > 0).length;
  // On a future date, a few series are only pre-bowls that nobody marked.
  const wasBowled = (date: string): boolean =>
    (nights.get(date) ?? []).filter(({ bowledOn }) => bowledOn >= date).length >
    (date > season.today ? bowlers / 2 : 0);
  const bowled = season.weeks.length > 0 ? lastWeekBowled(season) : dates.findLastIndex(wasBowled) + 1;
  const first = firstNumberOf(season.weeks);
  return dates.map((date, index) => ({
    week: index + first,
    date,
    series: nights.get(date)?.length ?? 0,
    isBowled: index + first <= bowled,
    isCarried: isCarriedOn(season, date),
    part: partOfWeek(season.weeks, index + first),
  }));
}

export function matchesIn(season: Season, { week }: AsOf): MatchResult[] {
  lastDate(season, { week });
  return matchResults(
    season,
    season.weeks.filter(({ number }) => number === (week ?? number)),
  );
}

const matchesThrough = (season: Season, { week }: AsOf): MatchResult[] =>
  week === undefined
    ? latestResults(season)
    : matchResults(
        season,
        season.weeks.filter(({ number }) => number <= week),
      );

/** The latest averages have every series, except the pre-bowls that the league holds back until their week. */
function lastDateAveraged(season: Season, asOf: AsOf): string {
  const holdsBack = asOf.week === undefined && rulesOn(season.byLaws, season.today).preBowlsCount === "inOwnWeek";
  if (!holdsBack) return lastDate(season, asOf);
  const next = firstOpenDate(season);
  return next && next > season.today ? addDays(next, -1) : season.today;
}

function withTeams(season: Season, table: Standing[]): TeamStanding[] {
  const teams = new Map(season.teams.map((team) => [team.id, team]));
  return table.map((standing) => {
    const { name, number, division, withdrawnFrom } = teams.get(standing.teamId) as Team;
    return { ...standing, name, number, division, withdrawnFrom };
  });
}

export function standingsIn(season: Season, choice: TableChoice): TeamStanding[] {
  const through = lastDate(season, choice);
  const { length: parts } = partsOf(season.weeks);
  const part = choice.part ?? (parts > 1 ? partOfWeek(season.weeks, choice.week ?? lastWeekBowled(season)) : 1);
  if (part > parts) throw invalidField("part", `is past the season's last part, which is ${parts}`);
  return withTeams(season, partStandings(season, matchesThrough(season, choice), part || null, through));
}

export function titleIn(season: Season): Title {
  const title = titleOf(season, latestResults(season));
  return {
    ...title,
    rollOffs: title.rollOffs.map(({ week, standings }) => ({ week, standings: withTeams(season, standings) })),
  };
}

export function prizesIn(season: Season, asOf: AsOf): PrizeList[] {
  const through = lastDateAveraged(season, asOf);
  return prizeLists(season, matchesThrough(season, asOf), through);
}

/** Returns a function that gives the night whose handicap a member is shown. */
function nextNights(season: Season, asOf: AsOf): (member: Member) => string {
  const dates = datesOf(season);
  if (asOf.week !== undefined) {
    const through = lastDate(season, asOf);
    const next =
      dates.find((date) => date > through) ??
      (asOf.week === firstNumberOf(season.weeks) + dates.length - 1 ? THE_END : addDays(through, 1));
    return () => next;
  }
  const open = firstOpenDate(season) ?? THE_END;
  const ahead = dates.filter((date) => date >= open);
  return ({ nights }) => {
    const bowled = new Set(nights.filter(isOnTheNight).map(({ contestDate }) => contestDate));
    return ahead.find((date) => !bowled.has(date)) ?? THE_END;
  };
}

/** Highest average first, by its fraction too. */
export function averagesIn(season: Season, asOf: AsOf): BowlerAverage[] {
  const through = lastDateAveraged(season, asOf);
  const nextNightOf = nextNights(season, asOf);
  const teamNames = new Map<string | null, string>(season.teams.map(({ id, name }) => [id, name]));
  return season.members
    .map((member) => {
      const teamId = teamOn(member.assignments, lastDate(season, asOf));
      const { bowlerId, name, enteringAverage } = member;
      return {
        bowlerId,
        name,
        teamId,
        teamName: teamNames.get(teamId) ?? null,
        enteringAverage,
        ...statisticsOf(member, season.byLaws, through, nextNightOf(member)),
      };
    })
    .sort((a, b) => (exactAverage(b) ?? -1) - (exactAverage(a) ?? -1));
}

/** The first three of each prize list, whoever is eligible and whatever their division. */
export function highsIn(season: Season, asOf: AsOf): Highs {
  const entrants = averagesIn(season, asOf).map((row) => bowlerEntrant(row, row));
  const leaders = (id: keyof Highs): Highs["scratchGame"] =>
    rank(PRIZE_LISTS[id], entrants, DEFAULT_LENGTH).winners.map((winner) => ({ ...winner, bowlerId: winner.id }));
  return Object.fromEntries(keysOf(Highs.properties).map((id) => [id, leaders(id)])) as Highs;
}
