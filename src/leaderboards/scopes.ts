import type { RowScopes, Scope } from "../platform/database/scopes.ts";

export const boardScope = (id: string): Scope => `board:${id}`;

/** That of the board in the path. */
export const boardScopes = ({ params }: { params: { board: string } }): Scope[] => [boardScope(params.board)];

export const BOARD_SCOPES = {
  Board: ({ id }) => [boardScope(id)],
  Score: ({ boardId }) => [boardScope(boardId)],
  RankNode: ({ boardId }) => [boardScope(boardId)],
} satisfies Partial<RowScopes>;
