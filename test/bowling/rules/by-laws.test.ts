import { expect, it } from "vitest";
import { DEFAULT_RULES, rulesFaults } from "../../../src/bowling/rules/season/by-laws.ts";
import { byLawsInWords } from "../../../src/bowling/rules/season/by-laws-in-words.ts";

const read = (rules) => byLawsInWords({ ...DEFAULT_RULES, ...rules }, { own: "Ours" });

it("has these rules for a league that has set none, as every stored league relies on", () => {
  expect(read({})).toEqual({
    Play: ["Teams of 4 bowl 3 games a night."],
    Points: ["A team wins 1 point for each game and 1 point for the total.", "A roll-off is decided on points."],
    Handicap: ["The league bowls scratch."],
    Averages: [
      "A bowler's own average replaces the entering one after 12 games.",
      "A final average carries into next season with 12 games.",
    ],
    "Absentees and vacancies": [
      "An absentee scores their average less 10, so 150 scores 140.",
      "Among absentees, the one with most games counts, and then the one who has the lowest average.",
      "A vacancy scores 120.",
    ],
    "Forfeits and byes": [
      "A team needs 1 bowler present, or it forfeits the game.",
      "Against a forfeit, a team is given the points.",
      "On a bye, a team gets no points.",
    ],
    Prizes: ["Each prize list has 3 places."],
    Awards: ["Awards follow the program “standard”."],
  });
});

const handicap = (more) => ({ handicap: { base: 220, percent: 90, ...more } });
const matchPlay = (bothAbsent) => ({ matchPlay: { pointsPerGame: 1, pointsForTotal: 2, bothAbsent } });

it.each([
  [{ teamSize: 1, gamesPerNight: 1 }, "Each bowler is a team, and bowls 1 game a night."],
  [{ seriesGames: 2 }, "A high series is of 2 games."],
  [{ pointsPerGame: 2, pointsForTotal: 0 }, "A team wins 2 points for each game and 0 points for the total."],
  [matchPlay(), "Each position bowls the one opposite, for 1 point a game and 2 points for the series."],
  [matchPlay(), "Where neither position is bowled, its points follow the teams' result."],
  [matchPlay("split"), "Where neither position is bowled, its points are split."],
  [matchPlay("none"), "Where neither position is bowled, its points go to nobody."],
  [handicap({ cap: 40 }), "A bowler gets at most 40 pins a game."],
  [handicap({ cap: 40, method: "team" }), "A team gets at most 40 pins a game."],
  [handicap({ dropLimit: 10 }), "An average counts as at most 10 below the entering one."],
  [handicap({ negative: true }), "Above the base, pins are taken away."],
  [{ establishGames: 0 }, "A bowler's own average replaces the entering one after 1 game."],
  [{ carryOverGames: 21 }, "A final average carries into next season with 21 games."],
  [
    { absenteeTieBreak: "rosterOrder" },
    "Among absentees, the one with most games counts, and then the one who is first on the roster.",
  ],
  [{ vacancies: [{ score: 100, gender: "female" }] }, "A vacancy for a woman scores 100."],
  [{ vacancies: [{ score: 100, gender: "other" }] }, "A vacancy for a bowler of another gender scores 100."],
  [{ vacancies: [{ score: 100, teamId: "gone" }] }, "A vacancy on a former team scores 100."],
  [{ legalLineup: 5 }, "A team needs 4 bowlers present, or it forfeits the game."],
  [{ onBye: "earned" }, "On a bye, a team earns each point by bowling its averages less 10 a bowler, scratch."],
  [{ prizes: { lists: [] } }, "There are no prize lists."],
  [{ prizes: { lists: ["scratchGame", "highAverage"] } }, "The prizes are, in order: scratch game, high average."],
  [{ prizes: { divisions: "gender" } }, "Men and women have their own lists."],
  [{ prizes: { divisions: "own" } }, "Each division has its own lists."],
  [{ prizes: { withoutSubstitutes: true } }, "Substitutes win no prizes."],
  [{ prizes: { gamesNeeded: { games: 2, outOf: 3 } } }, "A bowler needs 2 in every 3 of the league's games."],
  [{ prizes: { onePerBowler: true } }, "A bowler wins one prize at most."],
  [{ noTap: true }, "The league is no-tap, so its scores earn no awards and use up none."],
  [{ programId: "own" }, "Awards follow the program “Ours”."],
])("reads back %j", (rules, sentence) => {
  expect(Object.values(read(rules)).flat()).toContain(sentence);
});

it("speaks of no limit that a handicap does not have", () => {
  expect(read(handicap()).Handicap).toEqual([
    expect.stringMatching(/^The handicap is 90% of .*220/),
    expect.stringMatching(/^For example/),
  ]);
});

it.each([
  [{}, []],
  [handicap({ base: 300 }), []],
  [handicap({ base: 800, method: "team" }), []],
  [handicap({ base: 301 }), [{ field: "handicap.base", message: "must be from 0 to 300" }]],
  [{ prizes: { gamesNeeded: { games: 3, outOf: 3 } } }, []],
  [
    { prizes: { gamesNeeded: { games: 4, outOf: 3 } } },
    [{ field: "prizes.gamesNeeded", message: "is more than all of the games" }],
  ],
])("finds what makes no sense in %j", (rules, faults) => {
  expect(rulesFaults({ ...DEFAULT_RULES, ...rules })).toEqual(faults);
});
