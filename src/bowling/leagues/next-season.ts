import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { Problem } from "../../platform/problem.ts";
import { averageOf } from "../rules/season/averages.ts";
import { rulesOn } from "../rules/season/by-laws.ts";
import { THE_END } from "../rules/season/calendar.ts";
import { pinfallBefore } from "../rules/season/ratings.ts";
import { currentTeam } from "../rules/season/roster.ts";
import { carriedAverage, hasFinalAverage } from "../rules/season/statistics.ts";
import { earlierSeasonsOf, leagueRow, nextSeasonsOf, viewLeague } from "../store/leagues.ts";
import { contactsIn, newMemberRow, saveMembers } from "../store/members.ts";
import { leagueScope } from "../store/scopes.ts";
import { loadSeason } from "../store/season.ts";
import type { StartedSeason } from "./leagues.schemas.ts";

/** A new league with this one's last rules, its teams, and its members, who enter with their final averages. */
export async function startNextSeason(write: Write, id: string, name: string): Promise<StartedSeason> {
  const previous = await leagueRow(write, id);
  const [leagueId, earlierSeasons] = [
    write.claimNewId(leagueScope),
    JSON.stringify([...earlierSeasonsOf(previous), id]),
  ];
  write.hold([leagueScope(id)]);
  const started = (await nextSeasonsOf(write, previous)).find((season) => nameKey(season.name) === nameKey(name));
  if (started) throw new Problem("already-exists", `${started.name} has been started from this season already.`);

  const { byLaws, teams, members } = await loadSeason(write, id);
  const staying = teams.filter(({ withdrawnFrom }) => withdrawnFrom === null);
  // A singles team keeps the id of its bowler's membership.
  const nextTeamIds = new Map(
    staying.map((team) => [team.id, team.id.startsWith(id) ? team.id.replace(id, leagueId) : newId()]),
  );
  const rules = rulesOn(byLaws, THE_END);
  const vacancies = rules.vacancies.flatMap((vacancy) => {
    const teamId = vacancy.teamId && nextTeamIds.get(vacancy.teamId);
    return vacancy.teamId && !teamId ? [] : [{ ...vacancy, teamId }];
  });
  const league = {
    id: leagueId,
    name,
    centre: previous.centre,
    notice: null,
    publicNames: previous.publicNames,
    timeZone: previous.timeZone,
    programLocked: previous.programLocked,
    firstWeek: 1,
    amendments: JSON.stringify([{ from: null, rules: { ...rules, vacancies } }]),
    earlierSeasons,
  };
  write.put("League", league);
  for (const { id: old, name: teamName, number, division } of staying)
    write.put("Team", {
      id: nextTeamIds.get(old) as string,
      leagueId,
      name: teamName,
      number,
      division,
      withdrawnFrom: null,
    });

  const contacts = await contactsIn(write, id);
  await saveMembers(
    write,
    members.map((member) => ({
      ...newMemberRow(leagueId, member.bowlerId, member.rosterOrder),
      ...contacts.get(member.bowlerId),
      division: member.division,
      enteringAverage: carriedAverage(member, byLaws),
      assignments: [{ teamId: nextTeamIds.get(currentTeam(member.assignments) ?? "") ?? null, from: null }],
    })),
  );
  const keptAverages = members
    .filter((member) => !hasFinalAverage(member, byLaws))
    .map((member) => {
      const pinfall = pinfallBefore(member, THE_END);
      return { ...member, games: pinfall.games, average: averageOf(pinfall) };
    });
  return { ...viewLeague(league), keptAverages };
}
