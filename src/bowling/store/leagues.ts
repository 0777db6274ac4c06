import { firstSeasonOf } from "../../identity/grants.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { found } from "../../platform/problem.ts";
import { dateAt, startOfDay } from "../../platform/time-zones.ts";
import type { League } from "../leagues/leagues.schemas.ts";
import { type Amendment, type ByLaws, byLawsOf, programsIn, rulesOn } from "../rules/season/by-laws.ts";
import { THE_END } from "../rules/season/calendar.ts";

export type LeagueRow = Row<"League">;

export const leagueRow = async (source: Source, id: string): Promise<LeagueRow> =>
  found(await source.get("League", id), "league", id);

/** The seasons of one league, oldest first. */
export async function seasonsOf(source: Source, firstSeasonId: string | null): Promise<LeagueRow[]> {
  const all = await source.find("League", { where: {}, orderBy: { id: "asc" } });
  return all.filter((season) => firstSeasonOf(season) === firstSeasonId);
}

/** The seasons that were started from this one. */
export const nextSeasonsOf = (source: Source, league: LeagueRow): Promise<LeagueRow[]> =>
  source.find("League", { where: { earlierSeasons: JSON.stringify([...earlierSeasonsOf(league), league.id]) } });

/** The time zone in which each date ends last. */
const LAST_TIME_ZONE = "-12:00";

const placeOf = ({ timeZone }: LeagueRow) => ({ timeZone: timeZone ?? LAST_TIME_ZONE });

export const todayIn = (league: LeagueRow): string => dateAt(placeOf(league), Date.now());

export const endOfDayIn = (league: LeagueRow, date: string): string => startOfDay(placeOf(league), date, 1);

export const amendmentsOf = (league: LeagueRow): Amendment[] => JSON.parse(league.amendments) as Amendment[];

export const withAmendments = (league: LeagueRow, amendments: Amendment[]): LeagueRow => ({
  ...league,
  amendments: JSON.stringify(amendments),
});

export const byLawsIn = (league: LeagueRow): ByLaws => byLawsOf(amendmentsOf(league));

export const earlierSeasonsOf = (league: LeagueRow): string[] => JSON.parse(league.earlierSeasons) as string[];

export const viewLeague = (league: LeagueRow): League => ({
  id: league.id,
  name: league.name,
  publicNames: league.publicNames as League["publicNames"],
  centre: league.centre,
  notice: league.notice,
  timeZone: league.timeZone,
  programLocked: league.programLocked,
  ...rulesOn(byLawsIn(league), THE_END),
  amendments: amendmentsOf(league).filter(({ from, rules }) => from === null || Object.keys(rules).length > 0),
  earlierSeasons: earlierSeasonsOf(league),
});

/** The seasons that go by a program, in any of their weeks. */
export const seasonsUsing = async (source: Source, programId: string): Promise<LeagueRow[]> =>
  (await source.find("League", { where: {}, orderBy: { id: "asc" } })).filter((league) =>
    byLawsIn(league).some(({ rules }) => programsIn(rules).includes(programId)),
  );
