import { describe, expect, it } from "vitest";
import { AWARD_TYPES } from "../../../src/bowling/rules/awards/award-types.ts";
import { evaluate } from "../../../src/bowling/rules/awards/awards.ts";
import { LANGUAGES } from "../../../src/bowling/rules/awards/criterion.ts";
import { criteriaFaults } from "../../../src/bowling/rules/awards/program.ts";
import { STANDARD_PROGRAM } from "../../../src/bowling/rules/awards/standard-program.ts";
import { gameOf } from "../../../src/bowling/rules/scoring/series.ts";

function judge(criteria, games, { unopposed = false, won = [], ...bowler } = {}) {
  const series = {
    games: games.map((game) => gameOf(typeof game === "string" ? { frames: game } : game)),
    contestDate: "2026-09-01",
    bowledOn: "2026-09-08",
    unopposed,
  };
  const { awards, checks } = evaluate(
    criteria,
    series,
    { average: null, birthDate: null, gender: null, ...bowler },
    ({ code }) => (won.includes(code) ? "in May" : undefined),
  );
  return { awards, checks: checks(), earned: awards.map(({ criterion, game }) => `${criterion.code} ${game}`) };
}

/** What one criterion gives, as [game, score] pairs, and the reason. */
function only(terms, games, bowler) {
  const { awards, checks } = judge([{ code: "it", name: "It", ...terms }], games, bowler);
  expect(checks).toMatchObject([{ code: "it", name: "It", earned: awards.length > 0 }]);
  return [awards.map(({ game, score }) => [game, score]), checks[0].reason];
}

const ELEVEN = "X X X X X X X X X XX9";
const DUTCH = ["X 9/ X 9/ X 9/ X 9/ X 9/X", "9/ X 9/ X 9/ X 9/ X 9/ X9/"];

describe("an award type", () => {
  it.each([
    [
      { type: "game", minScore: 200 },
      [199, 200, null, 250],
      {},
      [
        [2, 200],
        [4, 250],
      ],
      "game 2: score 200 is at least 200; game 4: score 250 is at least 200",
    ],
    [{ type: "game", minScore: 200, maxScore: 209 }, [209], {}, [[1, 209]], "game 1: score 209 is from 200 to 209"],
    [
      { type: "game", minScore: 200, maxScore: 209 },
      [199, 210],
      {},
      [],
      "game 1: score 199 is below the minimum of 200; game 2: score 210 is above the limit of 209",
    ],
    [{ type: "game", maxScore: 50 }, [0], {}, [[1, 0]], "game 1: score 0 is at most 50"],
    [{ type: "game", maxScore: 50 }, [null], {}, [], "no game was bowled"],
    [{ type: "series", minScore: 600 }, [200, 199, 201, 300], {}, [[null, 600]], "total 600 is at least 600"],
    [{ type: "series", minScore: 600 }, [200, 199, 200, 300], {}, [], "total 599 is below the minimum of 600"],
    [{ type: "series", minScore: 600 }, [300, null, 300, 300], {}, [], "games 1 to 3 were not all bowled"],
    [{ type: "triplicate" }, [151, 151, 151, 90], {}, [[null, 151]], "all three games are 151"],
    [{ type: "triplicate" }, [0, 0, 0], {}, [], "no pin fell in the three games"],
    [{ type: "triplicate" }, [151, 151, 150], {}, [], "151, 151 and 150 are not all equal"],
    [{ type: "triplicate" }, [150, 151, 151], {}, [], "150, 151 and 151 are not all equal"],
    [
      { type: "pinsOverAverageGame", pinsOver: 75 },
      [204, 205],
      { average: 130 },
      [[2, 205]],
      "game 2: 205 is 75 over the average of 130",
    ],
    [
      { type: "pinsOverAverageGame", pinsOver: 75 },
      [120, 130],
      { average: 130 },
      [],
      "game 1: 120 is 10 under the average of 130, short of 75 over; game 2: 130 is 0 over the average of 130, short of 75 over",
    ],
    [{ type: "pinsOverAverageGame", pinsOver: 75 }, [300], {}, [], "game 1: the bowler has no average yet"],
    [
      { type: "pinsOverAverageSeries", pinsOver: 140 },
      [180, 175, 175],
      { average: 130 },
      [[null, 530]],
      "530 is 140 over 3 × the average of 130",
    ],
    [
      { type: "pinsOverAverageSeries", pinsOver: 140 },
      [180, 175, 174],
      { average: 130 },
      [],
      "529 is 139 over 3 × the average of 130, short of 140 over",
    ],
    [{ type: "stepladder" }, [150, 151, 152], {}, [[null, 453]], "150, 151 and 152 rise by one pin each"],
    [{ type: "stepladder" }, [150, 151, 153], {}, [], "150, 151 and 153 do not rise by one pin each"],
    [{ type: "stepladder" }, [149, 151, 152], {}, [], "149, 151 and 152 do not rise by one pin each"],
    [{ type: "strikesInARow", strikes: 11 }, [ELEVEN], {}, [[1, 299]], "game 1: the run of strikes 11 is at least 11"],
    [
      { type: "strikesInARow", strikes: 11, minScore: 290 },
      [ELEVEN],
      {},
      [[1, 299]],
      "game 1: the run of strikes 11 is at least 11, and score 299 is at least 290",
    ],
    [
      { type: "strikesInARow", strikes: 11, maxScore: 297 },
      [ELEVEN],
      {},
      [],
      "game 1: score 299 is above the limit of 297",
    ],
    [
      { type: "strikesInARow", strikes: 3 },
      ["X X -/ X X 9- -- -- X -/X", 300],
      {},
      [],
      "game 1: the run of strikes 2 is below the minimum of 3; game 2: it was not recorded ball by ball",
    ],
    [{ type: "cleanGame" }, ["X X X X X X X X 9/ X--"], {}, [[1, 259]], "game 1: every frame is a strike or a spare"],
    [{ type: "cleanGame" }, ["9- X X X X X X X X XXX"], {}, [], "game 1: frame 1 is not a strike or a spare"],
    [{ type: "allSpareGame" }, ["9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/X"], {}, [[1, 191]], "game 1: every frame is a spare"],
    [{ type: "allSpareGame" }, ["9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ X9/"], {}, [], "game 1: frame 10 is not a spare"],
    [
      { type: "dutch200" },
      DUTCH,
      {},
      [
        [1, 200],
        [2, 200],
      ],
      "game 1: strikes and spares alternate for 200; game 2: strikes and spares alternate for 200",
    ],
    [
      { type: "dutch200" },
      ["9/ X 9/ X 9/ X 9/ X 9/ XX-"],
      {},
      [],
      "game 1: strikes and spares do not alternate through the game",
    ],
    [
      { type: "dutch200" },
      ["X 9/ X 9/ X 9/ X 9/ X 9/9"],
      {},
      [],
      "game 1: strikes and spares do not alternate through the game",
    ],
  ])("%j on %j", (terms, games, bowler, awards, reason) => {
    expect(only(terms, games, bowler)).toEqual([awards, reason]);
  });

  it("has a name of its own in every language", () => {
    const owners = new Map();
    for (const [type, { names }] of Object.entries(AWARD_TYPES)) {
      for (const language of LANGUAGES) {
        expect(names[language]).toMatch(/\p{L}/u);
        expect(owners.get(names[language]) ?? type).toBe(type);
        owners.set(names[language], type);
      }
    }
  });
});

describe("a condition", () => {
  it.each([
    [{ maxAverage: 160 }, { average: 160 }, true, "average 160 is at most 160"],
    [{ maxAverage: 160 }, { average: 163 }, false, "average 163 is above the limit of 160"],
    [{ minAverage: 160 }, { average: 159 }, false, "average 159 is below the minimum of 160"],
    [{ minAverage: 0 }, {}, false, "the bowler has no average yet"],
    [{ minAge: 55 }, { birthDate: "1971-09-08" }, true, "age 55 is at least 55"],
    [{ minAge: 55 }, { birthDate: "1971-09-09" }, false, "age 54 is below the minimum of 55"],
    [{ maxAge: 17 }, {}, false, "the bowler's birth date is not known"],
    [{ gender: "female" }, { gender: "female" }, true, "gender is female"],
    [{ gender: "female" }, { gender: "other" }, false, "gender is other, not female"],
    [{ gender: "female" }, {}, false, "the bowler's gender is not known"],
    [{ opposedOnly: true }, {}, true, "the series was opposed"],
    [
      { opposedOnly: true, gender: "male", maxAverage: 100 },
      { unopposed: true, gender: "male", average: 101 },
      false,
      "average 101 is above the limit of 100, and the series was bowled unopposed",
    ],
  ])("%j for %j is met: %s", (condition, bowler, met, reason) => {
    expect(only({ type: "game", minScore: 200, ...condition }, [200], bowler)).toEqual(
      met ? [[[1, 200]], `game 1: score 200 is at least 200; ${reason}`] : [[], reason],
    );
  });

  it("of once a season or a lifetime goes to the earliest game, unless it is won already", () => {
    const once = (frequency, won) => only({ type: "game", minScore: 200, frequency }, [190, 201, 250], { won });
    expect(once("oncePerSeason", [])[0]).toEqual([[2, 201]]);
    expect(once("everyTime", ["it"])[0]).toHaveLength(2);
    expect(once("oncePerSeason", ["it"])[1]).toMatch(
      /^game 2: score 201 is at least 200, but it is given once a season and was already won in May; game 3/,
    );
    expect(once("oncePerLifetime", ["it"])).toEqual([[], expect.stringContaining("once a lifetime")]);
  });
});

describe("the standard program", () => {
  const senior = { average: 130, birthDate: "1966-01-01" };

  it("gives a senior with an average of 130 seven awards for 210, 185, 210", () => {
    const { earned, checks } = judge(STANDARD_PROGRAM.criteria, [210, 185, 210], senior);
    expect(earned).toEqual([
      "game-200 1",
      "game-180 2",
      "series-600 null",
      "over-average-75 1",
      "over-average-series-140 null",
      "senior-game-200 1",
      "senior-series-550 null",
    ]);
    expect(checks.find(({ code }) => code === "series-500").reason).toBe(
      'total 605 is at least 500, but it counts toward "600 series", a higher tier',
    );
  });

  it("gives no lower tier in place of one that is already won", () => {
    expect(judge(STANDARD_PROGRAM.criteria, [204], { average: 130, won: ["game-200"] }).earned).toEqual([]);
  });

  it("gives a lower tier where the higher one's conditions are not met", () => {
    expect(judge(STANDARD_PROGRAM.criteria, [300], { average: 170, unopposed: true }).earned).toEqual([
      "game-250 1",
      "over-average-100 1",
    ]);
  });

  it("makes sense", () => {
    expect(criteriaFaults(STANDARD_PROGRAM.criteria)).toEqual([]);
  });
});

describe("a criterion that makes no sense", () => {
  const faults = (...criteria) =>
    criteriaFaults(criteria.map((terms) => ({ code: "it", name: "It", ...terms }))).map(
      ({ index, field, message }) => `${index} ${field} ${message}`,
    );

  it.each([
    [{ type: "game" }, 'minScore of "it" is missing: the type game needs minScore or maxScore'],
    [{ type: "series" }, 'minScore of "it" is missing: the type series needs minScore or maxScore'],
    [{ type: "pinsOverAverageGame" }, 'pinsOver of "it" is missing: the type pinsOverAverageGame needs pinsOver'],
    [
      { type: "strikesInARow", minScore: 1, maxScore: 300 },
      'strikes of "it" is missing: the type strikesInARow needs strikes',
    ],
    [{ type: "game", minScore: 201, maxScore: 200 }, 'minScore of "it" is above maxScore'],
    [{ type: "cleanGame", minAverage: 2, maxAverage: 1 }, 'minAverage of "it" is above maxAverage'],
    [{ type: "cleanGame", minAge: 18, maxAge: 17 }, 'minAge of "it" is above maxAge'],
    [{ type: "game", maxScore: 301 }, 'maxScore of "it" is above 300, the most that can be bowled'],
    [{ type: "series", minScore: 901 }, 'minScore of "it" is above 900, the most that can be bowled'],
    [{ type: "pinsOverAverageSeries", pinsOver: 901 }, 'pinsOver of "it" is above 900, the most that can be bowled'],
    [{ type: "game", minScore: 200, strikes: 3 }, 'strikes of "it" is not used by the type game'],
    [{ type: "triplicate", minAverage: 100 }, 'minAverage of "it" is not used by the type triplicate'],
    [{ type: "triplicate", maxAverage: 100 }, 'maxAverage of "it" is not used by the type triplicate'],
  ])("such as %j is refused by name", (terms, fault) => {
    expect(faults(terms)).toEqual([`0 ${fault}`]);
  });

  it("is one whose code is repeated", () => {
    expect(faults({ type: "game", minScore: 300, maxScore: 300 }, { type: "triplicate" })).toEqual([
      '1 code of "it" is repeated',
    ]);
  });
});
