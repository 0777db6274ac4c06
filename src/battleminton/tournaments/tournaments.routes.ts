import Type from "typebox";
import { KEYS } from "../../identity/keys.ts";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { keysOf, namedOneOf, oneOf } from "../../platform/http/schemas.ts";
import { CSV, XLSX } from "../../platform/sheets/media-types.ts";
import { download, SHEET_FORMATS } from "../../platform/sheets/write.ts";
import { Status } from "../battles/battles.schemas.ts";
import { drawsTournaments, ownsTournament } from "../guards.ts";
import { BRACKET_MOVED_ON, CONFIRMATION_NEEDED } from "../problems.ts";
import { ownTournament, PLAYERS, tournamentScope } from "../scopes.ts";
import { changeTournament } from "./changing.ts";
import { setDeparture } from "./entrants.ts";
import { EXPORTS } from "./exports.ts";
import { tournamentStateOf } from "./progress.ts";
import { listMatches, listQueue, listStandings } from "./reports.ts";
import {
  ChangedTournament,
  Match,
  MatchFilter,
  NewTournament,
  Tournament,
  TournamentChanges,
  TournamentStanding,
} from "./tournaments.schemas.ts";
import { createTournament, deleteTournament, getTournament, listTournaments } from "./tournaments.ts";

const REPORT = { access: "public", dependsOn: ownTournament } as const;

const CONFIRM = {
  confirm: Type.Optional(
    Type.Boolean({ description: "Needed to stop a battle that is on a court, or to drop a late entrant." }),
  ),
};

const COMINGS_AND_GOINGS = [
  ["withdraw", "withdrawn", "Withdraw a player, who forfeits every match that is left"],
  ["disqualify", "disqualified", "Disqualify a player, who forfeits every match that is left and is placed last"],
  ["reinstate", null, "Take back a withdrawal or a disqualification"],
] as const;

export function tournamentRoutes(api: Api): void {
  api.write(
    "POST /tournaments",
    {
      id: "createTournament",
      summary: "Draw a tournament",
      description:
        "Group winners get the knockout's byes. Three qualifiers from one group meet only from the semi-finals on. With more, none meet in the first round.",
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
    {
      id: "getTournament",
      summary: "Get a tournament",
      access: "public",
      // The version rises with every contact, but a contact is not an edit, so the tag leaves it out.
      tagOf: async (source, { params }) => ({ ...(await getTournament(source, params.id)), version: 0 }),
      answer: Tournament,
    },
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
      summary: "List the draw's matches, or one player's",
      ...REPORT,
      query: MatchFilter.properties,
      answer: listOf(Match),
    },
    async (source, { params, query, restartAsHeavy }) =>
      listMatches(await tournamentStateOf(source, params.id, restartAsHeavy), query),
  );

  api.read(
    "GET /tournaments/:id/queue",
    {
      id: "listQueue",
      summary: "List the matches that wait for a court, next first",
      description: "A match that has begun is first. Then comes the match whose less rested player has waited longest.",
      ...REPORT,
      query: PAGING,
      answer: listOf(Match),
    },
    async (source, { params, query, restartAsHeavy }) =>
      listQueue(await tournamentStateOf(source, params.id, restartAsHeavy), query),
  );

  api.read(
    "GET /tournaments/:id/standings",
    {
      id: "listTournamentStandings",
      summary: "List the players, best first",
      description:
        "Players who are still tied after a tie-break has separated them from others start again at the first tie-break. Those who did not qualify from a group follow by their place in it.",
      ...REPORT,
      query: PAGING,
      answer: listOf(TournamentStanding),
    },
    async (source, { params, query, restartAsHeavy }) =>
      pageOf(listStandings(await tournamentStateOf(source, params.id, restartAsHeavy)), query),
  );

  api.read(
    "GET /tournaments/:id/exports/:report",
    {
      id: "exportTournament",
      summary: "Download the standings or the results as CSV or xlsx",
      ...REPORT,
      heavy: true,
      params: { report: oneOf(keysOf(EXPORTS)) },
      query: { format: Type.Optional(namedOneOf("SheetFormat", SHEET_FORMATS)) },
      produces: [CSV, XLSX],
    },
    async (source, { params: { id, report }, query, setHeader, restartAsHeavy }) =>
      download(
        { setHeader },
        report,
        query.format ?? "csv",
        EXPORTS[report](await tournamentStateOf(source, id, restartAsHeavy)),
      ),
  );

  api.write(
    "PATCH /tournaments/:id",
    {
      id: "changeTournament",
      summary: "Change a tournament's name, players, courts or settings",
      description:
        "Another list of players is drawn again, and refused if a battle that has begun would lose its match. The other settings can be changed until a battle has begun, and the tie-breaks after that too. A new name in the place of an old one in `courts` renames that court, and its keys and addresses go on working. Dropping a player who was entered late, or stopping a battle on a court, needs `confirm=true`.",
      query: { ...CONFIRM, dryRun: Type.Optional(Type.Boolean({ description: "Stores nothing." })) },
      access: "referee",
      guard: ownsTournament,
      scopes: (target) => [PLAYERS, ...ownTournament(target)],
      body: TournamentChanges,
      answer: ChangedTournament,
      problems: [BRACKET_MOVED_ON, CONFIRMATION_NEEDED, "in-use"],
    },
    (write, { params, query, body, restartAsHeavy }) => {
      if (query.dryRun) write.discard();
      return changeTournament(write, params.id, body, { restartAsHeavy, isConfirmed: query.confirm ?? false });
    },
  );

  for (const [verb, kind, summary] of COMINGS_AND_GOINGS)
    api.write(
      `POST /tournaments/:id/players/:playerId/${verb}`,
      {
        id: `${verb}Player`,
        summary,
        access: "referee",
        guard: ownsTournament,
        scopes: ownTournament,
        answer: Tournament,
        query: CONFIRM,
        problems: [BRACKET_MOVED_ON, CONFIRMATION_NEEDED],
      },
      async (write, { params, query, restartAsHeavy }) => {
        await setDeparture(write, params, kind, { restartAsHeavy, refusesToStopBattles: !query.confirm });
        return getTournament(write, params.id);
      },
    );

  api.write(
    "DELETE /tournaments/:id",
    {
      id: "deleteTournament",
      summary: "Delete a tournament and its battles",
      description: "Keys that are limited to it are revoked.",
      access: "referee",
      guard: ownsTournament,
      scopes: (target) => [...ownTournament(target), KEYS],
      heavy: true,
      query: { withScores: Type.Optional(Type.Boolean({ description: "Needed once a battle has begun." })) },
      problems: ["in-use"],
    },
    (write, { params, query }) => deleteTournament(write, params.id, query.withScores ?? false),
  );
}
