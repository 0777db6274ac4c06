import { LRUCache } from "lru-cache";
import { type Audit, differences } from "../platform/audit.ts";
import { byId } from "../platform/collections.ts";
import { sql } from "../platform/database/model.ts";
import { keysOf } from "../platform/http/schemas.ts";
import { nodeId } from "./ranks.ts";
import { PERIODS, type Period } from "./rules/periods.ts";
import { type Counts, pathTo, sortKeyOf } from "./rules/rank-tree.ts";
import type { ScoreRow } from "./scores.ts";

const SCORES_BETWEEN_QUERIES = 20_000;

/** The rankings that a day's scores stand in. */
const rankingsOn = new LRUCache<string, { period: Period; ranking: string }[]>({
  max: 1000,
  memoMethod: (date) => keysOf(PERIODS).map((period) => ({ period, ranking: PERIODS[period](Date.parse(date)).name })),
});

const boards: Audit = {
  subjects: ({ prisma }) => prisma.board.findMany({ select: { id: true } }),
  async repair(write, boardId) {
    const board = await write.get("Board", boardId);
    if (!board) return [];
    const found: string[] = [];
    const trees = new Map<string, Counts>();
    const listedPlayers = new Set<string>();
    const scores = await write.query<ScoreRow>(
      sql`SELECT * FROM "Score" WHERE "boardId" = ${boardId} ORDER BY "score" * ${sortKeyOf(1, board.order)}, "arrival"`,
    );

    for (const [index, stored] of scores.entries()) {
      // PostgreSQL takes a writer that is silent for half a minute for a frozen one, and cuts it off.
      if (index % SCORES_BETWEEN_QUERIES === 0) await write.query(sql`SELECT 1`);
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

    const nodes = byId(await write.prisma.rankNode.findMany({ where: { boardId } }));
    const rightNodes = [...new Set([...nodes.keys(), ...trees.keys()])].map((id) => ({
      id,
      boardId,
      counts: JSON.stringify(trees.get(id) ?? {}),
    }));
    const wrongCount = rightNodes.filter(({ id, counts }) => counts !== (nodes.get(id)?.counts ?? "{}")).length;
    if (wrongCount === 0) return found;
    // All of them, since it is by a new root that `rankOf` knows of a change.
    for (const node of rightNodes) write.put("RankNode", node);
    return [...found, `Board ${boardId}: ${wrongCount} of the counts behind its ranks are wrong`];
  },
};

export const BOARD_AUDITS = [boards];
