// A draw without its byes, as a bracket shows it. This goes by the draw alone, so no result changes a match's number.
import { bySide, SIDES, type Side } from "../battle.ts";
import type { DrawnMatch, Feed } from "./draw.ts";

interface Origin {
  match: number;
  as: "winner" | "loser";
}

export interface ShownMatch {
  /** Null for a bye. */
  shownNumber: number | null;
  origins: Record<Side, Origin | null>;
}

function originOf(feed: Feed): Origin | null {
  if (typeof feed !== "object" || "group" in feed) return null;
  return "winnerOf" in feed ? { match: feed.winnerOf, as: "winner" } : { match: feed.loserOf, as: "loser" };
}

/** For each match, in order. The loser of a bye is nobody, and its winner is whoever came into it. */
export function withoutByes(matches: Pick<DrawnMatch, "number" | "feeds">[]): ShownMatch[] {
  const goesThrough = new Map<number, Feed>();
  let count = 0;
  return matches.map(({ number, feeds }) => {
    const real = bySide((side): Feed => {
      const origin = originOf(feeds[side]);
      if (!origin || !goesThrough.has(origin.match)) return feeds[side];
      return origin.as === "winner" ? (goesThrough.get(origin.match) as Feed) : "bye";
    });
    const isBye = SIDES.some((side) => real[side] === "bye");
    if (isBye) goesThrough.set(number, real.west === "bye" ? real.east : real.west);
    return { shownNumber: isBye ? null : ++count, origins: bySide((side) => originOf(real[side])) };
  });
}
