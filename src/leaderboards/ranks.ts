// Keeps and reads each table's rank tree.
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Counts, countsBelow, pathTo, withCount } from "./rules/rank-tree.ts";

export const nodeId = (boardId: string, table: string, node: string): string => `${boardId} ${table} ${node}`;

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
  table: string,
  sortKey: number,
): Promise<{ id: string; digit: number; row: Row<"RankNode"> | undefined }[]> {
  const path = pathTo(sortKey);
  const ids = path.map(({ node }) => nodeId(boardId, table, node));
  const rows = await source.getMany("RankNode", ids);
  return path.map(({ digit }, level) => {
    const id = ids[level] as string;
    return { id, digit, row: rows.get(id) };
  });
}

export const rankOf = async (source: Source, boardId: string, table: string, sortKey: number): Promise<number> =>
  (await nodesOnPath(source, boardId, table, sortKey)).reduce(
    (rank, { row, digit }) => rank + (row ? (sumsOf(row)[digit] as number) : 0),
    1,
  );

/** Counts a score into a table, or with -1 out of it. */
export async function count(
  write: Write,
  boardId: string,
  table: string,
  sortKey: number,
  change: 1 | -1,
): Promise<void> {
  for (const { id, digit, row } of await nodesOnPath(write, boardId, table, sortKey))
    write.put("RankNode", {
      id,
      boardId,
      counts: JSON.stringify(withCount(JSON.parse(row?.counts ?? "{}") as Counts, digit, change)),
    });
}
