import { expect, it } from "vitest";
import { changedStretch, faultInSeasons, PERIODS } from "../../../src/leaderboards/rules/periods.ts";

const spring = { name: "Spring", from: "2027-03-01", to: "2027-05-31" };
const summer = { name: "Summer", from: "2027-06-01", to: "2027-08-31" };

it.each([
  ["day", "2027-01-03", "d2027-01-03", "2027-01-03", "2027-01-03", "2027-01-03"],
  ["week", "2027-01-03", "w2026-12-28", "2026-12-28", "2026-12-28", "2027-01-03"],
  ["week", "2027-01-04", "w2027-01-04", "2027-01-04", "2027-01-04", "2027-01-10"],
  ["month", "2028-02-29", "m2028-02-01", "2028-02", "2028-02-01", "2028-02-29"],
  ["month", "2026-12-01", "m2026-12-01", "2026-12", "2026-12-01", "2026-12-31"],
  ["season", "2027-05-31", "s2027-03-01", "Spring", "2027-03-01", "2027-05-31"],
  ["season", "2027-06-01", "s2027-06-01", "Summer", "2027-06-01", "2027-08-31"],
  ["all", "2027-06-01", "all", "All time", "0000-01-01", "9999-12-31"],
])("puts the %s of %s in the ranking %s", (period, date, ranking, name, from, to) => {
  expect(PERIODS[period](date, [spring, summer])).toEqual({ ranking, name, from, to });
});

it.each(["2027-02-28", "2027-09-01"])("has no season on %s", (date) => {
  expect(PERIODS.season(date, [spring, summer])).toBeUndefined();
});

it.each([
  [[summer, spring, { name: "One day", from: "2027-01-01", to: "2027-01-01" }], undefined],
  [[{ ...spring, to: "2027-02-28" }], { index: 0, message: "ends before it begins" }],
  [[spring, { ...summer, name: "Spring" }], { index: 1, message: "has the name of another season" }],
  [[spring, { ...summer, from: "2027-05-31" }], { index: 1, message: "shares days with “Spring”" }],
  [[summer, { ...spring, to: "2027-06-01" }], { index: 1, message: "shares days with “Summer”" }],
])("finds the fault in seasons %#", (seasons, fault) => {
  expect(faultInSeasons(seasons)).toEqual(fault);
});

it.each([
  [[{ ...spring, name: "Renamed" }], undefined],
  [[spring, summer], { from: summer.from, to: summer.to }],
  [[{ ...spring, to: "2027-04-01" }], { from: spring.from, to: spring.to }],
  [[{ ...spring, from: "2027-02-01" }], { from: "2027-02-01", to: spring.to }],
  [[summer], { from: spring.from, to: summer.to }],
])("knows which days a change of seasons reaches %#", (seasons, stretch) => {
  expect(changedStretch([spring], seasons)).toEqual(stretch);
});
