import { type Audit, differences } from "../platform/audit.ts";
import { byId } from "../platform/collections.ts";
import { changeBoardRow } from "./boards/boards.rows.ts";
import { boardScope } from "./scopes.ts";
import { countChanges } from "./scores/ranks.ts";
import { deriveScores } from "./scores/rerank.ts";

const boards: Audit<"Board"> = {
  table: "Board",
  scopes: ({ id }) => [boardScope(id)],
  async repair(write, board) {
    if (board.isDeleted || board.rankedUpTo !== null) return [];
    const boardId = board.id;
    const found: string[] = [];
    const stored = byId(await write.find("Score", { where: { boardId } }));
    const scores = await deriveScores(write, board, [...stored.values()]);
    for (const derived of scores) {
      const row = stored.get(derived.id);
      stored.delete(derived.id);
      const wrong = row ? differences(`Score ${row.id}`, row, derived) : [`Total ${derived.id} is missing`];
      if (wrong.length > 0) write.put("Score", derived);
      found.push(...wrong);
    }
    for (const total of stored.values()) {
      write.delete("Score", total);
      found.push(`Total ${total.id} follows from no report`);
    }

    const trees = countChanges(boardId, [], scores);
    const nodes = byId(await write.find("RankNode", { where: { boardId } }));
    const rightNodes = [...new Set([...nodes.keys(), ...trees.keys()])].map((id) => ({
      id,
      boardId,
      counts: JSON.stringify(trees.get(id) ?? {}),
    }));
    const wrongNodes = rightNodes.filter(({ id, counts }) => counts !== (nodes.get(id)?.counts ?? "{}"));
    for (const node of wrongNodes) write.put("RankNode", node);
    if (wrongNodes.length > 0)
      found.push(`Board ${boardId}: ${wrongNodes.length} of the counts behind its ranks are wrong`);
    if (found.length > 0) await changeBoardRow(write, boardId);
    return found;
  },
};

export const BOARD_AUDITS = [boards];
