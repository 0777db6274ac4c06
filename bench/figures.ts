export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** The median, with the lowest and the highest. */
export const spread = (values: number[]): string =>
  `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;

export const report = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
