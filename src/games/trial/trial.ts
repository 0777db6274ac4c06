// Tries a game's rules before anyone plays them.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { RulesFault } from "../problems.ts";
import { inSandbox } from "../sandbox/sandbox.ts";
import { readRules, type Warning } from "./reading.ts";

const TRIAL_TICKS = 600;
const LONGEST_HOLD = 10;
const LIKELY_INPUTS = [null, 0, 1, -1, 2, true, false, {}];
const MAX_GUESSED_WORDS = 20;

export interface Tried {
  ticksPerSecond: number | null;
  /** What random play chooses from: the rules' own `exampleInputs`, or else guesses. */
  inputs: unknown[];
  isGuessed: boolean;
  warnings: Warning[];
}

/** A game's seed, and an input for each of its ticks. */
export function randomGame(choices: unknown[], ticks: number, from: number): { seed: number; inputs: unknown[] } {
  const generator = xoroshiro128plus(from);
  generator.jump();
  const seed = uniformInt(generator, 0, 2 ** 31 - 1);
  const inputs: unknown[] = [];
  while (inputs.length < ticks) {
    const input = choices[uniformInt(generator, 0, choices.length - 1)];
    inputs.push(...Array<unknown>(uniformInt(generator, 1, LONGEST_HOLD)).fill(input));
  }
  return { seed, inputs: inputs.slice(0, ticks) };
}

/** The inputs that a first step accepts without throwing, or all of them if it accepts none. */
const takenOf = (source: string, guesses: unknown[]): Promise<unknown[]> =>
  inSandbox(source, (rules) => {
    const taken = guesses.filter((input) => {
      try {
        return rules.start(1) && rules.play([{ input, ticks: 1 }]);
      } catch (error) {
        if (error instanceof RulesFault) return false;
        throw error;
      }
    });
    return taken.length > 0 ? taken : guesses;
  });

/** Throws at a fault. A fault that only a guessed input caused may be due to the guess, so it is only a warning. */
export async function tryRules(source: string): Promise<Tried> {
  const { warnings, words } = await readRules(source);
  const { ticksPerSecond, exampleInputs } = await inSandbox(source, (rules) => {
    const exported = rules.exports();
    rules.start(1);
    return exported;
  });
  let choices = exampleInputs ?? [...LIKELY_INPUTS, ...words.slice(0, MAX_GUESSED_WORDS)];
  try {
    if (!exampleInputs) choices = await takenOf(source, choices);
    const { seed, inputs } = randomGame(choices, TRIAL_TICKS, 0);
    await inSandbox(source, (rules) => {
      let progress = rules.start(seed);
      for (const input of inputs) if (!progress.over) progress = rules.offer(input);
      if (progress.over) rules.score();
      // Where they refuse every input, this throws with the line.
      else if (progress.tick === 0) rules.play([{ input: inputs[0], ticks: 1 }]);
    });
  } catch (error) {
    if (exampleInputs || !(error instanceof RulesFault)) throw error;
    const message = `With guessed inputs, the rules ${error.what}. Export exampleInputs to have them tried with real ones.`;
    warnings.push({ line: error.line ?? null, message });
  }
  return { ticksPerSecond, inputs: choices, isGuessed: !exampleInputs, warnings };
}
