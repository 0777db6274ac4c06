// The team that this device's owner bowls for, which it remembers for each league.

import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { stored } from "../../ui/storage.ts";
import { longDate } from "../../ui/words.ts";
import type { LeagueData } from "../league.ts";
import { latestNight, teamNameOf, teamPath } from "../league.ts";
import { fixturesOf, lanesName } from "../weeks.tsx";

export const myTeam = (leagueId: string) => stored<string | null>(`my team in ${leagueId}`, null);

export const myTeamIn = (leagueId: string): string | null => myTeam(leagueId).get();

/** Where and against whom a team bowls in the first week that has not been bowled. */
export function nextMatchInWords(data: LeagueData, weeks: Schemas["Week"][], teamId: string): string | undefined {
  const bowled = latestNight(data)?.week ?? 0;
  const week = weeks.find(({ number }) => number > bowled);
  if (!week) return undefined;
  const { lane = 0, teamIds = [] } = fixturesOf(data, week).find((pairing) => pairing.teamIds.includes(teamId)) ?? {};
  const opponent = teamNameOf(
    data,
    teamIds.find((id) => id !== teamId),
  );
  const match = opponent
    ? `lanes ${lanesName(lane)}, against ${opponent}`
    : teamIds.length > 0
      ? "a bye"
      : "not paired yet";
  return `${longDate(week.date)}: ${match}`;
}

export function MyTeam({ data, weeks }: { data: LeagueData; weeks: Schemas["Week"][] }): VNode | null {
  const team = data.teams.find(({ id }) => id === myTeamIn(data.league.id));
  if (!team) return null;
  const next = nextMatchInWords(data, weeks, team.id);
  return (
    <p class="notice screen-only">
      Your team is <a href={teamPath(data, team.id)}>{team.name}</a>.{next && ` Next, on ${next}.`}
    </p>
  );
}
