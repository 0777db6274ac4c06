import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { ownsLeague, ownsTeam } from "../guards.ts";
import { TOO_FEW_TEAMS } from "../problems.ts";
import { BOWLING } from "../scopes.ts";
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
      guard: ownsLeague,
      scopes: [BOWLING],
      body: TeamName,
      status: 201,
      answer: Team,
      problems: ["already-exists"],
    },
    (write, { params, body }) => createTeam(write, params.id, body.name),
  );

  api.read(
    "GET /leagues/:id/teams",
    { id: "listTeams", summary: "List a league's teams", access: "public", query: PAGING, answer: listOf(Team) },
    async (source, { params, query }) => pageOf(await teamsOf(source, params.id), query),
  );

  api.resource(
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
      guard: ownsTeam,
      scopes: [BOWLING],
      body: TeamName,
      answer: Team,
      problems: ["already-exists"],
    },
    (write, { params, body }) => renameTeam(write, params.id, body.name),
  );

  api.write(
    "DELETE /teams/:id",
    {
      id: "deleteTeam",
      summary: "Delete a team, keeping its bowlers",
      access: "secretary",
      guard: ownsTeam,
      scopes: [BOWLING],
      heavy: true,
      problems: ["in-use"],
    },
    (write, { params }) => deleteTeam(write, params.id),
  );

  api.resource(
    "GET /leagues/:id/schedule",
    {
      id: "listWeeks",
      summary: "List the schedule's weeks",
      access: "public",
      tagOf: (source, { params }) => scheduleOf(source, params.id),
      query: PAGING,
      answer: listOf(Week),
    },
    async (source, { params, query }) => pageOf(await scheduleOf(source, params.id), query),
  );

  api.write(
    "PUT /leagues/:id/schedule",
    {
      id: "drawSchedule",
      summary: "Draw a round-robin schedule",
      access: "secretary",
      guard: ownsLeague,
      scopes: [BOWLING],
      heavy: true,
      body: SchedulePlan,
      answer: listOf(Week),
      problems: [TOO_FEW_TEAMS],
    },
    async (write, { params, body }) => ({
      items: await putSchedule(write, params.id, body),
      nextCursor: null,
    }),
  );

  api.write(
    "DELETE /leagues/:id/schedule",
    { id: "deleteSchedule", summary: "Delete the schedule", access: "secretary", guard: ownsLeague, scopes: [BOWLING] },
    (write, { params }) => deleteSchedule(write, params.id),
  );
}
