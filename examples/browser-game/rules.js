// Ten Dots: hit ten dots as fast as you can. The page plays these rules, and the server replays them.
export const ticksPerSecond = 50;

/** An input is a tap on a field of 100 by 100, or null. */
export const exampleInputs = [null, { x: 25, y: 25 }, { x: 50, y: 50 }, { x: 75, y: 60 }];

export const RADIUS = 9;
const DOTS = 10;
const MISS_TICKS = ticksPerSecond / 2;
const MAX_TICKS = 60 * ticksPerSecond;

/** The next of a row of numbers that follows from the seed. Whole numbers are the same in every engine. */
function draw(state, below) {
  state.random = (Math.imul(state.random, 1664525) + 1013904223) >>> 0;
  return Math.floor((state.random / 2 ** 32) * below);
}

function placeDot(state) {
  state.dot = { x: RADIUS + draw(state, 100 - 2 * RADIUS), y: RADIUS + draw(state, 100 - 2 * RADIUS) };
  return state;
}

/** A player can send anything as an input, so the rules trust none. */
function hits({ x, y }, dot) {
  const [across, down] = [x - dot.x, y - dot.y];
  return across * across + down * down <= RADIUS * RADIUS;
}

export function start(seed) {
  return placeDot({ random: seed, left: DOTS, ticks: 0 });
}

export function step(state, tap) {
  state.ticks++;
  if (!tap) return state;
  if (hits(tap, state.dot)) {
    state.left--;
    return placeDot(state);
  }
  state.ticks += MISS_TICKS;
  return state;
}

export function isOver(state) {
  return state.left === 0 || state.ticks >= MAX_TICKS;
}

/** In milliseconds. */
export function score(state) {
  return (state.ticks * 1000) / ticksPerSecond;
}
