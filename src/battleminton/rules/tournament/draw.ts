// A draw says who meets whom, before anything is played. Stored battles refer to its matches by number, so no released
// draw may change.
import type { Side } from "../battle.ts";

export const SECTIONS = ["winners", "losers", "final", "roundRobin", "group", "thirdPlace"] as const;
export type Section = (typeof SECTIONS)[number];

/** A player, as their place in the list of entrants, from 1. */
export type Seed = number;

/** Where a match gets one of its players from. */
export type Feed = Seed | "bye" | { winnerOf: number } | { loserOf: number } | { group: number; place: number };

export interface DrawnMatch {
  /** A match's number is higher than those of the matches that feed it. */
  number: number;
  section: Section;
  round: number;
  feeds: Record<Side, Feed>;
  /** The table that it counts in, from 1. A knockout match has none. */
  group?: number;
  /** How far a player has come who is knocked out here. */
  depth?: number;
  /** This match is played only if the west player does not win the match with this number. */
  deciderOf?: number;
}

export class Draw {
  readonly matches: DrawnMatch[] = [];

  /** Returns the match's number. */
  add(
    { section, round, group, depth, deciderOf }: Omit<DrawnMatch, "number" | "feeds">,
    west: Feed,
    east: Feed,
  ): number {
    const number = this.matches.length + 1;
    return this.matches.push({ section, round, group, depth, deciderOf, number, feeds: { west, east } });
  }
}

export const oneTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
