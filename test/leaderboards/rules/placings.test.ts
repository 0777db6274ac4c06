import fc from "fast-check";
import { expect, it } from "vitest";
import { KEEPS, place, UNLISTED } from "../../../src/leaderboards/rules/placings.ts";

const reportsOf = (rows) =>
  rows.map(([playerKey, score, on], index) => ({ id: `r${index}`, playerKey, score, on, reports: null, ...UNLISTED }));
const rankingsOf = ({ on }) => ({ all: "all", day: `d${on}`, season: on > 1 ? "s2" : null });

it("lists what a plain reading of each rule does, at once or one report at a time", () => {
  const row = fc.tuple(fc.constantFrom("a", "b"), fc.integer({ min: -3, max: 3 }), fc.integer({ min: 1, max: 3 }));
  fc.assert(
    fc.property(fc.constantFrom(...KEEPS), fc.constantFrom("asc", "desc"), fc.array(row), (keep, order, rows) => {
      const reports = reportsOf(rows);
      const placed = place({ keep, order }, [], reports, rankingsOf);
      const stepwise = reports.reduce((listed, report) => place({ keep, order }, listed, [report], rankingsOf), []);
      expect(stepwise).toEqual(placed);
      const sign = order === "asc" ? 1 : -1;
      for (const { ranked, all, day, season, sortKey, score } of placed)
        expect([ranked, sortKey]).toEqual([Boolean(all ?? day ?? season), 0 + sign * score]);

      for (const [period, ranking] of Object.entries({ all: "all", day: "d1", season: "s2" })) {
        const own = reports.filter((each) => each.playerKey === "a" && rankingsOf(each)[period] === ranking);
        const score = own.reduce((sum, each) => sum + each.score, 0);
        const expected = {
          all: own,
          best: own.toSorted((a, b) => sign * (a.score - b.score)).slice(0, 1),
          latest: own.slice(-1),
          total: own.slice(0, 1).map(({ id }) => ({ id: `${id}-${period}`, score, reports: own.length })),
        }[keep];
        expect(placed.filter((each) => each.playerKey === "a" && each[period] === ranking)).toMatchObject(
          expected.map(({ id, score, reports }) => ({ id, score, reports })),
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER])("stops a total at %d", (most) => {
  const reports = reportsOf([
    ["a", most],
    ["a", most],
  ]);
  const placed = place({ keep: "total", order: "desc" }, [], reports, () => ({ all: "all" }));
  expect(placed.find(({ ranked }) => ranked).score).toBe(most);
});
