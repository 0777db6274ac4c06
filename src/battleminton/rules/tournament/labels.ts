// What the parts of a draw are called.
import { opponentOf, type Side } from "../battle.ts";
import type { Section } from "./draw.ts";
import { hasBye, type Match } from "./progress.ts";

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (number: number): string => `${number}${SUFFIXES[ORDINALS.select(number)] ?? "th"}`;

/** Null for a place whose player is known. A match with a bye is never played, so it is looked through. */
export function labelOf(matches: Match[], { players, feeds }: Match, side: Side): string | null {
  const feed = feeds[side];
  if (players[side] !== null || typeof feed !== "object") return players[side] === "bye" ? "Bye" : null;
  if ("group" in feed) return `${ordinal(feed.place)} in Group ${feed.group}`;
  if ("loserOf" in feed) return `Loser of match ${feed.loserOf}`;
  const earlier = matches[feed.winnerOf - 1] as Match;
  if (!hasBye(earlier.players)) return `Winner of match ${feed.winnerOf}`;
  return labelOf(matches, earlier, opponentOf(earlier.players.west === "bye" ? "west" : "east"));
}

const STAGES: Record<Section, string> = {
  winners: "Winners' bracket",
  losers: "Losers' bracket",
  final: "Grand final",
  roundRobin: "Round robin",
  group: "Group",
  thirdPlace: "Third place",
};

/** The part of the draw that a match is in. `matches` are all of them, in order. */
export function stageOf(
  { section, group }: { section: Section; group?: number | null },
  matches: { section: Section }[],
): string {
  if (section === "group") return `Group ${group}`;
  return section === "winners" && matches.at(-1)?.section !== "final" ? "Knockout" : STAGES[section];
}
