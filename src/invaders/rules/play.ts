import type { Box } from "./field.ts";
import { type Controls, type Game, MAX_TICKS, type Options, type Ruleset, type Scene } from "./ruleset.ts";
import { type RulesetId, rulesetFor } from "./rulesets.ts";

/** Controls held for some ticks. */
export interface Input extends Controls {
  ticks: number;
}

/** All that it takes to play a game again. */
export interface Replay {
  ruleset: RulesetId;
  rulesetVersion: number;
  seed: number;
  options: Options;
  inputs: Input[];
}

export interface State extends Scene {
  tick: number;
  status: "playing" | "over";
  score: number;
  level: number;
  lives: number;
  player: Box;
}

/** One tick, in place. A game that is over stays as it is. */
export function advance(rules: Ruleset, game: Game, controls: Controls): void {
  if (game.over) return;
  rules.step(game, controls);
  if (++game.tick >= MAX_TICKS) game.over = true;
}

const copyOf = (game: Game): Game => JSON.parse(JSON.stringify(game)) as Game;

/** The game after these inputs. The one given is left as it was. */
export function play(rules: Ruleset, from: Game, inputs: Iterable<Input>): Game {
  const game = copyOf(from);
  for (const input of inputs) for (let tick = 0; tick < input.ticks && !game.over; tick++) advance(rules, game, input);
  return game;
}

/** The inputs that cover the ticks from `start` up to `end`. */
export function* between(inputs: Iterable<Input>, start: number, end: number): Generator<Input> {
  let tick = 0;
  for (const input of inputs) {
    if (tick >= end) return;
    const ticks = Math.min(end, tick + input.ticks) - Math.max(start, tick);
    if (ticks > 0) yield { ...input, ticks };
    tick += input.ticks;
  }
}

/** Plays a replay through, and gives the game at its start, after every `every` ticks, and at its end. */
export function* checkpoints(replay: Replay, every: number): Generator<Game> {
  const rules = rulesetFor(replay);
  const game = rules.start(replay.seed, replay.options);
  for (const input of replay.inputs) {
    for (let tick = 0; tick < input.ticks && !game.over; tick++) {
      if (game.tick % every === 0) yield copyOf(game);
      advance(rules, game, input);
    }
  }
  yield game;
}

export const stateOf = (rules: Ruleset, game: Game): State => ({
  tick: game.tick,
  status: game.over ? "over" : "playing",
  score: game.score,
  level: game.level,
  lives: game.lives,
  player: { ...game.player },
  ...rules.scene(game),
});

/** Adds to a log of inputs, lengthening its last entry where the controls are the same. */
export function record(log: Input[], { move, fire }: Controls, ticks: number): void {
  const last = log.at(-1);
  if (last && last.move === move && !last.fire === !fire) last.ticks += ticks;
  else log.push({ ticks, ...(move && { move }), ...(fire && { fire }) });
}
