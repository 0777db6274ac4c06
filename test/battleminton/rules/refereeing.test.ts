import { expect, it } from "vitest";
import { endingOf, winnerOf } from "../../../src/battleminton/rules/battle.ts";
import { remainingMs } from "../../../src/battleminton/rules/clock.ts";
import { afterAction, withWalkover } from "../../../src/battleminton/rules/refereeing.ts";

const hit = (scorer, points = 10) => ({ kind: "contact", scorer, points });
const clock = (command) => ({ kind: "clock", command });
const [FINISH, REOPEN] = [{ kind: "finish" }, { kind: "reopen" }];
const paper = (west, east) => ({ kind: "paperResult", scores: { west, east } });
const TIMED = { clock: { limitSeconds: 60, elapsedMs: 0, runningSince: null } };

/** A number among the steps sets the time, in seconds. */
function after(terms, ...steps) {
  let at = 0;
  let state = { scores: { west: 0, east: 0 }, playTo: null, called: false, forfeitedBy: null, ...terms };
  for (const step of steps) {
    if (typeof step === "number") at = step * 1000;
    else state = afterAction(state, step, at);
  }
  return state;
}

it.each([
  ["playTo west", { playTo: 20 }, hit("west"), hit("west")],
  ["finished", { playTo: 10 }, hit("west"), hit("east")],
  ["reachedPlayTo", { playTo: 10 }, hit("west"), REOPEN],
  ["called null", {}, FINISH],
  ["level", { needsWinner: true }, FINISH],
  ["undefined null", { needsWinner: true }, hit("west"), FINISH, { ...hit("west"), kind: "void" }],
  ["undefined null", { needsWinner: true, playTo: 10 }, hit("west"), { ...hit("east"), kind: "restore" }],
  ["forfeit east", {}, hit("west"), { kind: "forfeit", by: "west" }],
  ["neitherCame null", {}, { kind: "forfeit", by: "both" }],
  ["paper east", { playTo: 10 }, hit("west"), paper(3, 10)],
  ["playTo west", { playTo: 10 }, hit("west"), paper(3, 10), REOPEN],
  ["level", { needsWinner: true }, paper(3, 3)],
  ["walkover", { walkover: true, forfeitedBy: "west" }, REOPEN],
  ["untimed", {}, clock("start")],
  ["timeUp", TIMED, hit("west"), 61, hit("east")],
  ["undefined null", TIMED, hit("west"), 60, hit("east")],
  ["called east", { ...TIMED, needsWinner: true }, clock("start"), 90, hit("west", 0), hit("east")],
  ["timeUp", { ...TIMED, needsWinner: true }, hit("east"), 91, hit("west")],
  ["endedOtherwise", {}, paper(3, 10), { ...REOPEN, ending: "called" }],
  ["undefined null", {}, FINISH, { ...REOPEN, ending: "called" }],
  ["called null", {}, hit("west"), FINISH, { ...hit("west"), kind: "void" }],
  ["finished", {}, FINISH, { kind: "forfeit", by: "west" }],
  ["finished", TIMED, FINISH, clock("start")],
  ["timeUp", TIMED, clock("start"), 20, clock("pause"), 100, clock("start"), 141, hit("east")],
  ["undefined null", TIMED, clock("start"), 20, clock("pause"), 900, hit("east")],
])("ends in: %s", (outcome, terms, ...steps) => {
  const state = after(terms, ...steps);
  expect(typeof state === "string" ? state : `${endingOf(state)} ${winnerOf(state)}`).toBe(outcome);
});

it.each([
  [60, []],
  [10, [50, clock("start"), 70, clock("start")]],
  [10, [50, hit("west")]],
  [35, [clock("start"), 20, clock("pause"), hit("west"), 95, clock("start")]],
  [40, [hit("west"), 20, FINISH, REOPEN]],
  [0, [clock("start"), 70, clock("pause")]],
  [60, [clock("start"), 70, clock("reset")]],
])("has %i seconds on the clock at 100", (seconds, steps) => {
  expect(remainingMs(after(TIMED, ...steps).clock, 100_000)).toBe(seconds * 1000);
});

it("has nothing to do to finish a finished battle, or to reopen a live one", () => {
  const [won, live] = [after({ playTo: 10 }, hit("west")), after({}, hit("west"))];
  expect(afterAction(won, FINISH, 0)).toBe(won);
  expect(afterAction(live, REOPEN, 0)).toBe(live);
});

it("gives a walkover only in an unfinished battle, and takes it back whole", () => {
  const live = { ...after({}, hit("west")), walkover: false };
  const given = withWalkover(live, "west", 0);
  expect([endingOf(given), winnerOf(given), winnerOf(withWalkover(given, "east", 0))]).toEqual([
    "walkover",
    "east",
    "west",
  ]);
  expect(withWalkover(given, null, 0)).toEqual(live);
  const won = after({}, hit("west"), FINISH);
  expect(withWalkover(won, "west", 0)).toBe(won);
});
