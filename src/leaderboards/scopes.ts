import type { RowScopes, Scope } from "../platform/database/scopes.ts";

/** Covers every board. Any change to a gamer's name or ban locks it, so a report to one board can rely on both. */
export const BOARDS: Scope = "boards";
export const GAMERS: Scope = "gamers";

export const boardScope = (id: string): Scope => `${BOARDS}/${id}`;

/** The scope of the board in the path. */
export const boardScopes = ({ params }: { params: { board: string } }): Scope[] => [boardScope(params.board)];

export const BOARD_SCOPES = {
  Board: ({ id }) => [boardScope(id)],
  Score: ({ boardId }) => [boardScope(boardId)],
  Competitor: ({ boardId }) => [boardScope(boardId)],
  RankNode: ({ boardId }) => [boardScope(boardId)],
  Gamer: () => [GAMERS],
} satisfies Partial<RowScopes>;
