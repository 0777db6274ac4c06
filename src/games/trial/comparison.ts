// Plays a game in the sandbox and somewhere else, step by step.
import { messageOf } from "../../platform/problem.ts";
import { OverLimit } from "../problems.ts";
import type { Driven } from "../sandbox/driver.ts";
import { inSandbox } from "../sandbox/sandbox.ts";

export interface Difference {
  /** 0 is the start. */
  step: number;
  /** Where in the game, such as `state.ship.x`. */
  place: string;
  there: string;
  inSandbox: string;
}

/** All that can be seen of the game at its start and after each step, as JSON. */
function* momentsOf(rules: Driven, seed: number, inputs: unknown[]): Generator<string> {
  const moment = (over: boolean): string =>
    `{"state":${rules.state()},"isOver":${over},"score":${over ? rules.score() : null}}`;
  let { over } = rules.start(seed);
  yield moment(over);
  for (const input of inputs) {
    if (over) return;
    ({ over } = rules.offer(input));
    yield moment(over);
  }
}

function firstDifference(one: unknown, other: unknown, path: string[]): Omit<Difference, "step"> {
  const isNested = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
  if (isNested(one) && isNested(other)) {
    const key = Object.keys({ ...one, ...other }).find(
      (each) => JSON.stringify(one[each]) !== JSON.stringify(other[each]),
    );
    if (key !== undefined) return firstDifference(one[key], other[key], [...path, key]);
  }
  const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 200);
  return { place: path.join(".") || "state", there: shown(one), inSandbox: shown(other) };
}

/** The sandbox goes first at each step, so rules that never return are stopped before they run elsewhere. */
export const compare = (
  source: string,
  elsewhere: Driven,
  { seed, inputs }: { seed: number; inputs: unknown[] },
): Promise<{ steps: number; hasEnded?: boolean; difference?: Difference }> =>
  inSandbox(source, (sandboxed) => {
    const ours = momentsOf(elsewhere, seed, inputs);
    let step = -1;
    let last = "";
    for (const theirs of momentsOf(sandboxed, seed, inputs)) {
      step++;
      last = theirs;
      let own: string;
      try {
        own = ours.next().value as string;
      } catch (error) {
        if (error instanceof OverLimit) throw error;
        own = JSON.stringify({ state: `an error: ${messageOf(error)}` });
      }
      // Engines may write the same number with other digits.
      if (own !== theirs && JSON.stringify(JSON.parse(own)) !== JSON.stringify(JSON.parse(theirs)))
        return { steps: step, difference: { step, ...firstDifference(JSON.parse(own), JSON.parse(theirs), []) } };
    }
    return { steps: step, hasEnded: (JSON.parse(last) as { isOver: boolean }).isOver };
  });
