// A run's inputs, as the recorder keeps them and the server plays them.

/** Any JSON value, held for some steps. */
export interface HeldInput {
  input: unknown;
  ticks: number;
}

export const ticksIn = (inputs: readonly HeldInput[]): number => inputs.reduce((sum, { ticks }) => sum + ticks, 0);

/** Adds to a log, lengthening its last entry where the input is the same. */
export function hold(log: HeldInput[], input: unknown, ticks: number): void {
  const last = log.at(-1);
  if (last && JSON.stringify(last.input) === JSON.stringify(input)) last.ticks += ticks;
  else log.push({ input, ticks });
}

/** The shortest log of the first `count` ticks. */
export function firstTicks(inputs: readonly HeldInput[], count: number): HeldInput[] {
  const log: HeldInput[] = [];
  let left = count;
  for (const { input, ticks } of inputs) {
    if (left <= 0) break;
    hold(log, input, Math.min(ticks, left));
    left -= ticks;
  }
  return log;
}

/** The log in stretches of `length` ticks, and what is left. */
export function* inStretches(inputs: readonly HeldInput[], length: number): Generator<HeldInput[]> {
  let stretch: HeldInput[] = [];
  let room = length;
  for (const { input, ticks } of inputs) {
    for (let left = ticks; left > 0; ) {
      const taken = Math.min(left, room);
      stretch.push({ input, ticks: taken });
      left -= taken;
      room -= taken;
      if (room > 0) continue;
      yield stretch;
      [stretch, room] = [[], length];
    }
  }
  if (stretch.length > 0) yield stretch;
}
