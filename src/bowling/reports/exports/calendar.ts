// A team's nights as an iCalendar feed (RFC 5545).

import type { ICalEventData } from "ical-generator";
import type { Caller } from "../../../identity/roles.ts";
import type { Source } from "../../../platform/database/source.ts";
import { teamsFor } from "../../privacy.ts";
import { addDays } from "../../rules/season/calendar.ts";
import { pairingsOf, squadOf, type Week } from "../../rules/season/schedule.ts";
import { isInLeague, lineupId } from "../../rules/season/season.ts";
import { leagueRow } from "../../store/leagues.ts";
import { scheduleOf } from "../../store/schedule.ts";
import { type TeamRow, teamRow, teamsOf } from "../../store/teams.ts";

export const CALENDAR = "text/calendar";

const REFRESH_SECONDS = 6 * 60 * 60;

const KIND_NOTES: Record<Week["kind"], string> = { regular: "", position: ", position round", rollOff: ", roll-off" };

/** None for a week that the team has no part in. Who is in a roll-off is not known until it is paired. */
function eventsIn(week: Week, squad: number | null, team: TeamRow, teams: TeamRow[]): ICalEventData[] {
  const all = pairingsOf(week);
  const own = all.filter(({ teamIds }) => teamIds.includes(team.id));
  const isOpen = all.length === 0 && week.kind !== "rollOff";
  const { lane, postponedTo } = own[0] ?? {};
  const date = postponedTo ?? week.date;
  if ((own.length === 0 && !isOpen) || !isInLeague(team, date)) return [];

  const met = new Set(own.flatMap(({ teamIds }) => teamIds));
  const opponents = teams
    .filter(({ id }) => met.has(id) && id !== team.id)
    .filter((each) => isInLeague(each, week.date));
  const unopposed = `${team.name}: ${isOpen ? "opponent to be decided" : "bye"}`;
  const lanes = lane ? `Lanes ${lane}–${lane + 1}` : undefined;
  const notes = [`Week ${week.number}${KIND_NOTES[week.kind]}`, lanes, postponedTo && `Postponed from ${week.date}`];
  return [
    {
      // The id comes from the scheduled night, so new pairings or a postponement move the event and do not add another.
      id: `${lineupId(team.id, week.date, squad)}@tallyhouse`,
      allDay: true,
      start: new Date(date),
      end: new Date(addDays(date, 1)),
      summary: opponents.length > 0 ? `${team.name} v ${opponents.map(({ name }) => name).join(", ")}` : unopposed,
      location: lanes,
      description: `${notes.filter(Boolean).join(". ")}.`,
    },
  ];
}

export async function teamCalendar(source: Source, caller: Caller | null, teamId: string): Promise<string> {
  const { leagueId } = await teamRow(source, teamId);
  const [league, teams, weeks, { ICalCalendar }] = await Promise.all([
    leagueRow(source, leagueId),
    teamsFor(source, caller, await teamsOf(source, leagueId)),
    scheduleOf(source, leagueId),
    import("ical-generator"),
  ]);
  const team = teams.find(({ id }) => id === teamId) as TeamRow;
  const calendar = new ICalCalendar({
    name: `${team.name}, ${league.name}`,
    prodId: { company: "Tallyhouse", product: "Tallyhouse", language: "EN" },
    ttl: REFRESH_SECONDS,
    events: weeks.flatMap((week) => eventsIn(week, squadOf(weeks, week), team, teams)),
  });
  // The library leaves the last line without the break that the format asks for.
  return `${calendar.toString()}\r\n`;
}
