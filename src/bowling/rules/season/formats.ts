// The common kinds of league, which a new one starts from.
import type { LeagueRules } from "./by-laws.ts";

interface Format {
  name: string;
  /** Where it differs from the default rules. */
  rules: Partial<LeagueRules>;
}

const handicap = { base: 220, percent: 80 };

export const FORMATS = {
  handicap: { name: "Handicap teams", rules: { handicap } },
  scratch: { name: "Scratch teams", rules: {} },
  matchPlay: {
    name: "Match play",
    rules: { handicap, pointsPerGame: 3, pointsForTotal: 3, matchPlay: { pointsPerGame: 1, pointsForTotal: 1 } },
  },
  singles: { name: "Singles", rules: { handicap, teamSize: 1 } },
  peterson: { name: "Peterson points", rules: { handicap, petersonPins: 50 } },
  noTap: { name: "No-tap", rules: { handicap, noTap: true } },
} satisfies Record<string, Format>;
