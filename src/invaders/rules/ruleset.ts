import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Box, Size } from "./field.ts";

export const TICKS_PER_SECOND = 60;
export const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

export const MOVES = ["left", "right"] as const;

/** What the player holds down during a tick. */
export interface Controls {
  move?: (typeof MOVES)[number];
  fire?: boolean;
}

export interface Options {
  randomSpeeds?: boolean;
  lasers?: boolean;
  levels?: number;
}

/** What every ruleset's game has. A game is plain JSON, with only whole numbers. */
export interface Game {
  tick: number;
  over: boolean;
  score: number;
  level: number;
  lives: number;
  player: Box;
  random: readonly number[];
}

/** What there is to see. */
export interface Scene {
  field: Size;
  aliens: (Box & { id: number; points: number })[];
  lasers: Box[];
  bombs: Box[];
  barriers: Box[];
  saucer: Box | null;
}

/** One version of one game's rules. Once released, it never changes. */
export interface Ruleset<G extends Game = Game> {
  takesOptions: boolean;
  start(seed: number, options: Options): G;
  /** Plays one tick, in place. It depends on nothing but its arguments. */
  step(game: G, controls: Controls): void;
  scene(game: G): Scene;
}

export function newGame(seed: number, lives: number, player: Box): Game {
  const generator = xoroshiro128plus(seed ^ Math.floor(seed / 2 ** 32));
  // Without a jump, seeds that are close together begin alike.
  generator.jump();
  return { tick: 0, over: false, score: 0, level: 1, lives, player, random: generator.getState() };
}

/** A whole number from `min` to `max`. */
export function roll(game: Game, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(game.random);
  const value = uniformInt(generator, min, max);
  game.random = generator.getState();
  return value;
}

export function steer({ player }: Game, { move }: Controls, speed: number, field: Size): void {
  if (move) player.x = Math.min(field.width - player.width, Math.max(0, player.x + (move === "left" ? -speed : speed)));
}
