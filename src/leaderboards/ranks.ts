// Keeps and reads each ranking's rank tree.
import { LRUCache } from "lru-cache";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Counts, countsBelow, leafOf, pathTo, ROOT, withCount } from "./rules/rank-tree.ts";

const MAX_KNOWN_LEAVES = 8000;

export const nodeId = (boardId: string, ranking: string, node: string): string => `${boardId} ${ranking} ${node}`;

/** A cached row is the same object until it changes, so its sums are worked out once. */
const sums = new WeakMap<Row<"RankNode">, Int32Array>();

function sumsOf(node: Row<"RankNode">): Int32Array {
  let below = sums.get(node);
  if (!below) {
    below = countsBelow(JSON.parse(node.counts) as Counts);
    sums.set(node, below);
  }
  return below;
}

async function nodesOnPath(
  source: Source,
  boardId: string,
  ranking: string,
  sortKey: number,
): Promise<{ id: string; digit: number; row: Row<"RankNode"> | undefined }[]> {
  const path = pathTo(sortKey);
  const ids = path.map(({ node }) => nodeId(boardId, ranking, node));
  const rows = await source.getMany("RankNode", ids);
  return path.map(({ digit }, level) => {
    const id = ids[level] as string;
    return { id, digit, row: rows.get(id) };
  });
}

/**
 * For a leaf, the scores ahead of it and within it. Every change to a ranking passes through its root, so this holds
 * for as long as the root is the same row, and most ranks read no other node.
 */
const ahead = new LRUCache<string, { root: Row<"RankNode">; scores: number; within: Int32Array | undefined }>({
  max: MAX_KNOWN_LEAVES,
});

export async function rankOf(source: Source, boardId: string, ranking: string, sortKey: number): Promise<number> {
  const root = await source.get("RankNode", nodeId(boardId, ranking, ROOT));
  if (!root) return 1;
  const { node, digit } = leafOf(sortKey);
  const id = nodeId(boardId, ranking, node);
  let known = ahead.get(id);
  if (known?.root !== root) {
    const [leaf, ...above] = await nodesOnPath(source, boardId, ranking, sortKey);
    const scores = above.reduce((sum, each) => sum + (each.row ? (sumsOf(each.row)[each.digit] as number) : 0), 0);
    known = { root, scores, within: leaf?.row && sumsOf(leaf.row) };
    ahead.set(id, known);
  }
  return 1 + known.scores + (known.within?.[digit] ?? 0);
}

/** Counts a score into a ranking, or with -1 out of it. */
export async function adjustCounts(
  write: Write,
  boardId: string,
  ranking: string,
  sortKey: number,
  change: 1 | -1,
): Promise<void> {
  for (const { id, digit, row } of await nodesOnPath(write, boardId, ranking, sortKey))
    write.put("RankNode", {
      id,
      boardId,
      counts: JSON.stringify(withCount(JSON.parse(row?.counts ?? "{}") as Counts, digit, change)),
    });
}
