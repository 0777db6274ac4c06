import fc from "fast-check";
import { expect, it } from "vitest";
import { PERIODS } from "../../../src/leaderboards/rules/periods.ts";
import { countsBelow, pathTo, sortKeyOf, withCount } from "../../../src/leaderboards/rules/rank-tree.ts";

it("counts the better scores, for any safe integers in either order", () => {
  const score = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.maxSafeInteger());
  fc.assert(
    fc.property(fc.array(score, { minLength: 1, maxLength: 40 }), fc.constantFrom("asc", "desc"), (scores, order) => {
      const tree = {};
      for (const each of scores)
        for (const { node, digit } of pathTo(sortKeyOf(each, order)))
          tree[node] = withCount(tree[node] ?? {}, digit, 1);
      for (const each of scores) {
        const counted = pathTo(sortKeyOf(each, order)).reduce(
          (sum, { node, digit }) => sum + countsBelow(tree[node])[digit],
          0,
        );
        expect(counted).toBe(scores.filter((other) => (order === "asc" ? other < each : other > each)).length);
      }
    }),
    { seed: 1 },
  );
});

it("keeps no count of 0, and the stored names of its nodes", () => {
  expect(withCount({ 3: 1, 4: 2 }, 3, -1)).toEqual({ 4: 2 });
  expect(pathTo(258).map(({ node, digit }) => `${node}/${digit}`)).toEqual([
    "1:1/2",
    "2:0/1",
    "3:0/0",
    "4:0/0",
    "5:0/0",
    "6:0/0",
    "root/128",
  ]);
});

it("starts a day at midnight UTC and a week on Monday", () => {
  const [sunday, monday] = [Date.parse("2027-01-03T23:59:59.999Z"), Date.parse("2027-01-04T00:00:00Z")];
  expect(PERIODS.day(sunday)).toEqual({ name: "d2027-01-03", from: "2027-01-03", until: "2027-01-04" });
  expect(PERIODS.week(sunday)).toEqual({ name: "w2026-12-28", from: "2026-12-28", until: "2027-01-04" });
  expect(PERIODS.week(monday).from).toBe("2027-01-04");
  expect(PERIODS.all(monday)).toEqual({ name: "all", from: "0000", until: "9999" });
});
