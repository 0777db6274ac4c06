import { expect, it } from "vitest";
import { DEFAULT_RULES } from "../../../src/bowling/rules/season/by-laws.ts";
import { amendmentInWords, byLawsInWords } from "../../../src/bowling/rules/season/by-laws-in-words.ts";
import { FORMATS } from "../../../src/bowling/rules/season/formats.ts";

const read = (rules, heading) => byLawsInWords({ ...DEFAULT_RULES, ...rules }, { red: "Red" })[heading].join(" ");

it.each([
  [{ base: 220, percent: 90 }, "an average of 150 gets 63 pins a game: 90% of (220 − 150)."],
  [{ base: 220, percent: 90, cap: 45 }, "gets 45 pins a game: 90% of (220 − 150), up to the cap of 45."],
  [{ base: 140, percent: 100, negative: true }, "gets -10 pins a game"],
  [{ base: 800, percent: 90, method: "team" }, "add up to 600, against 640, get 180 pins a game."],
  [{ base: 220, percent: 90, method: "difference" }, "add up to 600, against 640, get 36 pins a game."],
  [null, "The league bowls scratch."],
])("works one example of the handicap %j", (handicap, words) => {
  expect(read({ handicap }, "Handicap")).toContain(words);
});

it("names only the points systems that the league uses", () => {
  expect(read({ pointsPerGame: 0, pointsForTotal: 0, petersonPins: 50 }, "Points")).toBe(
    "Each position earns a point for every 50 pins of its series. A roll-off is decided on points.",
  );
});

it("works an absentee's score, and lists vacancies in the order in which they apply", () => {
  const rules = { absenteePercent: 10, vacancies: [{ score: 140, gender: "male", teamId: "red" }] };
  expect(read(rules, "Absentees and vacancies")).toMatch(
    /less 10%, so 150 scores 135\..*A vacancy for a man on Red scores 140\. Any other vacancy scores 120\.$/,
  );
});

it("tells of an amendment only what it changed", () => {
  expect(amendmentInWords(DEFAULT_RULES, { ...DEFAULT_RULES, onBye: "given" }, {})).toEqual({
    now: ["On a bye, a team is given the points."],
    was: ["On a bye, a team gets no points."],
  });
});

it("gives each format by-laws of its own", () => {
  const texts = Object.values(FORMATS).map(({ rules }) =>
    JSON.stringify(byLawsInWords({ ...DEFAULT_RULES, ...rules }, {})),
  );
  expect(new Set(texts).size).toBe(texts.length);
});
