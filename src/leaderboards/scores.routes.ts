import Type from "typebox";
import { today } from "../platform/clock.ts";
import type { Api } from "../platform/http/api.ts";
import type { Guard } from "../platform/http/operation.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import { whole } from "../platform/http/schemas.ts";
import { Problem } from "../platform/problem.ts";
import { boardRow } from "./boards.ts";
import { boardScopes } from "./scopes.ts";
import { NewScore, PERIOD, Score, ScoreName } from "./scores.schemas.ts";
import { addScore, getScore, listScores, removeScore, renameScore, scoreRow, scoresAround } from "./scores.ts";

const reportsToBoard: Guard<"POST /:board"> = async (_source, { caller: { boards }, params }) => {
  if (boards && !boards.includes(params.board))
    throw new Problem("forbidden", "Your key is only for other boards. Ask an admin for one that has this board.");
};

export function scoreRoutes(api: Api): void {
  api.write(
    "POST /boards/:board/scores",
    {
      id: "postScore",
      summary: "Report a score from a game that runs elsewhere",
      description: "Without a `playerId`, the name is the player.",
      access: "game",
      guard: reportsToBoard,
      scopes: boardScopes,
      body: NewScore,
      status: 201,
      answer: Score,
    },
    (write, { params, body }) => addScore(write, params.board, body),
  );

  api.read(
    "GET /boards/:board/scores",
    {
      id: "listScores",
      summary: "List scores, best first",
      access: "public",
      dependsOn: boardScopes,
      variesBy: today,
      query: { ...PERIOD, ...PAGING },
      answer: listOf(Score),
    },
    (source, { params, query }) => listScores(source, params.board, query),
  );

  api.resource(
    "GET /boards/:board/scores/:id",
    {
      id: "getScore",
      summary: "Get a score and its rank",
      access: "public",
      tagOf: async (source, { params }) =>
        (await scoreRow(source, await boardRow(source, params.board), params.id)).name,
      query: PERIOD,
      answer: Score,
    },
    (source, { params, query }) => getScore(source, params.board, params.id, query.period),
  );

  api.read(
    "GET /boards/:board/scores/:id/around",
    {
      id: "listScoresAround",
      summary: "List the scores around one",
      access: "public",
      query: { ...PERIOD, reach: Type.Optional(whole(1, 100, "How many on each side. 5 by default.")) },
      answer: listOf(Score),
    },
    (source, { params, query }) => scoresAround(source, params.board, params.id, query.period, query.reach),
  );

  api.write(
    "PATCH /boards/:board/scores/:id",
    {
      id: "renameScore",
      summary: "Change the name on a score",
      access: "admin",
      scopes: boardScopes,
      body: ScoreName,
      answer: Score,
    },
    (write, { params, body }) => renameScore(write, params.board, params.id, body.name),
  );

  api.write(
    "DELETE /boards/:board/scores/:id",
    { id: "removeScore", summary: "Remove a score", access: "admin", scopes: boardScopes },
    (write, { params }) => removeScore(write, params.board, params.id),
  );
}
