import { expect, it } from "vitest";
import { ratingsOf, skillsAfter } from "../../../src/battleminton/rules/ratings.ts";
import { headToHead, recordsOf } from "../../../src/battleminton/rules/records.ts";

const ratingsAfter = (results) => ratingsOf(skillsAfter(results));
const result = (west, westScore, east, eastScore, forfeited = false) => ({
  players: { west, east },
  scores: { west: westScore, east: eastScore },
  winner: westScore === eastScore ? null : westScore > eastScore ? "west" : "east",
  forfeited,
});

it("keeps a record of wins, draws, losses and points, overall and against each opponent", () => {
  const results = [result("a", 21, "b", 9), result("b", 5, "a", 5), result("c", 21, "a", 20), result("b", 1, "c", 0)];
  expect(recordsOf(results).get("a")).toEqual({
    played: 3,
    wins: 1,
    draws: 1,
    losses: 1,
    pointsFor: 46,
    pointsAgainst: 35,
  });
  expect(Object.fromEntries(headToHead("a", results))).toEqual({
    b: { played: 2, wins: 1, draws: 1, losses: 0, pointsFor: 26, pointsAgainst: 14 },
    c: { played: 1, wins: 0, draws: 0, losses: 1, pointsFor: 20, pointsAgainst: 21 },
  });
});

it("rates a winner up and a loser down from 25, on either side", () => {
  const [first, second] = ratingsAfter([result("a", 0, "b", 21)]);
  expect([first, second]).toMatchObject([
    { player: "b", rank: 1, battles: 1 },
    { player: "a", rank: 2, battles: 1 },
  ]);
  expect(first.mu - 25).toBeCloseTo(25 - second.mu);
  expect(first.rating).toBeCloseTo(first.mu - 3 * first.sigma);
  expect(ratingsAfter([result("a", 21, "b", 0), result("a", 21, "b", 0)])[0]).toMatchObject({
    player: "a",
    battles: 2,
  });
});

it("shares a rank after a draw, and rates no forfeit", () => {
  expect(
    ratingsAfter([result("a", 5, "b", 5), result("a", 1, "c", 0, true)]).map(({ rank, mu }) => [rank, mu]),
  ).toEqual([
    [1, 25],
    [1, 25],
  ]);
});
