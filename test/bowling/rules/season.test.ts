import { describe, expect, it } from "vitest";
import { drawSchedule } from "../../../src/bowling/rules/season/schedule.ts";
import { currentTeam, joinTeam, teamOn } from "../../../src/bowling/rules/season/season.ts";
import { matchResults, teamStandings } from "../../../src/bowling/rules/season/standings.ts";
import { statisticsOf } from "../../../src/bowling/rules/season/statistics.ts";

const RULES = {
  establishGames: 3,
  handicap: { base: 200, percent: 50 },
  teamSize: 2,
  gamesPerNight: 2,
  absenteePenalty: 10,
  vacancyScore: 120,
  pointsPerGame: 2,
  pointsForTotal: 3,
};
const [ONE, TWO, THREE] = ["2026-09-01", "2026-09-08", "2026-09-15"];
const night = (contestDate, scores, more) => ({ contestDate, bowledOn: contestDate, teamId: null, scores, ...more });
const member = (bowlerId, teamId, enteringAverage, ...nights) => ({
  bowlerId,
  name: bowlerId,
  enteringAverage,
  assignments: [{ teamId, from: null }],
  nights,
});
const WEEK = { number: 2, date: TWO, pairings: [{ lane: 5, teamIds: ["red", "blue"] }] };

describe("a schedule", () => {
  const plan = (teams, weeks, more) =>
    drawSchedule([..."abcdefghijkl"].slice(0, teams), { startDate: ONE, weeks, firstLane: 3, skipDates: [], ...more });

  it.each([2, 4, 5, 11, 12])(
    "has each of %i teams meet every other once in a round, on lanes of their own",
    (teams) => {
      const weeks = plan(teams, teams % 2 ? teams : teams - 1);
      expect(
        new Set(weeks.flatMap(({ pairings }) => pairings.map(({ teamIds }) => teamIds.toSorted().join()))).size,
      ).toBe((teams * (teams - 1)) / 2);
      for (const { pairings, byeTeamId } of weeks) {
        expect([...pairings.flatMap(({ teamIds }) => teamIds), byeTeamId ?? ""].sort().join("")).toBe(
          "abcdefghijkl".slice(0, teams),
        );
        expect(pairings.map(({ lane }) => lane)).toEqual(
          Array.from({ length: Math.floor(teams / 2) }, (_, pair) => 3 + 2 * pair),
        );
      }
    },
  );

  it.each([4, 6, 8, 11, 12])("takes each of %i teams to every pair of lanes and both sides in a season", (teams) => {
    const pairings = plan(teams, 32).flatMap((week) => week.pairings);
    for (const team of "abcdefghijkl".slice(0, teams)) {
      const own = pairings.filter(({ teamIds }) => teamIds.includes(team));
      expect(new Set(own.map(({ lane }) => lane)).size).toBe(Math.floor(teams / 2));
      expect(new Set(own.map(({ teamIds }) => teamIds.indexOf(team))).size).toBe(2);
    }
  });

  it("is weekly, around the dates to skip", () => {
    expect(plan(2, 2, { skipDates: [TWO] }).map(({ number, date }) => [number, date])).toEqual([
      [1, ONE],
      [2, THREE],
    ]);
  });
});

it("keeps a bowler's earlier team for the weeks before a move, but not through a correction", () => {
  const moved = joinTeam(joinTeam([], "red", null), "blue", TWO);
  expect([teamOn(moved, ONE), teamOn(moved, TWO), currentTeam(moved), currentTeam([]), teamOn([], ONE)]).toEqual([
    "red",
    "blue",
    "blue",
    null,
    null,
  ]);
  expect(joinTeam(moved, "green", TWO).map(({ teamId }) => teamId)).toEqual(["red", "green"]);
  expect(joinTeam(moved, "green", THREE).map(({ teamId }) => teamId)).toEqual(["red", "blue", "green"]);
  expect(joinTeam(moved, "green", null)).toEqual([{ teamId: "green", from: null }]);
});

describe("a match", () => {
  const red = (...members) =>
    matchResults([WEEK], [...members, member("z", "blue", 200, night(TWO, [0, 0]))], RULES)[0].teams[0].lineups.map(
      (places) => places.map((place) => Object.values(place).join(" ")),
    );

  it("gives points for each game and the total with handicap, split on a tie", () => {
    const members = [
      member("a", "red", 180, night(TWO, [170, 200])),
      member("b", "red", 200, night(TWO, [200, 200])),
      member("c", "blue", 100, night(TWO, [100, 100])),
      member("d", "blue", 100, night(TWO, [180, 100])),
    ];
    const matches = matchResults([WEEK], members, RULES);
    expect(matches).toMatchObject([
      {
        week: 2,
        date: TWO,
        lane: 5,
        teams: [
          { teamId: "red", games: [380, 410], total: 790, scratchTotal: 770, points: 1 + 2 + 3 },
          { games: [380, 300], points: 1 },
        ],
      },
    ]);
    expect(teamStandings(["idle", "blue", "red", "bye"], [...matches, ...matches], RULES)).toEqual([
      { place: 1, teamId: "red", matches: 2, pointsWon: 12, pointsLost: 2, pins: 1580, scratchPins: 1540 },
      { place: 2, teamId: "blue", matches: 2, pointsWon: 2, pointsLost: 12, pins: 1360, scratchPins: 960 },
      ...["idle", "bye"].map((teamId) => ({
        place: 3,
        teamId,
        matches: 0,
        pointsWon: 0,
        pointsLost: 0,
        pins: 0,
        scratchPins: 0,
      })),
    ]);
  });

  it("parts teams level on points by their pins", () => {
    const teams = [
      { teamId: "a", points: 3.5, total: 10, scratchTotal: 9 },
      { teamId: "b", points: 3.5, total: 11, scratchTotal: 1 },
    ];
    expect(teamStandings(["a", "b"], [{ teams }], RULES).map(({ teamId }) => teamId)).toEqual(["b", "a"]);
  });

  it("scores an absence as the average less 10, and a vacancy as 120", () => {
    expect(
      red(
        member("a", "red", null, night(ONE, [150, 150, 153]), night(THREE, [300])),
        member("no average", "red", null),
      )[0],
    ).toEqual(["absent a 141 24", "vacancy  120 40"]);
    expect(red(member("a", "red", 5))[0][0]).toBe("absent a 0 97");
    expect(red(member("a", "red", null, night(TWO, [null, 140])))[0][0]).toBe("absent a 130 30");
  });

  it("takes regulars, then substitutes, then the absentee with the most games, game by game", () => {
    const members = [
      member("sub", "green", 100, night(TWO, [90], { teamId: "red" })),
      member("few", "red", 160),
      member("many", "red", 180, night(ONE, [1])),
      member("a", "red", 200, night(TWO, [210, 220])),
      member("lent", "red", 10, night(THREE, [1], { teamId: "green" })),
    ];
    expect(red(...members)).toEqual([
      ["bowled a 210 0", "substitute sub 90 50"],
      ["bowled a 220 0", "absent many 170 10"],
    ]);
    expect(
      red(member("other", "green", 100), member("lent", "red", 100, night(TWO, [300], { teamId: "green" })))[0],
    ).toEqual(["absent lent 90 50", "vacancy  120 40"]);
  });

  it("bases a newcomer's handicap on that night, and then on their earlier games", () => {
    expect(red(member("a", "red", null, night(TWO, [100, 120])))[0][0]).toBe("bowled a 100 45");
    expect(red(member("a", "red", null, night(ONE, [160]), night(TWO, [100, 120])))[0][0]).toBe("bowled a 100 20");
  });

  it("has not taken place for a pre-bowl, until both teams have bowled in full", () => {
    const early = (id, team) => member(id, team, 100, night(TWO, [100, 100], { bowledOn: ONE }));
    const members = [early("a", "red"), early("b", "red"), early("c", "blue")];
    expect(matchResults([WEEK], [...members, member("d", "blue", 100)], RULES)).toEqual([]);
    expect(matchResults([WEEK], [...members, early("d", "blue")], RULES)).toHaveLength(1);
  });
});

describe("a bowler's statistics", () => {
  const nights = [night(ONE, [100, 140, 120]), night(TWO, [150, null, 170, 100]), night(THREE, [130, 130, 130])];

  it("are as of a week, scratch and with each night's handicap", () => {
    expect(statisticsOf(member("a", null, 110, ...nights), RULES, TWO)).toEqual({
      games: 6,
      pins: 780,
      average: 130,
      handicap: 35,
      highGame: 170,
      highSeries: 360,
      highHandicapGame: 210,
      highHandicapSeries: 495,
      improvement: 20,
    });
  });

  it("measure improvement from the first established average where there is no entering one", () => {
    expect(statisticsOf(member("a", null, null, ...nights), RULES, THREE).improvement).toBe(10);
    expect(statisticsOf(member("a", null, 100, ...nights), { ...RULES, establishGames: 10 }, THREE)).toMatchObject({
      improvement: null,
      handicap: 50,
    });
  });

  it("are empty before the first night", () => {
    expect(statisticsOf(member("a", null, null, night(ONE, [null])), RULES, ONE)).toEqual({
      games: 0,
      pins: 0,
      average: null,
      handicap: null,
      highGame: null,
      highSeries: null,
      highHandicapGame: null,
      highHandicapSeries: null,
      improvement: null,
    });
  });
});
