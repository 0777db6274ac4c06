import type { Write } from "../../platform/database/source.ts";
import { nameKey } from "../../platform/names.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { MAX_TEAMS } from "../rules/season/schedule.ts";
import { isInUse, remove } from "../store/references.ts";
import { newTeamRow, teamRow, teamsOf } from "../store/teams.ts";
import type { NewTeam, Team, TeamChanges } from "./teams.schemas.ts";

/** Only what is given is checked, since two bowlers of a singles league may have one name. */
function refuseTwin(others: Team[], { name, number }: TeamChanges): void {
  if (name && others.some((other) => nameKey(other.name) === nameKey(name)))
    throw new Problem("already-exists", `The league already has a team called ${name}. Choose another name.`);
  const holder = others.find((other) => other.number === number);
  if (holder) throw new Problem("already-exists", `${holder.name} is team ${number} already. Choose another number.`);
}

export async function createTeam(write: Write, leagueId: string, given: NewTeam): Promise<Team> {
  const others = await teamsOf(write, leagueId);
  if (others.length >= MAX_TEAMS)
    throw invalidField("name", `would be one team too many: a league has at most ${MAX_TEAMS}`);
  refuseTwin(others, given);
  const team = { ...newTeamRow(leagueId, given.name, others), ...given };
  write.put("Team", team);
  return team;
}

export async function changeTeam(write: Write, id: string, changes: TeamChanges): Promise<Team> {
  const team = { ...(await teamRow(write, id)), ...changes };
  refuseTwin(
    (await teamsOf(write, team.leagueId)).filter((other) => other.id !== id),
    changes,
  );
  write.put("Team", team);
  return team;
}

export async function deleteTeam(write: Write, id: string): Promise<void> {
  const team = await teamRow(write, id);
  if (await isInUse(write, "Team", team))
    throw new Problem(
      "in-use",
      `${team.name} is on the schedule or in the ledger. Withdraw it from a date instead, which keeps its matches.`,
    );
  await remove(write, "Team", team);
}
