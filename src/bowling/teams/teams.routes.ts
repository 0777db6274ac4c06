import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import type { BowlingApi } from "../change/api.ts";
import { DELETION, deletionAnswer, EDIT } from "../change/api.ts";
import { ownsLeague, ownsTeam } from "../guards.ts";
import { teamsFor } from "../privacy.ts";
import { teamRow, teamsOf } from "../store/teams.ts";
import { ChangedTeam, NewTeam, Team, TeamChanges } from "./teams.schemas.ts";
import { changeTeam, createTeam, deleteTeam } from "./teams.ts";

export function teamRoutes(api: BowlingApi): void {
  api.write(
    "POST /leagues/:id/teams",
    {
      id: "createTeam",
      summary: "Add a team",
      access: "secretary",
      guard: ownsLeague,
      body: NewTeam,
      status: 201,
      answer: Team,
      problems: ["already-exists"],
    },
    (write, { params, body }) => createTeam(write, params.id, body),
  );

  api.read(
    "GET /leagues/:id/teams",
    {
      id: "listTeams",
      summary: "List a league's teams by number",
      access: "public",
      query: PAGING,
      answer: listOf(Team),
    },
    async (source, { caller, params, query }) =>
      pageOf(await teamsFor(source, caller, await teamsOf(source, params.id)), query),
  );

  api.resource(
    "GET /teams/:id",
    { id: "getTeam", summary: "Get a team", access: "public", answer: Team },
    async (source, { caller, params }) =>
      (await teamsFor(source, caller, [await teamRow(source, params.id)]))[0] as Team,
  );

  api.write(
    "PATCH /teams/:id",
    {
      id: "changeTeam",
      summary: "Rename, renumber or withdraw a team",
      description: "From `withdrawnFrom` on, its opponents have a bye.",
      ...EDIT,
      guard: ownsTeam,
      body: TeamChanges,
      answer: ChangedTeam,
      problems: ["already-exists"],
    },
    (write, { params, body }) => changeTeam(write, params.id, body),
  );

  api.write(
    "DELETE /teams/:id",
    {
      id: "deleteTeam",
      summary: "Delete a team, keeping its bowlers",
      ...DELETION,
      guard: ownsTeam,
      problems: ["in-use"],
    },
    (write, { params, query }) => deleteTeam(write, params.id).then(() => deletionAnswer(query)),
  );
}
