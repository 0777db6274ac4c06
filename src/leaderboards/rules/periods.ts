const DAY_MS = 86_400_000;

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** One of a board's rankings, and the instants that it covers: from `from`, up to `until`. */
export interface Span {
  name: string;
  from: string;
  until: string;
}

const span = (prefix: string, start: number, days: number): Span => ({
  name: prefix + dateOf(start),
  from: dateOf(start),
  until: dateOf(start + days * DAY_MS),
});

const ALL_TIME: Span = { name: "all", from: "0000", until: "9999" };

/** The ranking that an instant falls in. Days are UTC, and weeks start on Monday. */
export const PERIODS = {
  all: () => ALL_TIME,
  week: (time) => span("w", time - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS, 7),
  day: (time) => span("d", time, 1),
} satisfies Record<string, (time: number) => Span>;

export type Period = keyof typeof PERIODS;
