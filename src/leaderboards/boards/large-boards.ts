// Ranking a large board again, or deleting it, is a task that is stored in parts.
import type { Provider, Row } from "../../platform/database/model.ts";
import type { Write } from "../../platform/database/source.ts";
import { rerankNext } from "../scores/rerank.ts";

export const BOARD_TASK = "board";

const SCORES_PER_PART = 2000;

/** What the request's own write does. On PostgreSQL a long write holds up only its board, which can be read meanwhile. */
export const SCORES_AT_ONCE: Record<Provider, number> = { sqlite: SCORES_PER_PART, postgresql: 200_000 };

/** A run's inputs may take megabytes. */
const DELETED_PER_PART = { Score: SCORES_PER_PART, Run: 200, RankNode: SCORES_PER_PART, Competitor: SCORES_PER_PART };

/** Says whether it is done. */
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
