import fc from "fast-check";
import { expect, it } from "vitest";
import { faultIn, gameOf } from "../../../src/bowling/rules/scoring/series.ts";

const times = (count, text) => Array(count).fill(text).join(" ");
const misses = (count) => Array(count).fill(0);

it.each([
  [`${times(9, "X")} XXX`, 300],
  [times(12, "x"), 300],
  ["X|X|X|X|X|X|X|X|X|X||XX", 300],
  [`${times(10, "5/")}5`, 150],
  [times(10, "9-").replaceAll(" ", ", "), 90],
  ["X 7/ 9- X -8 8/ F6 X X X81", 167],
  [`S8/ S71 F/ G3 55 ${times(5, "–0")}`, 17 + 8 + 10 + 3 + 10],
  [`${times(9, "--")} -/X`, 20],
  [`${times(9, "--")} X-/`, 20],
  [`${times(9, "--")} XX7`, 27],
])("scores the sheet %s as %i", (frames, score) => {
  expect(gameOf({ frames }).score).toBe(score);
});

it.each([
  [Array(12).fill(10), 300],
  [[10, 10, 7, 2, ...misses(14)], 27 + 19 + 9],
  [[0, 10, 5, 0, ...misses(16)], 20],
  [[...misses(18), 10, 7, 3], 20],
])("scores the rolls %j as %i", (rolls, score) => {
  expect(gameOf({ rolls }).score).toBe(score);
});

it.each([
  [{ frames: "" }, "frame 1 is missing"],
  [{ frames: times(9, "9-") }, "frame 10 is missing"],
  [{ frames: times(11, "9-") }, "frame 10 has too many balls"],
  [{ frames: `9- 7 ${times(8, "9-")}` }, "frame 2 is unfinished"],
  [{ frames: `XX ${times(9, "9-")}` }, "frame 1 has too many balls"],
  [{ frames: `${times(9, "X")} XX` }, "frame 10 is unfinished"],
  [{ frames: "9- 9- 65" }, "frame 3 fells 6 and 5 pins, and only 10 stand"],
  [{ frames: "/5" }, 'frame 1 ("/5") has / without a first ball'],
  [{ frames: "X -X" }, 'frame 2 ("-X") has X as a second ball, which is a spare: write /'],
  [{ frames: "10" }, 'frame 1 ("10") could mean two things: write X for a strike, or 1- for one pin and a miss'],
  [
    { frames: "S9/AAAAAAAAAAAAAAAAAA" },
    'frame 1 ("S9/AAAAAAAAA") has "S": write X, /, -, F, a digit, or S before a split',
  ],
  [{ rolls: [0, 0, -1, 0] }, "frame 2 has a ball of -1 pins, and a ball fells 0 to 10"],
  [{ rolls: [11] }, "frame 1 has a ball of 11 pins, and a ball fells 0 to 10"],
  [{ rolls: [1.5, 1] }, "frame 1 has a ball of 1.5 pins, and a ball fells 0 to 10"],
  [{ rolls: [...misses(18), 10, 6, 5] }, "frame 10 fells 6 and 5 pins, and only 10 stand"],
  [{ rolls: [...misses(18), 7, 3] }, "frame 10 is unfinished"],
  [{ rolls: misses(21) }, "frame 10 has too many balls"],
])("refuses %j: %s", (game, fault) => {
  expect(faultIn(game)).toBe(fault);
});

it("gives any sheet either a score from 0 to 300 that its rolls give too, or a fault that names a frame", () => {
  const frame = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom("X", "9/", "S72", "F-", "-/") },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(frame, { minLength: 9, maxLength: 11 }), (written) => {
      const frames = written.join(" ");
      if (faultIn({ frames })) return /^frame (10|[1-9]) /.test(faultIn({ frames }));
      const game = gameOf({ frames });
      return game.score <= 300 && game.score === gameOf({ rolls: game.frames.flat() }).score;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
