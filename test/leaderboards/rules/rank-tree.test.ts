import fc from "fast-check";
import { expect, it } from "vitest";
import { countsBelow, pathTo, sortKeyOf, withChanges } from "../../../src/leaderboards/rules/rank-tree.ts";

it("counts the better scores, for any safe integers in either order", () => {
  const score = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.maxSafeInteger());
  fc.assert(
    fc.property(fc.array(score, { minLength: 1, maxLength: 40 }), fc.constantFrom("asc", "desc"), (scores, order) => {
      const tree = {};
      for (const each of scores)
        for (const { node, digit } of pathTo(sortKeyOf(each, order)))
          tree[node] = withChanges(tree[node] ?? {}, { [digit]: 1 });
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
  expect(withChanges({ 3: 1, 4: 2 }, { 3: -1 })).toEqual({ 4: 2 });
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
