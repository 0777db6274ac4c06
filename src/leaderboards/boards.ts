import type { Row } from "../platform/database/model.ts";
import type { Snapshot, Source, Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { found, invalidField, Problem } from "../platform/problem.ts";
import type { Board, BoardChanges, NewBoard } from "./boards.schemas.ts";

export type BoardRow = Row<"Board">;

/** Kept for the boards of rulesets to come. */
const RESERVED_ID = /-(stepped|live)$/;

const viewBoard = ({ id, name, order, keep, verified }: BoardRow): Board =>
  ({ id, name, order, keep, verified }) as Board;

export const boardRow = async (source: Source, id: string): Promise<BoardRow> =>
  found(await source.get("Board", id), "board", id);

export const getBoard = async (source: Source, id: string): Promise<Board> => viewBoard(await boardRow(source, id));

export const listBoards = (source: Snapshot, paging: Paging): Promise<Page<Board>> =>
  pageById(paging, (page) => source.prisma.board.findMany(page), viewBoard);

export async function ensureBoards(write: Write, boards: Board[]): Promise<void> {
  for (const board of boards) if (!(await write.get("Board", board.id))) write.put("Board", { ...board, arrivals: 0 });
}

export async function createBoard(write: Write, { id, name, order = "desc", keep = "all" }: NewBoard): Promise<Board> {
  if (await write.get("Board", id))
    throw new Problem("already-exists", `There is a board with the id "${id}" already. Choose another.`);
  if (RESERVED_ID.test(id)) throw invalidField("id", "must not end in -stepped or -live, which are kept for Invaders");
  const board = { id, name, order, keep, verified: false };
  await ensureBoards(write, [board]);
  return board;
}

export async function renameBoard(write: Write, id: string, changes: BoardChanges): Promise<Board> {
  const board = { ...(await boardRow(write, id)), ...changes };
  write.put("Board", board);
  return viewBoard(board);
}

export async function deleteBoard(write: Write, id: string): Promise<void> {
  const board = await boardRow(write, id);
  if (board.verified)
    throw new Problem("built-in", "Invaders' own boards can't be deleted. Remove single scores instead.");
  write.delete("Board", board);
}
