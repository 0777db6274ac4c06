import { expect, it } from "vitest";
import { isBlank, readAbsence, readStandIn, TEAM_ONLY } from "../../../src/bowling/rules/scoring/marks.ts";

it("takes dashes and words for nothing as a blank, which names nobody", () => {
  const blanks = ["", "-", "---", "–", "—", "−", "na", "N/A", "None", "null"];
  expect([...blanks, "0", "-1", "1-", "n", "nonesuch"].filter(isBlank)).toEqual(blanks);
  expect(blanks.map((cell) => [readAbsence(cell), readStandIn(cell)])).toEqual(blanks.map(() => [0, undefined]));
});

it.each([
  ["abs", 0, "absentee"],
  ["Ausente", 0, "absentee"],
  ["a212", 212, "absentee"],
  ["Blind - 95", 95, "absentee"],
  ["abs. 140", 140, "absentee"],
  ["140 B", 140, "absentee"],
  ["aveugle", 0, "absentee"],
  ["VAC", 0, "vacancy"],
  ["v120", 120, "vacancy"],
  ["120v", 120, "vacancy"],
  ["120 vacant", 120, "vacancy"],
  ["DNB", 0, undefined],
  ["dnp", 0, undefined],
  ["140", undefined, undefined],
  ["a1400", undefined, undefined],
  ["abba", undefined, undefined],
  ["i173", undefined, undefined],
])("reads %s as a blind score of %s, for %s", (cell, score, standIn) => {
  expect([readAbsence(cell), readStandIn(cell)]).toEqual([score, standIn]);
});

it("reads a score for the team alone, with its mark on either side", () => {
  const scoreIn = (cell) => TEAM_ONLY.exec(cell)?.slice(1).join("");
  expect(["i173", "I 173", "173i", "173 I", "i9"].map(scoreIn)).toEqual(["173", "173", "173", "173", "9"]);
  expect(["173", "i", "i1730", "1730i", "hi173", "173in"].filter(scoreIn)).toEqual([]);
});
