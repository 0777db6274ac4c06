import { expect, it } from "vitest";
import { lineupFaults, namedIn } from "../../../src/bowling/rules/season/lineup-faults.ts";
import { fixturesIn } from "../../../src/bowling/rules/season/matches.ts";
import { NO_LINEUP, saysNothing } from "../../../src/bowling/rules/season/season.ts";
import { member, night, ONE, seasonOf, TWO } from "../../support/league-facts.ts";

const SEASON = seasonOf({ teamSize: 2, gamesPerNight: 2 }, [
  member("Ann", "red", 150, night(TWO, [150])),
  member("Bo", "blue", 150, night(TWO, [150])),
  member("Cy", "blue", 150, night(ONE, [150]), night(TWO, [150], { squad: 2 })),
  member("Di", "red", null),
  member("Ed", null, null, night(TWO, [150])),
]);

const faultsIn = (stated, squad = 1) =>
  lineupFaults({ ...NO_LINEUP, ...stated }, SEASON, { ...fixturesIn(SEASON)[0], squad }, "red").map(
    ({ field, message }) => `${field} ${message}`,
  );

it.each([
  {},
  {
    positions: [
      ["Ann", "Di"],
      ["Ed", "Cy"],
    ],
  },
  {
    positions: [
      ["vacancy", "vacancy"],
      [null, null],
    ],
  },
  { absentees: ["Ann", "Cy", "Ed"] },
  { forfeit: { reason: "Late" } },
  { forfeit: { reason: "Late", games: [1, 2] } },
])("finds nothing wrong with %j", (stated) => {
  expect(faultsIn(stated)).toEqual([]);
});

it.each([
  [{ positions: [[], [], []] }, "positions has more than the night's 2 games"],
  [{ positions: [[], ["Ann", null, null]] }, "positions[1] has more than the team's 2 places"],
  [{ positions: [["Zed"]] }, "positions[0] names someone who is not a member of this league"],
  [{ positions: [["Ann", "Ann"]] }, "positions[0] has Ann twice"],
  [{ positions: [["Bo"]] }, "positions[0] has Bo, whose series of that night is for another team"],
  [{ absentees: ["Di"] }, "absentees has Di, who has no average to be scored by"],
  [{ forfeit: { reason: "Late", games: [1, 3] } }, "forfeit.games has more than the night's 2 games"],
])("refuses %j", (stated, fault) => {
  expect(faultsIn(stated)).toEqual([fault]);
});

it("looks at every squad's series where a night has one match", () => {
  expect(faultsIn({ positions: [["Cy"]] }, null)).toEqual([
    "positions[0] has Cy, whose series of that night is for another team",
  ]);
});

it("lists the bowlers whom a lineup names, and knows one that says nothing", () => {
  expect(
    namedIn({
      positions: [
        ["Ann", "vacancy-male"],
        [null, "Bo"],
      ],
      absentees: ["Cy"],
    }),
  ).toEqual(["Ann", "Bo", "Cy"]);
  const stated = [
    { positions: [[null, null]] },
    { positions: [[null, "vacancy"]] },
    { absentees: ["Ann"] },
    { forfeit: { reason: "Late" } },
    { override: { points: 0, reason: "Protest" } },
  ];
  expect(stated.map((each) => saysNothing({ ...NO_LINEUP, ...each }))).toEqual([true, false, false, false, false]);
});
