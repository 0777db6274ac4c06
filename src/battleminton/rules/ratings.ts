import { ordinal, rate, rating as unrated } from "openskill";
import type { Result } from "./records.ts";

export interface Rating {
  player: string;
  rank: number;
  /** The skill that the player very likely has at least: `mu` less three times `sigma`. */
  rating: number;
  mu: number;
  sigma: number;
  battles: number;
}

const RANKS = { west: [1, 2], east: [2, 1], draw: [1, 1] };

export type Skills = Map<string, { mu: number; sigma: number; battles: number }>;

/** Adds one event's results, in the order that they finished, to the skills so far. A forfeit says nothing of skill. */
export function skillsAfter(results: Result[], skills: Skills = new Map()): Skills {
  const skillOf = (player: string) => skills.get(player) ?? { ...unrated(), battles: 0 };
  for (const { players, winner } of results.filter((result) => !result.forfeited)) {
    const before = { west: skillOf(players.west), east: skillOf(players.east) };
    const [[west], [east]] = rate([[before.west], [before.east]], { rank: RANKS[winner ?? "draw"] });
    skills.set(players.west, { mu: west.mu, sigma: west.sigma, battles: before.west.battles + 1 });
    skills.set(players.east, { mu: east.mu, sigma: east.sigma, battles: before.east.battles + 1 });
  }
  return skills;
}

/** Best first. */
export function ratingsOf(skills: Skills): Rating[] {
  const table = [...skills]
    .map(([player, skill]) => ({ player, rank: 0, rating: ordinal(skill), ...skill }))
    .sort((a, b) => b.rating - a.rating);
  for (const [index, row] of table.entries()) {
    const above = table[index - 1];
    row.rank = above?.rating === row.rating ? above.rank : index + 1;
  }
  return table;
}
