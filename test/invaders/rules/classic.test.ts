import { expect, it } from "vitest";
import { classicV1 as rules } from "../../../src/invaders/rules/classic.ts";
import { play, stateOf } from "../../../src/invaders/rules/play.ts";

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);
const after = (game, ticks, controls) => play(rules, game, [{ ticks, ...controls }]);
const alien = (x, y, stride = 10) => ({ id: 1, x, y, width: 40, height: 32, stride });
const withAliens = (aliens, options = {}, more = {}) => ({ ...rules.start(1, options), aliens, ...more });

it("starts ten aliens in the top third, at their own speeds, and the player bottom centre", () => {
  for (const seed of SEEDS) {
    const game = rules.start(seed, {});
    expect(
      game.aliens.filter(({ x, y, width, height }) => x >= 0 && x + width <= 800 && y >= 0 && y + height <= 200),
    ).toHaveLength(10);
    expect(new Set(game.aliens.map(({ stride }) => stride)).size).toBeGreaterThan(1);
  }
  expect(stateOf(rules, rules.start(1, {}))).toMatchObject({
    tick: 0,
    status: "playing",
    score: 0,
    level: 1,
    lives: 1,
    player: { x: 376, y: 560 },
    lasers: [],
    bombs: [],
    barriers: [],
  });
});

it("keeps the player on the field", () => {
  expect(["left", "right"].map((move) => after(rules.start(1, {}), 100, { move }).player.x)).toEqual([0, 752]);
});

it("moves every alien 10 px a move without random speeds", () => {
  const start = rules.start(2, { randomSpeeds: false });
  expect(after(start, 3).aliens.map(({ x }, index) => x - start.aliens[index].x)).toEqual(Array(10).fill(10));
});

it("brings an alien back at the left wall 70 px lower, and loses it at the bottom", () => {
  const aliens = [alien(750, 100), alien(751, 100), alien(751, 498), alien(751, 499)];
  expect(after(withAliens(aliens), 3).aliens.map(({ x, y }) => [x, y])).toEqual([
    [760, 100],
    [0, 170],
    [0, 568],
  ]);
});

it("scores 10 for a hit, which removes the alien and the laser", () => {
  const game = after(after(withAliens([alien(380, 300, 0), alien(0, 0, 0)]), 1, { fire: true }), 30);
  expect(game).toMatchObject({ score: 10, lasers: [], aliens: [{ x: 0 }] });
  expect(after(rules.start(1, { lasers: false }), 5, { fire: true }).lasers).toEqual([]);
});

it("lets no laser pass through an alien, at any speed or height", () => {
  for (const level of [1, 30, 400]) {
    for (let y = 100; y < 112; y++) {
      for (let x = 300; x < 324; x++) {
        // The alien crosses the laser's line while the two are level.
        const crossing = withAliens(
          [alien(x + 34, y, 24), alien(0, 0, 0)],
          {},
          { level, momentum: 59, lasers: [{ x: 398, y: 120, width: 4, height: 16 }] },
        );
        if (x + 34 + 24 + 40 > 398) expect(after(crossing, 1).score).toBe(10);
      }
      expect(
        after(after(withAliens([alien(380, y, 0), alien(0, 0, 0)], {}, { level }), 1, { fire: true }), 50).score,
      ).toBe(10);
    }
  }
});

it("ends when an alien touches the player, and within ten minutes for one who does nothing", () => {
  for (const seed of SEEDS)
    expect(after(rules.start(seed, {}), 36_000)).toMatchObject({ over: true, lives: 0, score: 0 });
});

it("starts a level of ten new and faster aliens when none is left, keeping the score", () => {
  const next = after(withAliens([alien(760, 550)], { randomSpeeds: false }, { score: 90 }), 3);
  expect(next).toMatchObject({ level: 2, score: 90, over: false });
  expect(next.aliens.map(({ id }) => id)).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  const distanceInASecond = (level) => after(withAliens([alien(0, 0)], {}, { level }), 60).aliens[0].x;
  expect(distanceInASecond(2)).toBeGreaterThan(distanceInASecond(1));
});

it("ends after the last level, where there is one", () => {
  expect(after(withAliens([alien(760, 550)], { levels: 1 }), 10)).toMatchObject({
    over: true,
    level: 1,
    lives: 1,
    tick: 3,
  });
});
