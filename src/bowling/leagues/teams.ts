import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { leagueRow } from "../access.ts";
import { TOO_FEW_TEAMS } from "../problems.ts";
import { drawSchedule, type Week } from "../rules/season/schedule.ts";
import type { SchedulePlan, Team } from "./leagues.schemas.ts";
import { assignmentsOf } from "./members.ts";

export const MAX_TEAMS = 200;

export async function teamsOf(source: Source, leagueId: string): Promise<Team[]> {
  await leagueRow(source, leagueId);
  return source.find("Team", { where: { leagueId }, orderBy: { id: "asc" } });
}

export const getTeam = async (source: Source, id: string): Promise<Team> =>
  found(await source.get("Team", id), "team", id);

async function saveTeam(write: Write, team: Team): Promise<Team> {
  const others = (await teamsOf(write, team.leagueId)).filter(({ id }) => id !== team.id);
  if (others.length >= MAX_TEAMS)
    throw invalidField("name", `would be one team too many: a league has at most ${MAX_TEAMS}`);
  if (others.some(({ name }) => nameKey(name) === nameKey(team.name)))
    throw new Problem("already-exists", `The league already has a team called ${team.name}. Choose another name.`);
  write.put("Team", team);
  return team;
}

export const createTeam = (write: Write, leagueId: string, name: string): Promise<Team> =>
  saveTeam(write, { id: newId(), leagueId, name });

export const renameTeam = async (write: Write, id: string, name: string): Promise<Team> =>
  saveTeam(write, { ...(await getTeam(write, id)), name });

export async function deleteTeam(write: Write, id: string): Promise<void> {
  const team = await getTeam(write, id);
  const { leagueId, name } = team;
  const scheduled = (await scheduleOf(write, leagueId)).some(
    (week) => week.byeTeamId === id || week.pairings.some(({ teamIds }) => teamIds.includes(id)),
  );
  if (scheduled)
    throw new Problem("in-use", `${name} is on the schedule. Delete the schedule first, then draw it again.`);
  for (const member of await write.find("Member", { where: { leagueId } })) {
    write.put("Member", {
      ...member,
      spells: JSON.stringify(
        assignmentsOf(member).map((assignment) =>
          assignment.teamId === id ? { ...assignment, teamId: null } : assignment,
        ),
      ),
    });
  }
  for (const series of await write.find("Series", { where: { leagueId, teamId: id } }))
    write.put("Series", { ...series, teamId: null });
  write.delete("Team", team);
}

export async function scheduleOf(source: Source, leagueId: string): Promise<Week[]> {
  await leagueRow(source, leagueId);
  return JSON.parse((await source.get("Schedule", leagueId))?.weeks ?? "[]") as Week[];
}

export async function putSchedule(write: Write, leagueId: string, plan: SchedulePlan): Promise<Week[]> {
  const teams = await teamsOf(write, leagueId);
  if (teams.length < 2) throw new Problem(TOO_FEW_TEAMS, "A schedule needs at least two teams. Add the teams first.");
  const weeks = drawSchedule(
    teams.map(({ id }) => id),
    { firstLane: 1, skipDates: [], ...plan },
  );
  if (weeks.some(({ date }) => date >= "2200"))
    throw invalidField("startDate", "makes the season run past the year 2199");
  write.put("Schedule", { ...(await write.get("Schedule", leagueId)), id: leagueId, weeks: JSON.stringify(weeks) });
  return weeks;
}

export async function deleteSchedule(write: Write, leagueId: string): Promise<void> {
  const schedule = await write.get("Schedule", leagueId);
  if (schedule) write.delete("Schedule", schedule);
}
