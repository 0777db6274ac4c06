import { expect, it } from "vitest";
import { withoutByes } from "../../../src/battleminton/rules/tournament/byes.ts";
import { drawOf } from "../../../src/battleminton/rules/tournament/formats.ts";

const shown = (format, players) =>
  withoutByes(drawOf({ format, groups: null, qualifiers: null, thirdPlace: false, drawVersion: 2 }, players).matches);

it("numbers only real matches: each knocks one player out, or gives one of their two losses", () => {
  for (let players = 2; players <= 40; players++) {
    const numbersOf = (format) => shown(format, players).flatMap(({ shownNumber }) => shownNumber ?? []);
    const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
    expect(numbersOf("singleElimination")).toEqual(oneTo(players - 1));
    expect(numbersOf("doubleElimination")).toEqual(oneTo(2 * players - 1));
  }
});

it("looks past a bye for where a player comes from", () => {
  // Of three, the top seed has a bye, and so the loser of the only first match has nobody to play at first.
  expect(shown("doubleElimination", 3).slice(0, 5)).toEqual([
    { shownNumber: null, origins: { west: null, east: null } },
    { shownNumber: 1, origins: { west: null, east: null } },
    { shownNumber: 2, origins: { west: null, east: { match: 2, as: "winner" } } },
    { shownNumber: null, origins: { west: null, east: { match: 2, as: "loser" } } },
    { shownNumber: 3, origins: { west: { match: 3, as: "loser" }, east: { match: 2, as: "loser" } } },
  ]);
});
