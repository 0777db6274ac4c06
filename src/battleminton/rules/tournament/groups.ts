import { type Draw, type Feed, oneTo, type Section, type Seed } from "./draw.ts";
import { bracketSize, seedOrder } from "./knockout.ts";

/** Seeds are dealt to and fro, as 1 2 3 3 2 1, so a late entry moves nobody. */
export function dealGroups(players: number, count: number): Seed[][] {
  const groupOf = (seed: Seed): number => {
    const step = (seed - 1) % (2 * count);
    return step < count ? step + 1 : 2 * count - step;
  };
  return oneTo(count).map((group) => oneTo(players).filter((seed) => groupOf(seed) === group));
}

/** By the circle method: the last player stays put and the others turn. Of an odd number, one rests each round. */
function pairsIn(group: Seed[], round: number): [Seed, Seed][] {
  const turning = group.length - 1 + (group.length % 2);
  if (round > turning) return [];
  const pairs: [Seed, Seed][] = [];
  for (let table = 1; table <= (turning + 1) / 2; table++) {
    const west = group[(round - table + turning) % turning];
    const east = group[table === 1 ? turning : (round + table - 2) % turning];
    if (west && east) pairs.push([west, east]);
  }
  return pairs;
}

/** Everyone meets everyone else in their group. */
export function drawRoundRobins(draw: Draw, groups: Seed[][], section: Section): void {
  for (const round of oneTo(Math.max(...groups.map((group) => group.length))))
    for (const [index, group] of groups.entries())
      for (const [west, east] of pairsIn(group, round)) draw.add({ section, round, group: index + 1 }, west, east);
}

/**
 * The knockout's entries, best first: the groups' winners, then their runners-up, and so on. Those who have the same
 * place are swapped for as long as that makes players of one group meet later.
 */
export function qualifiersOf(groups: number, fromEach: number): Feed[] {
  const order = seedOrder(bracketSize(groups * fromEach));
  const entries = oneTo(groups * fromEach).map((seed) => ({
    group: ((seed - 1) % groups) + 1,
    place: Math.ceil(seed / groups),
    line: order.indexOf(seed),
  }));
  type Entry = (typeof entries)[number];
  // Two lines meet in the round of the highest bit in which they differ. One early meeting outweighs all later ones.
  const closeness = (one: Entry, other: Entry): number => 128 ** (Math.clz32(one.line ^ other.line) - 25);
  const crowding = (entry: Entry, group: number): number =>
    entries
      .filter((other) => other.group === group && other.place !== entry.place)
      .reduce((sum, other) => sum + closeness(entry, other), 0);

  for (let isImproving = true; isImproving; ) {
    isImproving = false;
    for (const one of entries.slice(groups))
      for (const other of entries.filter(({ place }) => place === one.place))
        if (
          crowding(one, other.group) + crowding(other, one.group) <
          crowding(one, one.group) + crowding(other, other.group)
        ) {
          [one.group, other.group] = [other.group, one.group];
          isImproving = true;
        }
  }
  return entries.map(({ group, place }) => ({ group, place }));
}
