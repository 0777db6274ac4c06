import { exists, type Snapshot, type Source, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { invalidField, Problem, referenced } from "../../platform/problem.ts";
import { newSecret } from "../../platform/secrets.ts";
import { startTask } from "../../platform/tasks.ts";
import { knownTimeZone, startOfDay } from "../../platform/time-zones.ts";
import { changedStretch, faultInSeasons } from "../rules/periods.ts";
import { boardScope } from "../scopes.ts";
import { rerankSeasons } from "../scores/rerank.ts";
import { type BoardRow, boardRow, changeBoardRow, newBoardRow } from "./boards.rows.ts";
import type { Board, BoardChanges, NewBoard } from "./boards.schemas.ts";
import { seasonsOf } from "./calendar.ts";
import { BOARD_TASK, rerankBoard } from "./large-boards.ts";

/** Ids with these endings are reserved for the boards of Invaders rulesets. */
const RESERVED_ID = /-(stepped|live)$/;
/** These settings can't be changed on an Invaders board. */
const BUILT_IN = ["order", "keep", "format", "minScore", "maxScore", "openToGamers", "salt"] as const;
/** Which scores are listed where follows from these, and from the seasons. */
const RANKED_BY = ["order", "keep", "timeZone"] as const;

const isBuiltIn = ({ verified, gameId }: BoardRow): boolean => verified && !gameId;

const viewBoard = (board: BoardRow): Board =>
  ({ ...board, seasons: seasonsOf(board), dailySeed: board.salt !== null }) as Board;

export const getBoard = async (source: Source, id: string): Promise<Board> => viewBoard(await boardRow(source, id));

export const listBoards = (source: Snapshot, paging: Paging): Promise<Page<Board>> =>
  pageById(
    paging,
    (page) => source.prisma.board.findMany({ ...page, where: { ...page.where, isDeleted: false } }),
    viewBoard,
  );

function withSettings(before: BoardRow, { timeZone, seasons, dailySeed, ...others }: BoardChanges): BoardRow {
  const fault = seasons && faultInSeasons(seasons);
  if (fault) throw invalidField(`seasons[${fault.index}]`, fault.message);
  const board = {
    ...before,
    ...others,
    ...(dailySeed !== undefined && { salt: dailySeed ? (before.salt ?? newSecret()) : null }),
    ...(timeZone && { timeZone: knownTimeZone(timeZone) }),
    ...(seasons && { seasons: JSON.stringify(seasons.map(({ name, from, to }) => ({ name, from, to }))) }),
  };
  if ((board.minScore ?? -Infinity) > (board.maxScore ?? Infinity))
    throw invalidField("maxScore", "must not be less than minScore");
  if (board.salt && !board.verified) throw invalidField("dailySeed", "needs a board with a gameId");
  return board;
}

export async function createBoard(write: Write, { id, name, gameId = null, ...settings }: NewBoard): Promise<Board> {
  const existing = await write.get("Board", id);
  if (existing?.isDeleted)
    throw new Problem("overloaded", `The last board with the id "${id}" is still being deleted. Try again shortly.`);
  if (existing) throw new Problem("already-exists", `There is a board with the id "${id}" already. Choose another.`);
  if (RESERVED_ID.test(id)) throw invalidField("id", "must not end in -stepped or -live, which are kept for Invaders");
  if (gameId) referenced(await write.get("Game", gameId), "game", "gameId");
  const board = withSettings(newBoardRow({ id, name, gameId, verified: gameId !== null }), settings);
  write.put("Board", board);
  return viewBoard(board);
}

/** New bounds hold for new scores only. Any other setting applies to all that were ever reported. */
export async function changeBoard(
  write: Write,
  id: string,
  changes: BoardChanges,
  scoresAtOnce: number,
): Promise<Board> {
  const before = await boardRow(write, id);
  const board = await changeBoardRow(write, id, withSettings(before, changes));
  const isChanged = (setting: keyof BoardRow): boolean => board[setting] !== before[setting];
  if (isBuiltIn(board) && BUILT_IN.some(isChanged))
    throw new Problem("built-in", "Invaders' own boards take only another name, period, time zone or seasons.");
  if (board.salt && isChanged("timeZone") && (await exists(write, "Score", { boardId: id })))
    throw new Problem(
      "in-use",
      "Each day on this board had a seed of its own, so its time zone can't change any more.",
    );

  const stretch = changedStretch(seasonsOf(before), seasonsOf(board));
  const createdAt = stretch && { gte: startOfDay(board, stretch.from), lt: startOfDay(board, stretch.to, 1) };
  const needsReranking =
    RANKED_BY.some(isChanged) ||
    (createdAt && (board.rankedUpTo !== null || !(await rerankSeasons(write, board, createdAt, scoresAtOnce))));
  if (needsReranking) await rerankBoard(write, board, scoresAtOnce);
  return getBoard(write, id);
}

export async function deleteBoard(write: Write, id: string, withScores: boolean, scoresAtOnce: number): Promise<void> {
  const board = await boardRow(write, id);
  if (isBuiltIn(board))
    throw new Problem("built-in", "Invaders' own boards can't be deleted. Remove single scores instead.");
  if (!withScores && (await exists(write, "Score", { boardId: id })))
    throw new Problem("in-use", `${board.name} has scores. To delete them with it, add ?withScores=true.`);
  if (board.arrivals <= scoresAtOnce) return write.delete("Board", board);
  await changeBoardRow(write, id, { isDeleted: true });
  await startTask(write, BOARD_TASK, id, boardScope(id));
}
