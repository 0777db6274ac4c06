// Scripts that run beside a game's rules. They are text, because they run in another engine than this file does.
import { RulesFault } from "../problems.ts";
import type { HeldInput } from "../rules/inputs.ts";

/** Takes away whatever could differ from one run of the same inputs to the next. */
export const LOCKDOWN = `
  for (const name of ["Date", "WeakRef", "FinalizationRegistry"]) delete globalThis[name];
  Math.random = () => {
    throw new TypeError("Math.random can't be replayed, so draw numbers from the seed");
  };
`;

/** The name of the error that the driver throws when the rules lack an export or return the wrong type. */
export const UNFIT = "UnfitRules";

/**
 * A function from a module of rules to a function that works them: it takes the name of one of `Driven`'s methods and its
 * argument as JSON, and gives its result as JSON. For as long as an input stays equal it is the same frozen object,
 * however its ticks were sent, as it is in the recorder.
 */
export const DRIVER = `(rules) => {
  "use strict";
  const { parse, stringify } = JSON;
  const { isSafeInteger } = Number;
  const frozen = (_key, value) => Object.freeze(value);
  const BUGS = [TypeError, ReferenceError, SyntaxError, globalThis.InternalError ?? TypeError];
  let state, over, tick, held, heldText;

  function unfit(message) {
    throw Object.assign(new TypeError(message), { name: "${UNFIT}" });
  }
  function refuse(what, value, wanted) {
    const shown = value instanceof Promise ? "a promise" : typeof value === "object" || typeof value === "string" ? stringify(value) : value;
    unfit(what + " " + String(shown).slice(0, 60) + ", and not " + wanted);
  }
  function enter(what, next) {
    if (next === undefined || next instanceof Promise) refuse(what, next, "the state");
    state = next;
    over = rules.isOver(state);
    if (over !== true && over !== false) refuse("isOver returned", over, "true or false");
  }
  const progress = () => '{"tick":' + tick + ',"over":' + over + "}";

  const methods = {
    exports() {
      const missing = ["start", "step", "isOver", "score"].filter((name) => typeof rules[name] !== "function");
      if (missing.length > 0) unfit("the module exports no function " + missing.join(" or "));
      const { ticksPerSecond = null, exampleInputs = null } = rules;
      if (ticksPerSecond !== null && !(typeof ticksPerSecond === "number" && ticksPerSecond > 0 && ticksPerSecond <= 1000))
        refuse("ticksPerSecond is", ticksPerSecond, "a number above 0 and up to 1000");
      if (exampleInputs !== null && !(Array.isArray(exampleInputs) && exampleInputs.length > 0))
        refuse("exampleInputs is", exampleInputs, "a list of inputs");
      return '{"ticksPerSecond":' + ticksPerSecond + ',"exampleInputs":' + stringify(exampleInputs) + "}";
    },
    start(seed) {
      [tick, heldText] = [0, ""];
      enter("start returned", rules.start(seed));
      return progress();
    },
    play(inputs) {
      for (const { input, ticks } of inputs) {
        const text = stringify(input);
        if (text !== heldText) [held, heldText] = [input, text];
        for (let count = 0; count < ticks && !over; count++) {
          enter("step returned", rules.step(state, held));
          tick++;
        }
      }
      return progress();
    },
    offer(input) {
      try {
        return methods.play([{ input, ticks: 1 }]);
      } catch (thrown) {
        if (thrown === null || BUGS.some((kind) => thrown instanceof kind)) throw thrown;
        return progress();
      }
    },
    score() {
      const score = rules.score(state);
      if (!isSafeInteger(score)) refuse("score returned", score, "a whole number");
      return "" + score;
    },
    state() {
      // A replacer function would take ten times as long, and count as the rules' own work.
      const kinds = [Map.prototype, Set.prototype, BigInt.prototype].filter((kind) => !kind.toJSON);
      for (const kind of kinds) kind.toJSON = function () { return typeof this === "bigint" ? String(this) : [...this]; };
      try {
        return stringify(stringify(state) ?? "null");
      } catch (error) {
        unfit("their state can't be compared, since it can't be written as JSON (" + error.message + ")");
      } finally {
        for (const kind of kinds) delete kind.toJSON;
      }
    },
  };
  return (name, argument) => methods[name](parse(argument, frozen));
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
  /** Plays one step, unless the rules refuse the input by throwing an error of their own. */
  offer(input: unknown): Progress;
  score(): number;
  /** As JSON. */
  state(): string;
}

export function drivenBy(call: (name: string, argument: string) => string): Driven {
  const method =
    (name: keyof Driven) =>
    <T>(argument: unknown = null): T => {
      const result = call(name, JSON.stringify(argument));
      try {
        return JSON.parse(result) as T;
      } catch {
        throw new RulesFault("have changed how JSON is written");
      }
    };
  return {
    exports: method("exports"),
    start: method("start"),
    play: method("play"),
    offer: method("offer"),
    score: method("score"),
    state: method("state"),
  };
}
