import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { Problem } from "../../platform/problem.ts";
import { seasonsOf } from "../access.ts";
import { loadSeason } from "../reports/reports.ts";
import { currentTeam, pinfallOf, workingAverage } from "../rules/season/season.ts";
import type { League } from "./leagues.schemas.ts";
import { saveLeague } from "./leagues.ts";
import { newMemberRow, onTeam } from "./members.ts";

/** A new league with this one's settings, teams and members, who enter with their final averages. */
export async function startNextSeason(write: Write, id: string, name: string): Promise<League> {
  const { league, teams, members } = await loadSeason(write, id);
  const next = { ...league, id: newId(), name, earlierSeasons: [...league.earlierSeasons, id] };
  const started = (await seasonsOf(write, next.earlierSeasons[0] ?? id)).find(
    (season) => season.earlierSeasons === JSON.stringify(next.earlierSeasons) && nameKey(season.name) === nameKey(name),
  );
  if (started) throw new Problem("already-exists", `${started.name} has been started from this season already.`);
  await saveLeague(write, next);

  const nextTeams = new Map(teams.map((team) => [team.id, { id: newId(), leagueId: next.id, name: team.name }]));
  for (const team of nextTeams.values()) write.put("Team", team);
  for (const member of members) {
    const teamId = nextTeams.get(currentTeam(member.assignments) ?? "")?.id ?? null;
    write.put("Member", {
      ...onTeam(newMemberRow(next.id, member.bowlerId), teamId),
      enteringAverage: workingAverage(pinfallOf(member.nights), member, league),
    });
  }
  return next;
}
