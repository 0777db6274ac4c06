// Scripts that run beside a game's rules. They are text, because they run in another engine than this file does.
import type { HeldInput } from "../rules/inputs.ts";

/** Takes away whatever could differ from one run of the same inputs to the next. */
export const LOCKDOWN = `
  for (const name of ["Date", "WeakRef", "FinalizationRegistry"]) delete globalThis[name];
  Math.random = () => {
    throw new TypeError("Math.random can't be replayed, so draw numbers from the seed");
  };
`;

/**
 * A function from a module of rules to a function that works them: it takes the name of one of `Driven`'s methods and its
 * argument as JSON, and gives its result as JSON. Inputs are frozen, since one that is held is given again and again.
 */
export const DRIVER = `(rules) => {
  "use strict";
  const { parse, stringify } = JSON;
  const frozen = (_key, value) => Object.freeze(value);
  const plain = (_key, value) =>
    value instanceof Map || value instanceof Set ? [...value]
    : typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? String(value)
    : value;
  let state, over, tick;

  function refuse(name, value, wanted) {
    const shown = value instanceof Promise ? "a promise" : typeof value === "number" ? value : stringify(value, plain);
    throw new TypeError(name + " " + String(shown).slice(0, 60) + ", and not " + wanted);
  }
  function enter(name, next) {
    if (next === undefined || next instanceof Promise) refuse(name + " returned", next, "the state");
    state = next;
    over = rules.isOver(state);
    if (over !== true && over !== false) refuse("isOver returned", over, "true or false");
  }

  const methods = {
    exports() {
      const missing = ["start", "step", "isOver", "score"].filter((name) => typeof rules[name] !== "function");
      if (missing.length > 0) throw new TypeError("the module exports no function " + missing.join(" or "));
      const { ticksPerSecond = null, exampleInputs = null } = rules;
      if (ticksPerSecond !== null && !(typeof ticksPerSecond === "number" && ticksPerSecond > 0 && ticksPerSecond <= 1000))
        refuse("ticksPerSecond is", ticksPerSecond, "a number above 0 and up to 1000");
      if (exampleInputs !== null && !(Array.isArray(exampleInputs) && exampleInputs.length > 0))
        refuse("exampleInputs is", exampleInputs, "a list of inputs");
      return { ticksPerSecond, exampleInputs };
    },
    start(seed) {
      tick = 0;
      enter("start", rules.start(seed));
      return { tick, over };
    },
    play(inputs) {
      for (const { input, ticks } of inputs) {
        for (let held = 0; held < ticks && !over; held++) {
          tick++;
          enter("step", rules.step(state, input));
        }
      }
      return { tick, over };
    },
    score() {
      const score = rules.score(state);
      if (!Number.isSafeInteger(score)) refuse("score returned", score, "a whole number");
      return score;
    },
    state: () => stringify(state, plain),
  };
  return (name, argument) => stringify(methods[name](parse(argument, frozen)));
}`;

export interface Progress {
  /** How many steps have been played. */
  tick: number;
  over: boolean;
}

/** A game's rules, wherever they run. */
export interface Driven {
  /** Checks them, and gives those that are optional. */
  exports(): { ticksPerSecond: number | null; exampleInputs: unknown[] | null };
  start(seed: number): Progress;
  /** Stops where the game ends. */
  play(inputs: readonly HeldInput[]): Progress;
  score(): number;
  /** As JSON. */
  state(): string;
}

export function drivenBy(call: (name: string, argument: string) => string): Driven {
  const method =
    (name: keyof Driven) =>
    <T>(argument: unknown = null): T =>
      JSON.parse(call(name, JSON.stringify(argument))) as T;
  return {
    exports: method("exports"),
    start: method("start"),
    play: method("play"),
    score: method("score"),
    state: method("state"),
  };
}
