import Type from "typebox";
import { KEYS } from "../../identity/keys.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import type { BowlingApi } from "../change/api.ts";
import { EDIT } from "../change/api.ts";
import { FROM } from "../change/changes.schemas.ts";
import { ownsLeague } from "../guards.ts";
import { leagueRow, viewLeague } from "../store/leagues.ts";
import { BOWLING, leagueScope } from "../store/scopes.ts";
import {
  ChangedLeague,
  League,
  LeagueChanges,
  LeagueVersion,
  NewLeague,
  NextSeason,
  StartedSeason,
} from "./leagues.schemas.ts";
import { changeLeague, createLeague, deleteLeague, leagueVersion, listLeagues } from "./leagues.ts";
import { startNextSeason } from "./next-season.ts";

export function leagueRoutes(api: BowlingApi): void {
  api.write(
    "POST /leagues",
    {
      id: "createLeague",
      summary: "Create a league",
      access: "manager",
      body: NewLeague,
      status: 201,
      answer: League,
    },
    (write, { caller, body }) => createLeague(write, caller, body),
  );

  api.read(
    "GET /leagues",
    { id: "listLeagues", summary: "List leagues", access: "public", query: PAGING, answer: listOf(League) },
    (source, { query }) => listLeagues(source, query),
  );

  api.resource(
    "GET /leagues/:id",
    { id: "getLeague", summary: "Get a league", access: "public", answer: League },
    async (source, { params }) => viewLeague(await leagueRow(source, params.id)),
  );

  api.read(
    "GET /leagues/:id/version",
    { id: "getLeagueVersion", summary: "Tell whether a league has changed", access: "public", answer: LeagueVersion },
    (source, { params }) => leagueVersion(source, params.id),
  );

  api.stream(
    "GET /leagues/:id/stream",
    { id: "watchLeague", summary: "Hear when a league changes", event: LeagueVersion },
    ({ params }) => ({ scope: leagueScope(params.id), state: (source) => leagueVersion(source, params.id) }),
  );

  api.write(
    "PATCH /leagues/:id",
    {
      id: "changeLeague",
      summary: "Change a league's rules",
      description:
        "The body is a JSON Merge Patch. Weeks before `from` keep their rules. Without `from`, a change that would move a bowled match or an award is refused. A later dated change of the same field still takes over on its date, unless `from` is `start`. A criterion of `ownProgramId` that has a code of the main program is left out.",
      ...EDIT,
      guard: ownsLeague,
      query: { from: FROM },
      body: LeagueChanges,
      answer: ChangedLeague,
    },
    (write, { caller, params, query, body }) => changeLeague(write, caller, params.id, body, query.from),
  );

  api.write(
    "DELETE /leagues/:id",
    {
      id: "deleteLeague",
      summary: "Delete a season of a league",
      description: "With its last season, the league's keys are revoked.",
      access: "manager",
      guard: null,
      scopes: [BOWLING, KEYS],
      heavy: true,
      query: { withScores: Type.Optional(Type.Boolean()), withLedger: Type.Optional(Type.Boolean()) },
      problems: ["in-use"],
    },
    (write, { params, query }) => deleteLeague(write, params.id, query),
  );

  api.write(
    "POST /leagues/:id/next-season",
    {
      id: "startNextSeason",
      summary: "Start next season from this one",
      description: "The league's keys and programs go on into it.",
      ...EDIT,
      guard: ownsLeague,
      body: NextSeason,
      problems: ["already-exists"],
      status: 201,
      answer: StartedSeason,
    },
    (write, { params, body }) => startNextSeason(write, params.id, body.name),
  );
}
