import fc from "fast-check";
import { expect, it } from "vitest";
import { FORMATS, isPlayable } from "../../../src/battleminton/rules/bracket.ts";

const favourite = ({ west, east }) => (west < east ? "west" : "east");
const undecided = () => null;

async function lossesIn(format, count, winnerOf) {
  const { matches, champion } = await FORMATS[format].draw(count, winnerOf);
  const losses = Array(count).fill(0);
  for (const match of matches.filter(isPlayable)) losses[match[winnerOf(match) === "west" ? "east" : "west"] - 1]++;
  return { championLosses: losses.splice(champion - 1, 1)[0], others: new Set(losses) };
}

it.each([
  ["singleElimination", 1],
  ["doubleElimination", 2],
])("puts everyone but the champion out of a %s with %i losses", async (format, lives) => {
  const counts = fc.oneof(fc.integer({ min: 2, max: 18 }), fc.constantFrom(33, 128));
  await fc.assert(
    fc.asyncProperty(
      counts,
      fc.array(fc.constantFrom("west", "east"), { minLength: 37, maxLength: 37 }),
      async (count, results) => {
        const { championLosses, others } = await lossesIn(format, count, ({ number }) => results[number % 37]);
        expect(others).toEqual(new Set([lives]));
        expect(championLosses).toBeLessThan(lives);
      },
    ),
    {
      seed: 1,
      numRuns: 40,
      examples: [2, 3, 5, 6].flatMap((count) => ["west", "east"].map((side) => [count, Array(37).fill(side)])),
    },
  );
  expect(FORMATS[format].eliminates).toBe(true);
});

it("gives the byes to the best seeds, and keeps the best two apart until the final", async () => {
  const { matches, champion } = await FORMATS.singleElimination.draw(6, undecided);
  expect(
    matches.map(({ number, section, round, west, east }) => `${number} ${section} ${round}: ${west}-${east}`),
  ).toEqual([
    "1 winners 1: 1-bye",
    "2 winners 1: 4-5",
    "3 winners 1: 2-bye",
    "4 winners 1: 3-6",
    "5 winners 2: 1-null",
    "6 winners 2: 2-null",
    "7 winners 3: null-null",
  ]);
  expect(champion).toBeNull();
  expect((await FORMATS.singleElimination.draw(6, favourite)).matches.at(-1)).toMatchObject({ west: 1, east: 2 });
});

it("plays a second final only when the unbeaten player loses the first", async () => {
  const finals = async (winners) =>
    (await FORMATS.doubleElimination.draw(4, winners)).matches.filter(({ section }) => section === "final").length;
  expect(await finals(favourite)).toBe(1);
  expect(await finals((match) => (match.section === "final" ? "east" : favourite(match)))).toBe(2);
});

it.each([2, 5, 8])(
  "has each of %i players meet each other once in a round robin, at most once a round",
  async (count) => {
    const { matches, champion } = await FORMATS.roundRobin.draw(count, undecided);
    expect(new Set(matches.map(({ west, east }) => [west, east].sort().join())).size).toBe((count * (count - 1)) / 2);
    expect(new Set(matches.flatMap(({ round, west, east }) => [`${round} ${west}`, `${round} ${east}`])).size).toBe(
      count * (count - 1),
    );
    expect(matches[0]).toMatchObject({ number: 1, round: 1, section: "roundRobin" });
    expect([matches.every(isPlayable), champion, FORMATS.roundRobin.eliminates]).toEqual([true, null, false]);
  },
);
