import Type from "typebox";
import { KEYS } from "../identity/keys.ts";
import type { Scope } from "../platform/database/scopes.ts";
import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../platform/http/paging.ts";
import { Status } from "./battles.schemas.ts";
import { drawsTournaments, organisesTournament, ownsTournament } from "./guards.ts";
import { PLAYERS, tournamentScope } from "./scopes.ts";
import { Match, NewTournament, Tournament, TournamentChanges, TournamentStanding } from "./tournaments.schemas.ts";
import {
  createTournament,
  deleteTournament,
  getTournament,
  listMatches,
  listTournaments,
  renameTournament,
  tournamentStandings,
} from "./tournaments.ts";

const ownScope = ({ params }: { params: { id: string } }): Scope[] => [tournamentScope(params.id)];

export function tournamentRoutes(api: Api): void {
  api.write(
    "POST /tournaments",
    {
      id: "createTournament",
      summary: "Draw a tournament",
      access: "referee",
      guard: drawsTournaments,
      scopes: [PLAYERS],
      heavy: true,
      body: NewTournament,
      status: 201,
      answer: Tournament,
    },
    (write, { caller, body }) => createTournament(write, caller, body),
  );

  api.read(
    "GET /tournaments",
    {
      id: "listTournaments",
      summary: "List tournaments",
      access: "public",
      query: { ...PAGING, status: Type.Optional(Status) },
      answer: listOf(Tournament),
    },
    (source, { query }) => listTournaments(source, query),
  );

  api.resource(
    "GET /tournaments/:id",
    { id: "getTournament", summary: "Get a tournament", access: "public", answer: Tournament },
    (source, { params }) => getTournament(source, params.id),
  );

  api.stream(
    "GET /tournaments/:id/stream",
    { id: "watchTournament", summary: "Watch a tournament", event: Tournament },
    ({ params }) => ({ scope: tournamentScope(params.id), state: (source) => getTournament(source, params.id) }),
  );

  api.read(
    "GET /tournaments/:id/matches",
    {
      id: "listMatches",
      summary: "List the bracket's matches",
      access: "public",
      dependsOn: ownScope,
      query: PAGING,
      answer: listOf(Match),
    },
    (source, { params, query }) => listMatches(source, params.id, query),
  );

  api.read(
    "GET /tournaments/:id/standings",
    {
      id: "listTournamentStandings",
      summary: "List the players, best first",
      access: "public",
      heavy: true,
      dependsOn: ownScope,
      query: PAGING,
      answer: listOf(TournamentStanding),
    },
    async (source, { params, query }) => pageOf(await tournamentStandings(source, params.id), query),
  );

  api.write(
    "PATCH /tournaments/:id",
    {
      id: "renameTournament",
      summary: "Rename a tournament",
      access: "referee",
      guard: organisesTournament,
      scopes: ownScope,
      body: TournamentChanges,
      answer: Tournament,
    },
    (write, { params, body }) => renameTournament(write, params.id, body),
  );

  api.write(
    "DELETE /tournaments/:id",
    {
      id: "deleteTournament",
      summary: "Delete a tournament and its battles",
      description: "Keys that are limited to it are revoked.",
      access: "referee",
      guard: ownsTournament,
      scopes: (target) => [...ownScope(target), KEYS],
      heavy: true,
    },
    (write, { params }) => deleteTournament(write, params.id),
  );
}
