import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { ExternalId, Name } from "../../platform/http/schemas.ts";
import { EventId } from "../battles/battles.schemas.ts";
import { renamesPlayer } from "../guards.ts";
import { BATTLEMINTON, PLAYERS, resultsScope } from "../scopes.ts";
import {
  HeadToHead,
  MergedPlayer,
  Merger,
  NewPlayer,
  Player,
  PlayerChanges,
  PlayerProfile,
  Ranking,
  RankingPeriod,
} from "./players.schemas.ts";
import {
  changePlayer,
  createPlayer,
  deletePlayer,
  listPlayers,
  mergePlayers,
  playerRow,
  viewPlayer,
} from "./players.ts";
import { getProfile, listOpponents } from "./profiles.ts";
import { listRankings } from "./ratings.ts";

export function playerRoutes(api: Api): void {
  api.read(
    "GET /players",
    {
      id: "listPlayers",
      summary: "List players, or find one by name or by your own id",
      access: "public",
      query: { ...PAGING, name: Type.Optional(Name), externalId: Type.Optional(ExternalId) },
      answer: listOf(Player),
      problems: ["key-required", "forbidden"],
    },
    (source, { caller, query }) => listPlayers(source, caller, query),
  );

  api.write(
    "POST /players",
    {
      id: "createPlayer",
      summary: "Add a player before their first battle",
      description: "A battle makes its players by itself. This is for giving one an `externalId` beforehand.",
      access: "admin",
      scopes: [PLAYERS],
      body: NewPlayer,
      status: 201,
      answer: Player,
      problems: ["already-exists"],
    },
    (write, { caller, body }) => createPlayer(write, caller, body),
  );

  api.resource(
    "GET /players/:id",
    {
      id: "getPlayer",
      summary: "Get a player's record, accuracy and ratings",
      description: "Accuracy is the share of their contacts that scored.",
      access: "public",
      tagOf: async (source, { caller, params }) => viewPlayer(await playerRow(source, params.id), caller),
      heavy: true,
      answer: PlayerProfile,
    },
    (source, { caller, params }) => getProfile(source, caller, params.id),
  );

  api.read(
    "GET /players/:id/opponents",
    {
      id: "listOpponents",
      summary: "List a player's head-to-head results",
      access: "public",
      heavy: true,
      query: PAGING,
      answer: listOf(HeadToHead),
    },
    (source, { params, query }) => listOpponents(source, params.id, query),
  );

  api.write(
    "PATCH /players/:id",
    {
      id: "changePlayer",
      summary: "Rename a player in every battle, or set their externalId",
      description: "A referee may rename one who is only in battles and tournaments of their own.",
      access: "referee",
      guard: renamesPlayer,
      scopes: [BATTLEMINTON],
      heavy: true,
      body: PlayerChanges,
      answer: Player,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => changePlayer(write, caller, params.id, body),
  );

  api.write(
    "POST /players/:id/merge",
    {
      id: "mergePlayers",
      summary: "Merge another player into this one",
      access: "admin",
      scopes: [BATTLEMINTON],
      heavy: true,
      query: { dryRun: Type.Optional(Type.Boolean({ description: "Only says what would move." })) },
      body: Merger,
      answer: MergedPlayer,
      problems: ["in-use"],
    },
    (write, { caller, params, query, body }) => {
      if (query.dryRun) write.discard();
      return mergePlayers(write, caller, params.id, body.playerId);
    },
  );

  api.write(
    "DELETE /players/:id",
    {
      id: "deletePlayer",
      summary: "Delete a player who has no battles",
      access: "admin",
      scopes: [PLAYERS],
      problems: ["in-use"],
    },
    (write, { params }) => deletePlayer(write, params.id),
  );

  api.read(
    "GET /battleminton/events/:event/rankings",
    {
      id: "listRankings",
      summary: "List an event's players by rating",
      access: "public",
      heavy: true,
      dependsOn: ({ params }) => [resultsScope(params.event), PLAYERS],
      params: { event: EventId },
      query: { ...PAGING, ...RankingPeriod.properties },
      answer: listOf(Ranking),
    },
    (source, { params, query }) => listRankings(source, params.event, query),
  );
}
