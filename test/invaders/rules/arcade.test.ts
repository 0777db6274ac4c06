import { expect, it } from "vitest";
import { arcadeV1 as rules } from "../../../src/invaders/rules/arcade.ts";
import { advance, play, stateOf } from "../../../src/invaders/rules/play.ts";

const after = (game, ticks, controls) => play(rules, game, [{ ticks, ...controls }]);
const seen = (game) => stateOf(rules, game);
const calm = (more) => ({ ...rules.start(1, {}), nextBomb: 1e6, ...more });
const laserAt = ({ x, y }) => ({ x: x + 4, y: y + 12, width: 2, height: 8 });
const lastAlien = (y) => ({
  ...rules.start(1, {}).formation,
  y,
  columns: [16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  count: 1,
});

it("starts with five rows of eleven, worth 10, 10, 20, 20 and 30 from the bottom up", () => {
  const { aliens, lives } = seen(calm());
  expect([aliens.length, new Set(aliens.map(({ id }) => id)).size, lives]).toEqual([55, 55, 3]);
  expect([44, 33, 22, 11, 0].map((place) => after(calm({ laser: laserAt(aliens[place]) }), 1).score)).toEqual([
    10, 10, 20, 20, 30,
  ]);
});

it("marches to the edge, drops and turns, and faster as it thins out", () => {
  const game = calm();
  while (game.formation.direction === 1) advance(rules, game, {});
  expect(seen(game).aliens[10]).toMatchObject({ x: 448 - 24, y: seen(calm()).aliens[10].y + 16 });
  const marched = (start) => after(start, 70).formation.x - start.formation.x;
  expect(marched(calm({ formation: lastAlien(72) }))).toBeGreaterThan(10 * marched(calm()));
});

it("starts each wave lower, with new barriers", () => {
  const start = calm({ formation: lastAlien(72), barriers: [0, 0, 0, 0] });
  const next = seen(after({ ...start, laser: laserAt(seen(start).aliens[0]) }, 1));
  expect([next.level, next.aliens.length, next.aliens[0].id, next.barriers.length]).toEqual([2, 55, 56, 80]);
  expect(next.aliens[0].y).toBeGreaterThan(seen(calm()).aliens[0].y);
});

it("has one laser and at most three bombs in flight", () => {
  const game = { ...rules.start(3, {}), level: 2, lives: 99 };
  const counts = new Set();
  while (game.tick < 4000) {
    advance(rules, game, { fire: true });
    counts.add(`${seen(game).lasers.length} lasers`).add(`${game.bombs.length} bombs`);
  }
  expect([...counts].sort()).toEqual(["0 bombs", "0 lasers", "1 bombs", "1 lasers", "2 bombs", "3 bombs"]);
});

it("takes a life for a bomb, and ends with the last or with a landing", () => {
  const bombed = (lives) => after(calm({ lives, bombs: [{ x: 220, y: 440, width: 6, height: 12 }] }), 1);
  expect([bombed(3), bombed(1)]).toMatchObject([
    { lives: 2, over: false, bombs: [] },
    { lives: 0, over: true },
  ]);
  expect(after(calm({ formation: lastAlien(304) }), 300)).toMatchObject({
    over: true,
    lives: 0,
    formation: { y: 320 },
  });
});

it("gives one extra life, at 1,500", () => {
  const laser = laserAt(seen(calm()).aliens[44]);
  expect([1480, 1490, 1500].map((score) => after(calm({ score, laser }), 1).lives)).toEqual([3, 4, 3]);
});

it("wears barriers away under bombs from above, lasers from below, and aliens", () => {
  const lost = (game, ticks) =>
    seen(calm()).barriers.filter(
      (piece) => !seen(after(game, ticks)).barriers.some(({ x, y }) => x === piece.x && y === piece.y),
    );
  expect(lost(calm({ bombs: [{ x: 65, y: 360, width: 6, height: 12 }] }), 20)).toMatchObject([{ x: 64, y: 384 }]);
  expect(lost(calm({ laser: { x: 65, y: 430, width: 2, height: 8 } }), 20)).toMatchObject([{ x: 64, y: 408 }]);
  expect(lost(calm({ formation: lastAlien(256) }), 40)).toHaveLength(10);
});

it("sends a saucer about every 25 seconds, worth 50 to 300", () => {
  const game = calm();
  const arrivals = [0];
  while (arrivals.length < 5) {
    const before = game.saucer;
    advance(rules, game, {});
    if (before || !game.saucer) continue;
    expect(Math.abs(game.tick - arrivals.at(-1) - 1500)).toBeLessThanOrEqual(120);
    arrivals.push(game.tick);
  }
  const saucer = { x: 200, y: 40, width: 32, height: 14 };
  const scores = Array.from(
    { length: 60 },
    (_, seed) => after({ ...rules.start(seed, {}), saucer, laser: laserAt(saucer) }, 1).score,
  );
  expect(new Set(scores)).toEqual(new Set([50, 100, 150, 300]));
});

it("ends within ten minutes for a player who does nothing", () => {
  for (let seed = 0; seed < 20; seed++) expect(after(rules.start(seed, {}), 36_000).over).toBe(true);
});
