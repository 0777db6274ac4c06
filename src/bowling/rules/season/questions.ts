// Series that count in averages but in no match. Each is a question for the secretary.
import { fixturesIn, resultOf } from "./matches.ts";
import { pairingsOf } from "./schedule.ts";
import type { Member, Night, Season } from "./season.ts";
import { teamBowledFor } from "./turnouts.ts";

export const DOUBTS = {
  offSchedule: "is not on the schedule, so it counts toward no match",
  noTeam: "counts for no team. Say which team this substitute bowled for",
  noMatch: "is for a team that has no match that week. Pair the week on the schedule",
  noPlace: "has no place in its match, which has more bowlers than places. Set the lineup",
};

export interface Question {
  cause: keyof typeof DOUBTS;
  bowlerId: string;
  name: string;
  date: string;
  week: number | null;
  teamId: string | null;
  message: string;
}

export function questionsIn(season: Season): Question[] {
  if (season.weeks.length === 0) return [];
  const weekOn = new Map(season.weeks.toReversed().map(({ date, number }) => [date, number]));
  const ask = (
    cause: Question["cause"],
    { bowlerId, name }: Member,
    date: string,
    teamId: string | null,
  ): Question => ({
    cause,
    bowlerId,
    name,
    date,
    week: weekOn.get(date) ?? null,
    teamId,
    message: `${name}'s series of ${date} ${DOUBTS[cause]}.`,
  });
  const paired = new Set(
    season.weeks.flatMap((week) =>
      pairingsOf(week).flatMap(({ teamIds }) => teamIds.map((id) => `${week.date} ${id}`)),
    ),
  );
  const stray = (member: Member, night: Night): Question[] => {
    const teamId = teamBowledFor(member, night);
    if (!weekOn.has(night.contestDate)) return [ask("offSchedule", member, night.contestDate, teamId)];
    if (!teamId) return [ask("noTeam", member, night.contestDate, null)];
    return paired.has(`${night.contestDate} ${teamId}`) ? [] : [ask("noMatch", member, night.contestDate, teamId)];
  };
  const members = new Map(season.members.map((member) => [member.bowlerId, member]));
  const crowded = fixturesIn(season)
    .filter(({ turnouts }) => turnouts.some(({ candidates }) => candidates.some(({ bowled }) => bowled)))
    .map(resultOf)
    .flatMap(({ week, date, teams }) =>
      teams.flatMap(({ teamId, leftOut }) =>
        leftOut.map((id) => ({ ...ask("noPlace", members.get(id) as Member, date, teamId), week })),
      ),
    );
  return [
    ...season.members.flatMap((member) => member.nights.flatMap((night) => stray(member, night))),
    ...crowded,
  ].sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}
