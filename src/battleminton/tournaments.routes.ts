import Type from "typebox";
import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../platform/http/paging.ts";
import { STREAM, type Streams } from "../platform/http/streams.ts";
import { Status } from "./battles.schemas.ts";
import { Match, NewTournament, Tournament, TournamentChanges, TournamentStanding } from "./tournaments.schemas.ts";
import {
  createTournament,
  deleteTournament,
  getTournament,
  listMatches,
  listTournaments,
  renameTournament,
  tournamentStandings,
  tournamentToWatch,
} from "./tournaments.ts";

export function tournamentRoutes(api: Api, streams: Streams): void {
  api.write(
    "POST /tournaments",
    {
      id: "createTournament",
      summary: "Draw a tournament",
      access: "referee",
      body: NewTournament,
      status: 201,
      answer: Tournament,
    },
    (write, { body }) => createTournament(write, body),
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

  api.read(
    "GET /tournaments/:id",
    { id: "getTournament", summary: "Get a tournament", access: "public", answer: Tournament },
    (source, { params }) => getTournament(source, params.id),
  );

  api.custom(
    "GET /tournaments/:id/stream",
    { id: "watchTournament", summary: "Watch a tournament", ...STREAM },
    (input) => streams.open(input, tournamentToWatch(input.params.id)),
  );

  api.read(
    "GET /tournaments/:id/matches",
    {
      id: "listMatches",
      summary: "List the bracket's matches",
      access: "public",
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
      query: PAGING,
      answer: listOf(TournamentStanding),
    },
    async (source, { params, query }) =>
      pageOf(
        await source.remember(`tournament standings ${params.id}`, () => tournamentStandings(source, params.id)),
        query,
      ),
  );

  api.write(
    "PATCH /tournaments/:id",
    {
      id: "renameTournament",
      summary: "Rename a tournament",
      access: "referee",
      body: TournamentChanges,
      answer: Tournament,
    },
    (write, { params, body }) => renameTournament(write, params.id, body),
  );

  api.write(
    "DELETE /tournaments/:id",
    { id: "deleteTournament", summary: "Delete a tournament and its battles", access: "admin" },
    (write, { params }) => deleteTournament(write, params.id),
  );
}
