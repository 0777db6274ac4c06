// Tournaments played by the rules alone.
import { progressOf } from "../../src/battleminton/rules/tournament/progress.ts";

export const TERMS = {
  groups: null,
  qualifiers: null,
  thirdPlace: false,
  bestOf: 1,
  tieBreaks: ["pointsDifference", "pointsScored"],
};

export const scored = (west, east, more = {}) => ({
  scores: { west, east },
  playTo: null,
  called: true,
  forfeitedBy: null,
  ...more,
});

/** `statesOf` gives a match's battles, one for each set, once both its players are known. */
export function play(terms, players, statesOf = () => []) {
  const departures = Array.isArray(players) ? players : Array(players).fill(null);
  return progressOf({ ...TERMS, ...terms }, departures, (match, sides) =>
    typeof sides.west === "number" && typeof sides.east === "number"
      ? [statesOf({ ...match, ...sides }) ?? []]
          .flat()
          .map((state, index) => ({ set: index + 1, players: sides, state }))
      : [],
  );
}

/** For `play`, from results such as `{ "1-4": [30, 20] }`, with the players in either order. */
export const byPair =
  (results) =>
  ({ west, east }) => {
    const [own, turned] = [results[`${west}-${east}`], results[`${east}-${west}`]];
    return own ? scored(...own) : turned && scored(turned[1], turned[0]);
  };
