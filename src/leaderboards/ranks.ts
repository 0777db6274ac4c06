// Keeps and reads each table's rank tree.
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Counts, countsBelow, pathTo, withCount } from "./rules/rank-tree.ts";

export const nodeId = (boardId: string, table: string, node: string): string => `${boardId} ${table} ${node}`;

const storedPath = (boardId: string, table: string, sortKey: number): { id: string; digit: number }[] =>
  pathTo(sortKey).map(({ node, digit }) => ({ id: nodeId(boardId, table, node), digit }));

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

export async function ranksOf(source: Source, boardId: string, table: string, sortKeys: number[]): Promise<number[]> {
  const paths = sortKeys.map((sortKey) => storedPath(boardId, table, sortKey));
  const nodes = await source.getMany(
    "RankNode",
    paths.flat().map(({ id }) => id),
  );
  return paths.map((path) =>
    path.reduce((rank, { id, digit }) => {
      const node = nodes.get(id);
      return rank + (node ? (sumsOf(node)[digit] as number) : 0);
    }, 1),
  );
}

/** Counts a score into a table, or with -1 out of it. */
export async function count(
  write: Write,
  boardId: string,
  table: string,
  sortKey: number,
  change: 1 | -1,
): Promise<void> {
  const path = storedPath(boardId, table, sortKey);
  const nodes = await write.getMany(
    "RankNode",
    path.map(({ id }) => id),
  );
  for (const { id, digit } of path)
    write.put("RankNode", {
      id,
      boardId,
      counts: JSON.stringify(withCount(JSON.parse(nodes.get(id)?.counts ?? "{}") as Counts, digit, change)),
    });
}
