import type { Draw, DrawnMatch, Feed } from "./draw.ts";

export const bracketSize = (players: number): number => 2 ** Math.ceil(Math.log2(players));

/** The seeds from the top of a bracket to its foot, such that the best meet last: 1, 4, 2, 3. */
export const seedOrder = (size: number): number[] =>
  size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);

const winners = (matches: number[]): Feed[] => matches.map((winnerOf) => ({ winnerOf }));
const losers = (matches: number[]): Feed[] => matches.map((loserOf) => ({ loserOf }));

/** Neighbours meet. Returns the matches' numbers. */
const addRound = (draw: Draw, round: Omit<DrawnMatch, "number" | "feeds">, feeds: Feed[]): number[] =>
  feeds.flatMap((west, index) => (index % 2 === 0 ? [draw.add(round, west, feeds[index + 1] as Feed)] : []));

/** `entries` are best first, so the best get the byes. */
const lineUp = (entries: Feed[], size: number): Feed[] => seedOrder(size).map((seed) => entries[seed - 1] ?? "bye");

export function drawSingleElimination(draw: Draw, entries: Feed[], thirdPlace: boolean): void {
  let feeds = lineUp(entries, bracketSize(entries.length));
  for (let round = 1; feeds.length > 1; round++) {
    const matches = addRound(draw, { section: "winners", round, depth: round }, feeds);
    if (thirdPlace && matches.length === 2)
      addRound(draw, { section: "thirdPlace", round: 1, depth: round }, losers(matches));
    feeds = winners(matches);
  }
}

type Ordering = (matches: number[]) => number[];
const asDrawn: Ordering = (matches) => matches;
const reversed: Ordering = (matches) => matches.toReversed();
const halvesSwapped: Ordering = (matches) => [
  ...matches.slice(matches.length / 2),
  ...matches.slice(0, matches.length / 2),
];
const halvesReversed: Ordering = (matches) => reversed(halvesSwapped(matches));
const pairsSwapped: Ordering = (matches) => matches.map((_, index) => matches[index ^ 1] as number);

/** The draw version for new tournaments. A stored tournament keeps the version that it was drawn with. */
export const DRAW_VERSION = 2;

/** By version and the bracket's size, the order in which the losers of round 2 and later drop down. It puts off rematches. */
const DROPS: Record<number, Record<number, Ordering[]>> = {
  1: {
    8: [reversed],
    16: [halvesReversed, reversed],
    32: [reversed, halvesSwapped],
    64: [reversed, halvesSwapped, reversed],
    128: [reversed, halvesSwapped, pairsSwapped, pairsSwapped, pairsSwapped],
  },
  2: {
    8: [reversed],
    16: [halvesSwapped],
    32: [halvesReversed, halvesSwapped],
    64: [reversed, halvesReversed, halvesSwapped],
    128: [halvesSwapped, halvesReversed, reversed, asDrawn, reversed],
  },
};

export function drawDoubleElimination(draw: Draw, entries: Feed[], version = 1): void {
  // With fewer than four places there would be no losers' bracket.
  const size = Math.max(4, bracketSize(entries.length));
  const rounds: number[][] = [];
  let unbeaten = lineUp(entries, size);
  for (let round = 1; unbeaten.length > 1; round++) {
    // Its depth is that of the losers' round that it feeds. That decides the places if neither player comes.
    rounds.push(addRound(draw, { section: "winners", round, depth: Math.max(1, 2 * round - 2) }, unbeaten));
    unbeaten = winners(rounds.at(-1) ?? []);
  }

  const [first = [], ...later] = rounds;
  let round = 0;
  const addLosersRound = (feeds: Feed[]): Feed[] =>
    winners(addRound(draw, { section: "losers", round: ++round, depth: round }, feeds));
  let beaten = losers(first);
  for (const [index, matches] of later.entries()) {
    const survivors = addLosersRound(beaten);
    const dropping = losers((DROPS[version]?.[size]?.[index] ?? asDrawn)(matches));
    beaten = addLosersRound(dropping.flatMap((feed, at) => [feed, survivors[at] as Feed]));
  }

  const final = { section: "final", depth: round + 1 } as const;
  const [number = 0] = addRound(draw, { ...final, round: 1 }, [...unbeaten, ...beaten]);
  // The second final is played only if west loses, so both players keep their sides.
  draw.add({ ...final, round: 2, deciderOf: number }, { loserOf: number }, { winnerOf: number });
}
