import { today } from "../../platform/clock.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { TOO_FEW_TEAMS } from "../problems.ts";
import { addDays } from "../rules/season/calendar.ts";
import { lastWeekBowled, matchResults } from "../rules/season/matches.ts";
import {
  drawSchedule,
  firstNumberOf,
  MAX_WEEKS,
  redraw,
  type Week,
  weekFaults,
  weekNumbered,
} from "../rules/season/schedule.ts";
import { isInLeague } from "../rules/season/season.ts";
import { isSame } from "../rules/season/timeline.ts";
import { pairingsFromStandings } from "../rules/season/title.ts";
import { saveSchedule, scheduleOf, weekOf } from "../store/schedule.ts";
import { loadSeason } from "../store/season.ts";
import { seatSingles } from "../store/singles.ts";
import { teamsOf } from "../store/teams.ts";
import type { NewWeek, SchedulePlan, WeekChanges } from "./schedule.schemas.ts";

/** The weeks that have been bowled stay as they are. */
export async function putSchedule(write: Write, leagueId: string, plan: SchedulePlan): Promise<Week[]> {
  await seatSingles(write, leagueId);
  const season = await loadSeason(write, leagueId);
  const last = lastWeekBowled(season);
  const bowled = season.weeks.filter(({ number }) => number <= last);
  const first = plan.firstWeek ?? firstNumberOf(season.weeks);
  const firstOpenDate = season.weeks[bowled.length]?.date ?? bowled.at(-1)?.date ?? plan.startDate;
  const teamIds = season.teams.filter((team) => isInLeague(team, firstOpenDate)).map(({ id }) => id);
  if (teamIds.length < 2) throw new Problem(TOO_FEW_TEAMS, "A schedule needs at least two teams. Add the teams first.");

  const weeks = redraw(bowled, drawSchedule(teamIds, { firstLane: 1, skipDates: [], ...plan }), plan, first);
  if (weeks.some(({ date }) => date >= "2200"))
    throw invalidField("startDate", "makes the season run past the year 2199");
  if (weeks.length > MAX_WEEKS)
    throw invalidField("weeks", `and the ${bowled.length} bowled make more than ${MAX_WEEKS}`);
  for (const field of ["positionRounds", "partsFrom"] as const)
    if (plan[field]?.some((week) => week >= first + weeks.length))
      throw invalidField(field, `has a week past ${first + weeks.length - 1}, the last`);
  return saveSchedule(write, leagueId, weeks, first);
}

export const getWeek = async (source: Source, leagueId: string, number: number): Promise<Week> =>
  weekOf(await scheduleOf(source, leagueId), number);

/** Returns the week with the number that its date gives it. */
async function saveWeek(write: Write, leagueId: string, week: Week): Promise<Week> {
  const names = new Map((await teamsOf(write, leagueId)).map(({ id, name }) => [id, name]));
  const weeks = await scheduleOf(write, leagueId);
  const before = weekNumbered(weeks, week.number);
  // Stored lanes that would be refused now do not stand in the way of ending the night.
  if (!isSame({ ...before, isOver: week.isOver }, week)) refuseFaults(weekFaults(week, names));
  if (week.isOver && !before?.isOver && week.date > addDays(today(), 1))
    throw invalidField("isOver", "can't be true before the night has come");
  const saved = await saveSchedule(
    write,
    leagueId,
    before ? weeks.map((each) => (each === before ? week : each)) : [...weeks, week],
  );
  return saved.find(({ pairings }) => pairings === week.pairings) as Week;
}

export async function addWeek(write: Write, leagueId: string, week: NewWeek): Promise<Week> {
  const { length } = await scheduleOf(write, leagueId);
  if (length >= MAX_WEEKS) throw invalidField("date", `would be one week too many: a season has at most ${MAX_WEEKS}`);
  await seatSingles(write, leagueId);
  const empty = {
    number: 0,
    kind: "regular" as const,
    startsPart: false,
    isOver: false,
    pairings: [],
    byeTeamId: null,
  };
  return saveWeek(write, leagueId, { ...empty, ...week });
}

export async function changeWeek(write: Write, leagueId: string, number: number, changes: WeekChanges): Promise<Week> {
  const week = await getWeek(write, leagueId, number);
  const isMoved = (changes.date ?? week.date) !== week.date;
  return saveWeek(write, leagueId, { ...week, ...changes, ...(isMoved && { isOver: false }) });
}

export async function pairWeek(write: Write, leagueId: string, number: number, firstLane?: number): Promise<Week> {
  const season = await loadSeason(write, leagueId);
  const week = weekOf(season.weeks, number);
  const usualLane = season.weeks.find(({ pairings }) => pairings.length > 0)?.pairings[0]?.lane ?? 1;
  const paired = pairingsFromStandings(season, matchResults(season), week, firstLane ?? usualLane);
  if (paired.pairings.length === 0)
    throw new Problem(TOO_FEW_TEAMS, "The standings leave nobody to pair. A roll-off needs two teams that lead.");
  return saveWeek(write, leagueId, { ...week, kind: week.kind === "regular" ? "position" : week.kind, ...paired });
}

export async function deleteWeek(write: Write, leagueId: string, number: number): Promise<void> {
  const weeks = await scheduleOf(write, leagueId);
  await saveSchedule(write, leagueId, weeks.toSpliced(weeks.indexOf(weekOf(weeks, number)), 1));
}
