// The stretches of time that a board ranks. They are made of whole days, so only a score's date matters here.
const DAY_MS = 86_400_000;

/** With its first and last day. */
export interface Season {
  name: string;
  from: string;
  to: string;
}

/** One of a board's rankings. Those of a period sort by their `ranking`, which is a letter and their first day. */
export interface Span extends Season {
  ranking: string;
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

const ALL_TIME: Span = { ranking: "all", name: "All time", from: "0000-01-01", to: "9999-12-31" };

/** The span that a date falls in. Weeks start on Monday. */
export const PERIODS = {
  all: () => ALL_TIME,
  season(date, seasons) {
    const season = seasons.find(({ from, to }) => from <= date && date <= to);
    return season && { ranking: `s${season.from}`, ...season };
  },
  month(date) {
    const from = firstOfMonth(date);
    return { ranking: `m${from}`, name: date.slice(0, 7), from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
  },
  week(date) {
    const from = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
    return { ranking: `w${from}`, name: from, from, to: addDays(from, 6) };
  },
  day: (date) => ({ ranking: `d${date}`, name: date, from: date, to: date }),
} satisfies Record<string, (date: string, seasons: Season[]) => Span | undefined>;

export type Period = keyof typeof PERIODS;

export const EVERY_PERIOD = Object.keys(PERIODS) as Period[];

/** The days that two lists of seasons rank differently lie in this stretch, which cuts no season of either in two. */
export function changedStretch(before: Season[], after: Season[]): Omit<Season, "name"> | undefined {
  const onlyIn = (these: Season[], those: Season[]): Season[] =>
    these.filter((one) => !those.some(({ from, to }) => from === one.from && to === one.to));
  const days = [...onlyIn(before, after), ...onlyIn(after, before)].flatMap(({ from, to }) => [from, to]).sort();
  return days[0] ? { from: days[0], to: days.at(-1) as string } : undefined;
}

/** The first season that can't stand, and why. */
export function faultInSeasons(seasons: Season[]): { index: number; message: string } | undefined {
  for (const [index, { name, from, to }] of seasons.entries()) {
    if (to < from) return { index, message: "ends before it begins" };
    for (const other of seasons.slice(0, index)) {
      if (other.name === name) return { index, message: "has the name of another season" };
      if (other.from <= to && from <= other.to) return { index, message: `shares days with “${other.name}”` };
    }
  }
  return undefined;
}
