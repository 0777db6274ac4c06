// Ranking a large board again, or deleting it, is a task that is stored in parts.

import type { Provider, Row } from "../../platform/database/model.ts";
import type { Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { startTask } from "../../platform/tasks.ts";
import { TOO_MANY_SCORES } from "../problems.ts";
import { boardScope } from "../scopes.ts";
import { rerankNext } from "../scores/rerank.ts";

export const BOARD_TASK = "board";

const SCORES_PER_PART = 2000;

/**
 * How many scores the request itself ranks. On PostgreSQL a long write holds up only its own board, which can still be
 * read.
 */
export const SCORES_AT_ONCE: Record<Provider, number> = { sqlite: SCORES_PER_PART, postgresql: 200_000 };

/** A board shows no ranks while it is ranked again, so that must end within minutes. */
const MAX_RERANKED = 500_000;

/** Ranks the board again by its present settings: at once if it can, and else as a task. */
export async function rerankBoard(write: Write, { id, arrivals }: Row<"Board">, scoresAtOnce: number): Promise<void> {
  if (arrivals > MAX_RERANKED)
    throw new Problem(
      TOO_MANY_SCORES,
      `This would rank over ${MAX_RERANKED.toLocaleString("en")} scores again, which is the limit. Start a new board or a later season.`,
    );
  if (!(await rerankNext(write, id, 0, scoresAtOnce))) await startTask(write, BOARD_TASK, id, boardScope(id));
}

/** A run's inputs may take megabytes. */
const DELETED_PER_PART = { Score: SCORES_PER_PART, Run: 200, RankNode: SCORES_PER_PART, Competitor: SCORES_PER_PART };

/** Returns whether the task is done. */
export async function continueBoardTask(write: Write, boardId: string): Promise<boolean> {
  const board = await write.get("Board", boardId);
  if (!board) return true;
  if (!board.isDeleted)
    return board.rankedUpTo === null || rerankNext(write, boardId, board.rankedUpTo, SCORES_PER_PART);
  for (const [name, take] of Object.entries(DELETED_PER_PART)) {
    const table = name as keyof typeof DELETED_PER_PART;
    const rows = await write.find(table, { where: { boardId }, take });
    for (const row of rows) write.delete(table, row as Row<typeof table>);
    if (rows.length > 0) return false;
  }
  write.delete("Board", board);
  return true;
}
