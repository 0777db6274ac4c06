import fc from "fast-check";
import { expect, it } from "vitest";
import { firstTicks, inStretches, ticksIn } from "../../../src/games/rules/inputs.ts";
import { chunks } from "../../../src/platform/collections.ts";

const eachTick = (log) => log.flatMap(({ input, ticks }) => Array(ticks).fill(JSON.stringify(input)));

it("cuts a log to its first ticks, with no input twice in a row, or into stretches", () => {
  const held = fc.record({
    input: fc.constantFrom(null, 1, "1").chain((a) => fc.constantFrom(a, { a })),
    ticks: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(fc.array(held), fc.nat(20), (log, count) => {
      const cut = firstTicks(log, count);
      const wanted = eachTick(log).slice(0, count);
      expect([eachTick(cut), ticksIn(cut)]).toEqual([wanted, wanted.length]);
      const stretches = [...inStretches(log, count + 1)];
      expect(eachTick(stretches.flat())).toEqual(eachTick(log));
      expect(stretches.map(ticksIn)).toEqual([...chunks(eachTick(log), count + 1)].map(({ length }) => length));
      expect(cut).toHaveLength(wanted.filter((input, tick) => input !== wanted[tick - 1]).length);
    }),
    { seed: 1 },
  );
});
