// Invaders' own arcade rules, as a game that anyone could upload once it is bundled: scripts/bundle.ts does that.
import { type Arcade, arcadeV1 } from "../src/invaders/rules/arcade.ts";
import { advance } from "../src/invaders/rules/play.ts";
import { type Controls, TICKS_PER_SECOND } from "../src/invaders/rules/ruleset.ts";

export const ticksPerSecond = TICKS_PER_SECOND;

export const exampleInputs: Controls[] = [{}, { fire: true }, { move: "left", fire: true }, { move: "right" }];

export const start = (seed: number): Arcade => arcadeV1.start(seed, {});

export function step(game: Arcade, controls: Controls): Arcade {
  advance(arcadeV1, game, controls);
  return game;
}

export const isOver = (game: Arcade): boolean => game.over;

export const score = (game: Arcade): number => game.score;
