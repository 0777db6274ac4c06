// Keeps and reads each ranking's tree of counts.
import { Memo } from "../../platform/database/memo.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";
import type { Entry } from "../rules/placings.ts";
import { type Branch, type Counts, countsBelow, leafOf, pathTo, ROOT, withChanges } from "../rules/rank-tree.ts";
import { boardScope } from "../scopes.ts";

const nodeId = (boardId: string, ranking: string, node: string): string => `${boardId} ${ranking} ${node}`;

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

export const totalOf = async (source: Source, boardId: string, ranking: string): Promise<number> =>
  Object.values(await countsIn(source, nodeId(boardId, ranking, ROOT))).reduce((sum, count) => sum + count, 0);

/** By how much each node's counts change when the entries `added` take the place of those `removed`. */
export function countChanges(boardId: string, removed: Entry[], added: Entry[]): Map<string, Counts> {
  const nodes = new Map<string, Counts>();
  function count(entry: Entry, change: number): void {
    const path = pathTo(entry.sortKey);
    for (const period of EVERY_PERIOD) {
      const ranking = entry[period];
      if (!ranking) continue;
      for (const { node, digit } of path) {
        const id = nodeId(boardId, ranking, node);
        const counts = nodes.get(id) ?? {};
        counts[digit] = (counts[digit] ?? 0) + change;
        nodes.set(id, counts);
      }
    }
  }
  for (const entry of removed) count(entry, -1);
  for (const entry of added) count(entry, 1);
  return nodes;
}

export async function recount(write: Write, boardId: string, removed: Entry[], added: Entry[]): Promise<void> {
  await Promise.all(
    [...countChanges(boardId, removed, added)]
      .filter(([, changes]) => Object.values(changes).some(Boolean))
      .map(async ([id, changes]) =>
        write.put("RankNode", { id, boardId, counts: JSON.stringify(withChanges(await countsIn(write, id), changes)) }),
      ),
  );
}
