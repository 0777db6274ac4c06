// A timed battle's clock. It is stored as when it was last started, so every device reads the same time from it.

export interface Clock {
  limitSeconds: number;
  /** The time that had run before the clock was last started. */
  elapsedMs: number;
  /** An instant, or null while it stands still. */
  runningSince: string | null;
}

const limitMs = ({ limitSeconds }: Clock): number => limitSeconds * 1000;

/** Times here are milliseconds since 1970. */
export function remainingMs(clock: Clock, at: number): number {
  const running = clock.runningSince === null ? 0 : Math.max(0, at - Date.parse(clock.runningSince));
  return Math.max(0, limitMs(clock) - clock.elapsedMs - running);
}

/** When a running clock runs out. */
export const clockEndsAt = (clock: Clock): number =>
  clock.runningSince === null ? Infinity : Date.parse(clock.runningSince) + limitMs(clock) - clock.elapsedMs;

export const isUnstarted = ({ elapsedMs, runningSince }: Clock): boolean => elapsedMs === 0 && runningSince === null;

export const CLOCK_COMMANDS = {
  start: (clock, at) => ({ ...clock, runningSince: clock.runningSince ?? new Date(at).toISOString() }),
  // A clock that has run out is left running, so that it still shows when time was up.
  pause: (clock, at) =>
    at >= clockEndsAt(clock)
      ? clock
      : { ...clock, elapsedMs: limitMs(clock) - remainingMs(clock, at), runningSince: null },
  reset: (clock) => ({ ...clock, elapsedMs: 0, runningSince: null }),
} as const satisfies Record<string, (clock: Clock, at: number) => Clock>;

export type ClockCommand = keyof typeof CLOCK_COMMANDS;
