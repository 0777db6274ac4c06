// Keeps and reads each ranking's tree of counts.
import { Memo } from "../platform/database/memo.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Branch, type Counts, countsBelow, leafOf, pathTo, withCount } from "./rules/rank-tree.ts";
import { boardScope } from "./scopes.ts";

export const nodeId = (boardId: string, ranking: string, node: string): string => `${boardId} ${ranking} ${node}`;

/** For each digit of a node, how many scores of the whole ranking are ahead of it. */
const AHEAD = new Memo<Int32Array>(8000);

async function countsIn(source: Source, id: string): Promise<Counts> {
  return JSON.parse((await source.get("RankNode", id))?.counts ?? "{}") as Counts;
}

/** Most ranks find their leaf remembered, and read no node at all. */
export async function rankOf(source: Source, boardId: string, ranking: string, sortKey: number): Promise<number> {
  const scopes = [boardScope(boardId)];
  async function aheadOf({ node, digit }: Branch, level: number): Promise<number> {
    const id = nodeId(boardId, ranking, node);
    const ahead = await source.remember(AHEAD, id, scopes, async () => {
      const parent = pathTo(sortKey)[level + 1];
      const [counts, aheadOfNode] = await Promise.all([countsIn(source, id), parent ? aheadOf(parent, level + 1) : 0]);
      return countsBelow(counts).map((within) => aheadOfNode + within);
    });
    return ahead[digit] as number;
  }
  return 1 + (await aheadOf(leafOf(sortKey), 0));
}

/** Counts a score into a ranking, or with -1 out of it. */
export async function adjustCounts(
  write: Write,
  boardId: string,
  ranking: string,
  sortKey: number,
  change: 1 | -1,
): Promise<void> {
  await Promise.all(
    pathTo(sortKey).map(async ({ node, digit }) => {
      const id = nodeId(boardId, ranking, node);
      write.put("RankNode", {
        id,
        boardId,
        counts: JSON.stringify(withCount(await countsIn(write, id), digit, change)),
      });
    }),
  );
}
