export const DAY_MS = 86_400_000;

let last = { time: 0, text: "" };

/** Formatting is slow enough to show in a profile, and a busy millisecond asks many times. */
export function now(): string {
  const time = Date.now();
  if (time !== last.time) last = { time, text: new Date(time).toISOString() };
  return last.text;
}

/** In UTC. */
export const today = (): string => now().slice(0, 10);

export const ago = (milliseconds: number): string => new Date(Date.now() - milliseconds).toISOString();

export const fromNow = (milliseconds: number): string => ago(-milliseconds);
