import { describe, expect, it } from "vitest";
import { DEFAULT_RULES } from "../../../src/bowling/rules/season/by-laws.ts";
import { explainGame, explainPlace, explainPoints } from "../../../src/bowling/rules/season/explanations.ts";
import { fixturesIn, resultOf } from "../../../src/bowling/rules/season/matches.ts";
import { givesPositionsPoints } from "../../../src/bowling/rules/season/points.ts";
import { member, night, ONE, seasonOf, TWO, week } from "../../support/league-facts.ts";

const bowling = (id, teamId, average, ...scores) => member(id, teamId, average, night(TWO, scores));
const BLUE = [bowling("y", "blue", 160, 160, 160), bowling("z", "blue", 160, 160, 160)];
const RED = [bowling("a", "red", 150, 170, 140), bowling("b", "red", 140, 160, 130)];

function match(changes, members, facts) {
  const rules = { ...DEFAULT_RULES, teamSize: 2, gamesPerNight: 2, establishGames: 3, ...changes };
  const [own, other] = resultOf(fixturesIn(seasonOf(rules, members, facts))[0]).teams;
  return {
    places: own.lineups[0].map((place) => explainPlace(place, rules)),
    games: [0, 1].map((game) => explainGame(own, other, game, rules)),
    points: explainPoints(own, other, rules).map(
      ({ system, position, game, won, lost, unearned, reason }) =>
        `${system} ${position ?? "-"} ${game ?? "-"} ${won}/${lost}/${unearned} ${reason}`,
    ),
  };
}

describe("a place", () => {
  it("says where its average came from", () => {
    const red = [
      member("a", "red", 150, night(ONE, [100, 100, 103]), night(TWO, [1])),
      member("b", "red", 150, night(ONE, [100]), night(TWO, [1])),
      bowling("c", "red", null, 120, 131),
    ];
    expect(match({ teamSize: 4 }, [...red, ...BLUE]).places).toEqual([
      "Average 101: 303 pins in 3 games.",
      "Average 150: the entering average, with 1 of 3 games bowled.",
      "Average 125: this night's 251 pins in 2 games, for want of an earlier one.",
      "Average 120: the league's score for a vacancy.",
    ]);
  });

  it.each([
    [{}, "Absent score 140: the average less 10."],
    [{ absenteePercent: 20 }, "Absent score 120: the average less 20%."],
  ])("works an absent score under %j", (rules, words) => {
    expect(match(rules, [RED[0], member("b", "red", 150), ...BLUE]).places[1]).toBe(
      `Average 150: the entering average, with 0 of 3 games bowled. ${words}`,
    );
  });

  it.each([
    [{ base: 200 }, "Handicap 50: 50% of (200 − 100)."],
    [{ base: 200, cap: 30 }, "Handicap 30: 50% of (200 − 100), up to the cap of 30."],
    [{ base: 90 }, "Handicap 0: 50% of (90 − 100), and never below 0."],
    [{ base: 100, negative: true }, "Handicap 0: 50% of (100 − 100)."],
    [
      { base: 200, dropLimit: 10 },
      "Handicap 30: 50% of (200 − 140), as the average may count 10 below the entering one at most.",
    ],
  ])("works its handicap under %j", (rule, words) => {
    const slumped = member("a", "red", 150, night(ONE, [100, 100, 100]), night(TWO, [1, 1]));
    const { places, games } = match({ handicap: { percent: 50, ...rule } }, [slumped, ...BLUE]);
    expect([places[0], games[0]]).toEqual([`Average 100: 300 pins in 3 games. ${words}`, null]);
  });
});

describe("a game", () => {
  it("works a handicap that is the team's, with or without opponents", () => {
    const rules = { handicap: { base: 400, percent: 50, method: "team" } };
    const { places, games } = match(rules, [...RED, ...BLUE]);
    expect(places[0]).not.toContain("Handicap");
    expect(games[0]).toMatch(/^Handicap 55: 50% of .*400.*\. The averages add up to 290, and the opponents' to 320\.$/);
    expect(match(rules, RED, { weeks: [week(TWO, "red")] }).games[1]).toMatch(/add up to 290\.$/);
  });

  it("says why it was forfeited", () => {
    const games = (red, forfeit) =>
      match({ legalLineup: 3 }, [...red, ...BLUE], { stated: { red: { forfeit } } }).games;
    expect(games(RED, { reason: "Snow" })).toEqual(["Forfeited: Snow", "Forfeited: Snow"]);
    expect(games([RED[0], bowling("b", "red", 140, 160)], { reason: "Late", games: [1] })).toEqual([
      "Forfeited: Late",
      "Forfeited: 1 bowled, and a legal lineup is 2.",
    ]);
  });
});

describe("a point", () => {
  it("gives the pins of both sides, for the team, for each position and by Peterson's system", () => {
    const rules = { matchPlay: { pointsPerGame: 0, pointsForTotal: 2 }, petersonPins: 100 };
    expect(match(rules, [bowling("a", "red", 150, 170, 150), RED[1], ...BLUE]).points).toEqual([
      "team - 1 1/0/0 330 against 320",
      "team - 2 0/1/0 280 against 320",
      "team - - 0/1/0 610 against 640",
      "matchPlay 1 - 1/1/0 320 against 320",
      "matchPlay 2 - 0/2/0 290 against 320",
      "peterson 1 - 3/0/0 320 pins, at a point for every 100",
      "peterson 2 - 2/0/0 290 pins, at a point for every 100",
    ]);
  });

  it.each([
    ["given", 10, "1/0/0 a bye, for which the league gives the points"],
    ["none", 10, "0/0/1 a bye, for which the league gives no points"],
    ["earned", 10, "1/0/0 a bye: 270 scratch, with 270 needed (the averages less 10 a bowler)"],
    ["earned", 9, "0/0/1 a bye: 270 scratch, with 272 needed (the averages less 9 a bowler)"],
  ])("on a bye that is %s, with a margin of %i", (onBye, earningMargin, words) => {
    expect(match({ onBye, earningMargin }, RED, { weeks: [week(TWO, "red")] }).points[1]).toBe(`team - 2 ${words}`);
  });

  it("names a forfeit, whosever it was", () => {
    const first = (teamId) =>
      match({}, [...RED, ...BLUE], { stated: { [teamId]: { forfeit: { reason: "Late" } } } }).points[0];
    expect(["red", "blue"].map(first)).toEqual([
      "team - 1 0/1/0 forfeited",
      "team - 1 1/0/0 against a forfeit, for which the league gives the points",
    ]);
  });

  it.each([
    [undefined, "1/0/0 neither position was bowled, so the teams' result counts: 290 against 280"],
    ["split", "0.5/0.5/0 neither position was bowled, so the points are split"],
    ["none", "0/0/1 neither position was bowled, so nobody gets the points"],
  ])("of two vacancies goes by the rule %s", (bothAbsent, words) => {
    const matchPlay = { pointsPerGame: 1, pointsForTotal: 0, bothAbsent };
    expect(match({ matchPlay }, [RED[0], BLUE[0]]).points).toContain(`matchPlay 2 1 ${words}`);
  });

  it("is a position's only in match play and by Peterson's system", () => {
    const leagues = [{}, { matchPlay: { pointsPerGame: 1, pointsForTotal: 1 } }, { petersonPins: 50 }];
    expect(leagues.map((rules) => givesPositionsPoints({ ...DEFAULT_RULES, ...rules }))).toEqual([false, true, true]);
  });
});
