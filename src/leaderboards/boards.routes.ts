import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import { Board, BoardChanges, NewBoard } from "./boards.schemas.ts";
import { createBoard, deleteBoard, getBoard, listBoards, renameBoard } from "./boards.ts";
import { boardScope, boardScopes } from "./scopes.ts";

export function boardRoutes(api: Api): void {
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
    { id: "getBoard", summary: "Get a board", access: "public", answer: Board },
    (source, { params }) => getBoard(source, params.board),
  );

  api.write(
    "PATCH /boards/:board",
    {
      id: "renameBoard",
      summary: "Rename a board",
      access: "admin",
      scopes: boardScopes,
      body: BoardChanges,
      answer: Board,
    },
    (write, { params, body }) => renameBoard(write, params.board, body),
  );

  api.write(
    "DELETE /boards/:board",
    {
      id: "deleteBoard",
      summary: "Delete a board and its scores",
      access: "admin",
      scopes: boardScopes,
      heavy: true,
      problems: ["built-in"],
    },
    (write, { params }) => deleteBoard(write, params.board),
  );
}
