import { LRUCache } from "lru-cache";
import { type Audit, differences } from "../platform/audit.ts";
import { byId } from "../platform/collections.ts";
import { keysOf } from "../platform/http/schemas.ts";
import { nodeId } from "./ranks.ts";
import { PERIODS, type Period } from "./rules/periods.ts";
import { type Counts, pathTo, sortKeyOf } from "./rules/rank-tree.ts";
import { boardScope } from "./scopes.ts";

/** The rankings that a day's scores stand in. */
const rankingsOn = new LRUCache<string, { period: Period; ranking: string }[]>({
  max: 1000,
  memoMethod: (date) => keysOf(PERIODS).map((period) => ({ period, ranking: PERIODS[period](Date.parse(date)).name })),
});

const boards: Audit<"Board"> = {
  table: "Board",
  scopes: ({ id }) => [boardScope(id)],
  async repair(write, board) {
    const boardId = board.id;
    const found: string[] = [];
    const trees = new Map<string, Counts>();
    const listedPlayers = new Set<string>();
    const scores = await write.find("Score", {
      where: { boardId },
      orderBy: { score: board.order as "asc" | "desc", arrival: "asc" },
    });

    for (const stored of scores) {
      const derived = { ...stored, sortKey: sortKeyOf(stored.score, board.order) };
      const path = pathTo(derived.sortKey);
      for (const { period, ranking } of rankingsOn.memo(stored.createdAt.slice(0, 10))) {
        const player = `${ranking} ${stored.playerKey}`;
        derived[period] = listedPlayers.has(player) ? null : ranking;
        if (board.keep === "best") listedPlayers.add(player);
        for (const { node, digit } of derived[period] ? path : []) {
          const id = nodeId(boardId, ranking, node);
          const counts = trees.get(id) ?? {};
          counts[digit] = (counts[digit] ?? 0) + 1;
          trees.set(id, counts);
        }
      }
      const wrong = differences(`Score ${stored.id}`, stored, derived);
      if (wrong.length > 0) write.put("Score", derived);
      found.push(...wrong);
    }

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
    return found;
  },
};

export const BOARD_AUDITS = [boards];
