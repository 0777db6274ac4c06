// A score's rank is one more than the number of better scores. Counting those would take longer the more there are,
// so each ranking keeps a tree of counts over the digits of its sort keys, and a rank reads at most seven nodes.

export const ORDERS = ["desc", "asc"] as const;

/** Lower is better, whichever way the board runs. */
export const sortKeyOf = (score: number, order: string): number => (order === "asc" ? score : 0 - score);

const BASE = 256;
const LEVELS = 7;

/** How many scores are under each digit of one node. */
export type Counts = Record<number, number>;

export interface Branch {
  node: string;
  digit: number;
}

export const ROOT = "root";

function branchAt(level: number, rest: number): Branch {
  const above = Math.floor(rest / BASE);
  return { node: `${level}:${above}`, digit: rest - above * BASE };
}

export const leafOf = (sortKey: number): Branch => branchAt(1, sortKey);

/** The way from a sort key, which may be any safe integer, up to the root. */
export function pathTo(sortKey: number): Branch[] {
  const path: Branch[] = [];
  let rest = sortKey;
  for (let level = 1; level < LEVELS; level++) {
    path.push(branchAt(level, rest));
    rest = Math.floor(rest / BASE);
  }
  // What is left is from -32 to 31.
  path.push({ node: ROOT, digit: rest + BASE / 2 });
  return path;
}

export function withChanges(counts: Counts, changes: Counts): Counts {
  const sums = { ...counts };
  for (const digit of Object.keys(changes).map(Number)) {
    sums[digit] = (sums[digit] ?? 0) + (changes[digit] as number);
    if (sums[digit] === 0) delete sums[digit];
  }
  return sums;
}

/** For each digit, how many scores are under the lower ones. */
export function countsBelow(counts: Counts): Int32Array {
  const below = new Int32Array(BASE);
  for (let digit = 1; digit < BASE; digit++) below[digit] = (below[digit - 1] as number) + (counts[digit - 1] ?? 0);
  return below;
}
