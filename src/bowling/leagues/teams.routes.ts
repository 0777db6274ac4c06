import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { SchedulePlan, Team, TeamName, Week } from "./leagues.schemas.ts";
import {
  createTeam,
  deleteSchedule,
  deleteTeam,
  getTeam,
  putSchedule,
  renameTeam,
  scheduleOf,
  teamsOf,
} from "./teams.ts";

export function teamRoutes(api: Api): void {
  api.write(
    "POST /leagues/:id/teams",
    {
      id: "createTeam",
      summary: "Add a team",
      access: "secretary",
      body: TeamName,
      status: 201,
      answer: Team,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => createTeam(write, caller, params.id, body.name),
  );

  api.read(
    "GET /leagues/:id/teams",
    { id: "listTeams", summary: "List a league's teams", access: "public", query: PAGING, answer: listOf(Team) },
    async (source, { params, query }) => pageOf(await teamsOf(source, params.id), query),
  );

  api.read(
    "GET /teams/:id",
    { id: "getTeam", summary: "Get a team", access: "public", answer: Team },
    (source, { params }) => getTeam(source, params.id),
  );

  api.write(
    "PATCH /teams/:id",
    {
      id: "renameTeam",
      summary: "Rename a team",
      access: "secretary",
      body: TeamName,
      answer: Team,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => renameTeam(write, caller, params.id, body.name),
  );

  api.write(
    "DELETE /teams/:id",
    { id: "deleteTeam", summary: "Delete a team, keeping its bowlers", access: "secretary", problems: ["in-use"] },
    (write, { caller, params }) => deleteTeam(write, caller, params.id),
  );

  api.write(
    "PUT /leagues/:id/schedule",
    {
      id: "drawSchedule",
      summary: "Draw a round-robin schedule",
      access: "secretary",
      body: SchedulePlan,
      answer: listOf(Week),
      problems: ["too-few-teams"],
    },
    async (write, { caller, params, body }) => ({
      items: await putSchedule(write, caller, params.id, body),
      nextCursor: null,
    }),
  );

  api.read(
    "GET /leagues/:id/schedule",
    { id: "listWeeks", summary: "List the schedule's weeks", access: "public", query: PAGING, answer: listOf(Week) },
    async (source, { params, query }) => pageOf(await scheduleOf(source, params.id), query),
  );

  api.write(
    "DELETE /leagues/:id/schedule",
    { id: "deleteSchedule", summary: "Delete the schedule", access: "secretary" },
    (write, { caller, params }) => deleteSchedule(write, caller, params.id),
  );
}
