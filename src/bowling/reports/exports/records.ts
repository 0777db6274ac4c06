// A league's roster, schedule and adjustments, with the headings that an import reads.

import { type Columns, type Grid, gridOf } from "../../../platform/sheets/write.ts";
import { withReasonFor } from "../../privacy.ts";
import { addDays, THE_END, THE_START } from "../../rules/season/calendar.ts";
import { teamPeriodsOf } from "../../rules/season/roster.ts";
import { type Pairing, pairingsOf, type Week } from "../../rules/season/schedule.ts";
import type { Member, Team } from "../../rules/season/season.ts";
import { adjustmentsOf } from "../../store/adjustments.ts";
import { memberId } from "../../store/members.ts";
import { lastDate } from "../../store/season.ts";
import { memberNumberColumn, type Subject, teamLabels } from "./grid.ts";

type RosterRow = Partial<Member> & { team?: Team; start?: string; end?: string };

/** A row for each time on a team, and one for a team without bowlers. The members' order decides positions, so it is kept. */
export function rosterGrid(subject: Subject): Grid {
  const { leagueId, season, details } = subject;
  const teams = new Map<string | null, Team>(season.teams.map((team) => [team.id, team]));
  const labels = teamLabels(season);
  const rows = season.members.flatMap((member): RosterRow[] => {
    const periods = teamPeriodsOf(member.assignments);
    return periods.length > 0
      ? periods.map((period) => ({ ...member, ...period, team: teams.get(period.teamId) }))
      : [member];
  });
  const manned = new Set(rows.map(({ team }) => team));
  const privateColumns: Columns<RosterRow> = {
    ...memberNumberColumn(subject),
    "Birth date": ({ bowlerId = "" }) => details?.get(bowlerId)?.birthDate,
    Gender: ({ bowlerId = "" }) => details?.get(bowlerId)?.gender,
    Phone: ({ bowlerId = "" }) => details?.get(bowlerId)?.phone,
    Email: ({ bowlerId = "" }) => details?.get(bowlerId)?.email,
    Captain: ({ bowlerId = "" }) => (details?.get(bowlerId)?.isCaptain ? "yes" : null),
  };
  return gridOf<RosterRow>([...rows, ...season.teams.filter((team) => !manned.has(team)).map((team) => ({ team }))], {
    Name: (row) => row.name,
    Team: ({ team, bowlerId = "", name }) => (team?.id === memberId(leagueId, bowlerId) ? name : labels.get(team?.id)),
    "Entering average": (row) => row.enteringAverage,
    From: ({ start }) => (start === THE_START ? null : start),
    Until: ({ end = THE_END }) => (end === THE_END ? null : addDays(end, -1)),
    Division: (row) => row.division,
    "Team number": ({ team }) => team?.number,
    "Team division": ({ team }) => team?.division,
    "Withdrawn from": ({ team }) => team?.withdrawnFrom,
    ...(details && privateColumns),
  });
}

const KIND_NAMES: Record<Week["kind"], string | null> = { regular: null, position: "position", rollOff: "roll-off" };

export function scheduleGrid({ season }: Subject): Grid {
  const labels = teamLabels(season);
  const rows = season.weeks.flatMap((week): (Partial<Pairing> & { week: Week })[] => {
    const pairings = pairingsOf(week);
    return pairings.length > 0 ? pairings.map((pairing) => ({ ...pairing, week })) : [{ week }];
  });
  return gridOf(rows, {
    Week: ({ week }) => week.number,
    Date: ({ week }) => week.date,
    Lane: ({ lane }) => lane || null,
    "Team 1": ({ teamIds }) => labels.get(teamIds?.[0]),
    "Team 2": ({ teamIds }) => teamIds && (labels.get(teamIds[1]) ?? "BYE"),
    Kind: ({ week }) => KIND_NAMES[week.kind],
    "Starts a part": ({ week }) => (week.startsPart ? "yes" : null),
    "Postponed to": (row) => row.postponedTo,
  });
}

export async function adjustmentsGrid(subject: Subject): Promise<Grid> {
  const { source, leagueId, season, choice } = subject;
  const through = lastDate(season, choice);
  const names = new Map<string | null, string>(season.members.map(({ bowlerId, name }) => [bowlerId, name]));
  const labels = teamLabels(season);
  return gridOf(
    (await adjustmentsOf(source, leagueId)).filter(({ date }) => date <= through),
    {
      Date: (row) => row.date,
      Name: (row) => names.get(row.bowlerId),
      Team: (row) => labels.get(row.teamId),
      Pins: (row) => row.pins,
      Games: (row) => (row.bowlerId ? row.games : row.games || null),
      Reason: (row) => withReasonFor(subject.viewer, row).reason,
      "Handicap pins": (row) => row.handicapPins || null,
      Points: (row) => row.points || null,
      "Points lost": (row) => row.pointsLost || null,
      "Points unearned": (row) => row.pointsUnearned || null,
      Carried: (row) => (row.carried ? "yes" : "no"),
      "High game": (row) => row.highGame,
      "High series": (row) => row.highSeries,
      "High handicap game": (row) => row.highHandicapGame,
      "High handicap series": (row) => row.highHandicapSeries,
      ...memberNumberColumn(subject),
    },
  );
}
