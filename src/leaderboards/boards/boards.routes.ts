import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { namedOneOf } from "../../platform/http/schemas.ts";
import { thisQuarter } from "../../platform/time-zones.ts";
import { TOO_MANY_SCORES } from "../problems.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";
import { boardScope, boardScopes } from "../scopes.ts";
import { listScores } from "../scores/lists.ts";
import { Board, BoardChanges, LiveBoard, NewBoard } from "./boards.schemas.ts";
import { changeBoard, createBoard, deleteBoard, getBoard, listBoards } from "./boards.ts";

export function boardRoutes(api: Api, scoresAtOnce: number): void {
  api.write(
    "POST /boards",
    {
      id: "createBoard",
      summary: "Create a board for a game that runs elsewhere",
      access: "admin",
      scopes: ({ body }) => [boardScope((body as NewBoard).id)],
      body: NewBoard,
      status: 201,
      answer: Board,
      problems: ["already-exists"],
    },
    (write, { body }) => createBoard(write, body),
  );

  api.read(
    "GET /boards",
    { id: "listBoards", summary: "List boards", access: "public", query: PAGING, answer: listOf(Board) },
    (source, { query }) => listBoards(source, query),
  );

  api.resource(
    "GET /boards/:board",
    {
      id: "getBoard",
      summary: "Get a board",
      access: "public",
      // A new score is not an edit, so the tag leaves it out.
      tagOf: async (source, { params }) => ({ ...(await getBoard(source, params.board)), arrivals: 0, version: 0 }),
      answer: Board,
    },
    (source, { params }) => getBoard(source, params.board),
  );

  api.stream(
    "GET /boards/:board/stream",
    {
      id: "watchBoard",
      summary: "Watch a board",
      query: {
        period: Type.Optional(
          namedOneOf(
            "Period",
            EVERY_PERIOD,
            "`all` by default. When the next one begins, its scores are sent with the same version.",
          ),
        ),
      },
      event: LiveBoard,
    },
    ({ params, query: { period = "all" } }) => ({
      scope: boardScope(params.board),
      view: period,
      variesBy: thisQuarter,
      async state(source) {
        const { items: top, total } = await listScores(source, params.board, { period, limit: 10 });
        return { ...(await getBoard(source, params.board)), total, top };
      },
    }),
  );

  api.write(
    "PATCH /boards/:board",
    {
      id: "changeBoard",
      summary: "Change a board's name or settings",
      description:
        "Changing `order`, `keep`, `timeZone` or `seasons` ranks the past again. A large board's scores answer 503 until that is done.",
      access: "admin",
      scopes: boardScopes,
      heavy: true,
      body: BoardChanges,
      answer: Board,
      problems: ["built-in", "in-use", TOO_MANY_SCORES],
    },
    (write, { params, body }) => changeBoard(write, params.board, body, scoresAtOnce),
  );

  api.write(
    "DELETE /boards/:board",
    {
      id: "deleteBoard",
      summary: "Delete a board and its scores",
      access: "admin",
      scopes: boardScopes,
      heavy: true,
      query: { withScores: Type.Optional(Type.Boolean({ description: "Needed once it has a score." })) },
      problems: ["built-in", "in-use"],
    },
    (write, { params, query }) => deleteBoard(write, params.board, query.withScores ?? false, scoresAtOnce),
  );
}
