import { describe, expect, it } from "vitest";
import { isFinished, summaryOf, tally, winnerOf } from "../../../src/battleminton/rules/battle.ts";
import {
  DEFAULT_POINTS,
  isOnTarget,
  isScoringContact,
  isScoringShuttlecockPart,
  pointsFor,
} from "../../../src/battleminton/rules/contact.ts";
import { EVENTS } from "../../../src/battleminton/rules/events.ts";

const PARTS = ["head", "torso", "arms", "legs", "hands", "feet"];
const CHART = [
  ["glider", "base", [10, 9, 6, 0, 0, 0]],
  ["glider", "feathers", [10, 9, 6, 0, 0, 0]],
  ["propeller", "base", [10, 9, 6, 4, 2, 1]],
  ["propeller", "feathers", [0, 0, 0, 0, 0, 0]],
  ["jet", "base", [10, 9, 0, 0, 0, 0]],
  ["jet", "feathers", [0, 0, 0, 0, 0, 0]],
];
const basePoints = (event) => CHART.find(([id, part]) => id === event && part === "base")[2];

describe("a contact", () => {
  it.each(
    CHART.flatMap(([event, part, points]) => PARTS.map((bodyPart, index) => [event, part, bodyPart, points[index]])),
  )("in %s, %s on %s is worth %i", (event, shuttlecockPart, bodyPart, points) => {
    expect(isOnTarget(EVENTS[event], bodyPart)).toBe(basePoints(event)[PARTS.indexOf(bodyPart)] > 0);
    expect(isScoringShuttlecockPart(EVENTS[event], shuttlecockPart)).toBe(
      shuttlecockPart === "base" || event === "glider",
    );
    expect(isScoringContact(EVENTS[event], { shuttlecockPart, bodyPart })).toBe(points > 0);
    expect(pointsFor(EVENTS[event], { shuttlecockPart, bodyPart })).toBe(points);
  });

  it("takes its points from the battle's own table, but only on target", () => {
    const table = { ...DEFAULT_POINTS, head: 12, feet: 50 };
    expect(
      ["head", "feet"].map((bodyPart) => pointsFor(EVENTS.jet, { shuttlecockPart: "base", bodyPart }, table)),
    ).toEqual([12, 0]);
  });
});

describe("a battle", () => {
  const battle = (west, east, more) => ({
    scores: { west, east },
    playTo: null,
    called: false,
    forfeitedBy: null,
    ...more,
  });

  it("counts every contact but the voided ones", () => {
    const contacts = [
      { scorer: "west", points: 10 },
      { scorer: "west", points: 9 },
      { scorer: "east", points: 9 },
      { scorer: "east", points: 6, voided: true },
    ];
    expect(summaryOf({ west: "Ann", east: "Bo" }, tally(contacts))).toBe("Ann 19, Bo 9");
  });

  it.each([
    ["goes on without a playTo", battle(500, 3), false, null],
    ["goes on just short of playTo", battle(20, 3, { playTo: 21 }), false, null],
    ["ends when west reaches playTo", battle(21, 3, { playTo: 21 }), true, "west"],
    ["ends when east passes playTo", battle(3, 25, { playTo: 21 }), true, "east"],
    ["is a draw when it is called level", battle(9, 9, { called: true }), true, null],
    ["is lost by a leader who forfeits", battle(19, 0, { forfeitedBy: "west" }), true, "east"],
    ["is won by the opponent of one who forfeits", battle(0, 0, { forfeitedBy: "east" }), true, "west"],
  ])("%s", (_rule, state, finished, winner) => {
    expect([isFinished(state), winnerOf(state)]).toEqual([finished, winner]);
  });
});
