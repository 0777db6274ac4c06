import { DEFAULT_SEASON_START, type Program } from "./program.ts";

/**
 * The score and average bands are those of the USBC's 2005–06 awards, with no endorsement claimed. The grouping, the
 * lifetime limits and the senior awards are ours. Stored awards follow from it, so it never changes.
 */
// biome-ignore format: one criterion to a line reads as the table that it is
export const STANDARD_PROGRAM: Program = {
  id: "standard",
  name: "Standard awards",
  seasonStart: DEFAULT_SEASON_START,
  criteria: [
    { code: "game-300", name: "Perfect game", type: "game", minScore: 300, opposedOnly: true, frequency: "oncePerLifetime", group: "game" },
    { code: "game-250", name: "250 game", type: "game", minScore: 250, maxAverage: 170, frequency: "oncePerSeason", group: "game" },
    { code: "game-200", name: "200 game", type: "game", minScore: 200, maxAverage: 160, frequency: "oncePerSeason", group: "game" },
    { code: "game-180", name: "180 game", type: "game", minScore: 180, maxAverage: 140, frequency: "oncePerSeason", group: "game" },
    { code: "game-160", name: "160 game", type: "game", minScore: 160, maxAverage: 120, frequency: "oncePerSeason", group: "game" },
    { code: "game-140", name: "140 game", type: "game", minScore: 140, maxAverage: 100, frequency: "oncePerSeason", group: "game" },
    { code: "game-120", name: "120 game", type: "game", minScore: 120, maxAverage: 90, frequency: "oncePerSeason", group: "game" },
    { code: "game-100", name: "100 game", type: "game", minScore: 100, maxAverage: 70, frequency: "oncePerSeason", group: "game" },
    { code: "game-80", name: "80 game", type: "game", minScore: 80, maxAverage: 50, frequency: "oncePerSeason", group: "game" },
    { code: "series-900", name: "900 series", type: "series", minScore: 900, opposedOnly: true, frequency: "oncePerLifetime", group: "series" },
    { code: "series-800", name: "800 series", type: "series", minScore: 800, opposedOnly: true, frequency: "oncePerLifetime", group: "series" },
    { code: "series-700", name: "700 series", type: "series", minScore: 700, maxAverage: 210, frequency: "oncePerSeason", group: "series" },
    { code: "series-600", name: "600 series", type: "series", minScore: 600, maxAverage: 175, frequency: "oncePerSeason", group: "series" },
    { code: "series-500", name: "500 series", type: "series", minScore: 500, maxAverage: 140, frequency: "oncePerSeason", group: "series" },
    { code: "series-400", name: "400 series", type: "series", minScore: 400, maxAverage: 115, frequency: "oncePerSeason", group: "series" },
    { code: "series-300", name: "300 series", type: "series", minScore: 300, maxAverage: 90, frequency: "oncePerSeason", group: "series" },
    { code: "series-200", name: "200 series", type: "series", minScore: 200, maxAverage: 50, frequency: "oncePerSeason", group: "series" },
    { code: "over-average-100", name: "100 pins over average", type: "pinsOverAverageGame", pinsOver: 100, frequency: "oncePerSeason", group: "over-average" },
    { code: "over-average-75", name: "75 pins over average", type: "pinsOverAverageGame", pinsOver: 75, frequency: "oncePerSeason", group: "over-average" },
    { code: "over-average-series-140", name: "140 pins over average, series", type: "pinsOverAverageSeries", pinsOver: 140, frequency: "oncePerSeason" },
    { code: "triplicate", name: "Triplicate", type: "triplicate", frequency: "oncePerSeason" },
    { code: "senior-game-200", name: "Senior 200 game", type: "game", minScore: 200, minAge: 55, frequency: "oncePerSeason" },
    { code: "senior-series-550", name: "Senior 550 series", type: "series", minScore: 550, minAge: 55, frequency: "oncePerSeason" },
  ],
};
