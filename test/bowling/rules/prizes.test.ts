import { expect, it } from "vitest";
import { matchResults } from "../../../src/bowling/rules/season/matches.ts";
import { prizeLists } from "../../../src/bowling/rules/season/prizes.ts";
import { member, night, ONE, seasonOf, TWO, week } from "../../support/league-facts.ts";

const MEMBERS = [
  { ...member("Ann", "red", 100, night(ONE, [120, 130]), night(TWO, [140, 111])), gender: "female", division: "B" },
  { ...member("Bo", "blue", 180, night(ONE, [190, 170]), night(TWO, [200, 150])), gender: "male", division: "A" },
  { ...member("Cy", null, null), gender: "other" },
];

function listsUnder(rules, members = MEMBERS, facts = {}) {
  const weeks = [week(ONE, "red-blue"), week(TWO, "red-blue")];
  const season = seasonOf({ teamSize: 1, gamesPerNight: 2, ...rules }, members, { weeks, ...facts });
  return prizeLists(season, matchResults(season), TWO).map(({ name, division, winners, missing }) => {
    const entries = [...winners, ...missing].map((entry) => [entry.name, entry.value, entry.reason].join(" ").trim());
    return `${name}${division ? ` (${division})` : ""}: ${entries.join(", ")}`;
  });
}

it("has every list for a handicap league", () => {
  expect(listsUnder({ handicap: { base: 200, percent: 100 }, establishGames: 4 })).toEqual([
    "High average: Bo 177, Ann 125",
    "Scratch series: Bo 360, Ann 251",
    "Scratch game: Bo 200, Ann 140",
    "Handicap series: Ann 451, Bo 400",
    "Handicap game: Ann 240, Bo 220",
    "Most improved: Ann 25",
    "Team high average: blue 177, red 125",
    "Team scratch series: blue 360, red 251",
    "Team scratch game: blue 200, red 140",
    "Team handicap series: red 451, blue 400",
    "Team handicap game: red 240, blue 220",
    "Most improved team: red 25",
  ]);
});

it("leaves a forfeited game, and its series, out of a team's figures", () => {
  const prizes = { lists: ["teamAverage", "teamScratchSeries"] };
  expect(listsUnder({ prizes }, MEMBERS, { stated: { blue: { forfeit: { reason: "Late", games: [1] } } } })).toEqual([
    "Team high average: blue 173, red 125",
    "Team scratch series: blue 350, red 251",
  ]);
});

it.each([
  ["gender", ["Scratch game (Men): Bo 200", "Scratch game (Women): Ann 140", "Team scratch game: blue 200, red 140"]],
  [
    "own",
    [
      "Scratch game (A): Bo 200",
      "Scratch game (B): Ann 140",
      "Team scratch game (East): red 140",
      "Team scratch game: blue 200",
    ],
  ],
])("divides the lists by %s", (divisions, lists) => {
  const prizes = { divisions, lists: ["scratchGame", "teamScratchGame"] };
  expect(listsUnder({ prizes }, MEMBERS, { teams: { red: { division: "East" } } })).toEqual(lists);
});

it("counts the games of the most faithful bowler for the league's, where it has no matches", () => {
  const prizes = { lists: ["scratchGame"], gamesNeeded: { games: 1, outOf: 2 } };
  expect(listsUnder({ prizes }, [...MEMBERS, member("Di", "red", 100, night(ONE, [300]))], { weeks: [] })).toEqual([
    "Scratch game: Bo 200, Ann 140, Di 300 1 game bowled, and 2 of the league's 4 are needed",
  ]);
});
