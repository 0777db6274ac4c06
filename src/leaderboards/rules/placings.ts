// Which of a board's scores stand in which ranking.
import { EVERY_PERIOD, type Period } from "./periods.ts";
import { sortKeyOf } from "./rank-tree.ts";

/** What a board lists of each player in each period. */
export const KEEPS = ["all", "best", "latest", "total"] as const;

/** Null where it is not listed. */
export type Rankings = Record<Period, string | null>;

export const UNLISTED: Rankings = { all: null, season: null, month: null, week: null, day: null };

/** A reported score, or a running total of some. */
export interface Entry extends Rankings {
  id: string;
  playerKey: string;
  score: number;
  sortKey: number;
  /** Of equal scores, the earliest is listed first. */
  arrival: number;
  /** How many reports a total adds up. Null for a single report. */
  reports: number | null;
  ranked: boolean;
}

const withinReach = (total: number): number =>
  Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, total));

/**
 * Returns all the entries after adding the `reports`, in order, to the `listed` ones. `rankingsOf` says which rankings
 * a report competes in, and a period that it leaves out is unchanged. A total copies its latest report, except for its
 * id, score and arrival. Its arrival is that of the report that brought it to this score.
 */
export function place<E extends Entry>(
  { keep, order }: { keep: string; order: string },
  listed: readonly E[],
  reports: Iterable<E>,
  rankingsOf: (report: E) => Partial<Rankings>,
): E[] {
  const entries = new Map<string, Entry>(listed.map((entry) => [entry.id, { ...entry }]));
  const holders = new Map<string, Entry>();
  const seatOf = (ranking: string, { playerKey }: Entry): string => `${ranking} ${playerKey}`;
  for (const entry of entries.values())
    for (const period of EVERY_PERIOD) if (entry[period]) holders.set(seatOf(entry[period], entry), entry);

  for (const report of reports) {
    const arrival: Entry = { ...report, sortKey: sortKeyOf(report.score, order) };
    entries.set(arrival.id, arrival);
    for (const [period, ranking] of Object.entries(rankingsOf(report)) as [Period, string | null][]) {
      arrival[period] = keep === "all" ? ranking : null;
      if (!ranking || keep === "all") continue;
      const holder = holders.get(seatOf(ranking, arrival));
      if (keep === "best" && holder && holder.sortKey <= arrival.sortKey) continue;
      const successor = keep === "total" ? totalOf(holder, arrival, period) : arrival;
      if (holder) holder[period] = null;
      successor[period] = ranking;
      holders.set(seatOf(ranking, arrival), successor);
      entries.set(successor.id, successor);
    }
  }

  function totalOf(before: Entry | undefined, report: Entry, period: Period): Entry {
    const score = withinReach((before?.score ?? 0) + report.score);
    const id = before?.id ?? `${report.id}-${period}`;
    const { arrival } = before?.score === score ? before : report;
    const reports = (before?.reports ?? 0) + 1;
    return { ...report, ...UNLISTED, id, score, arrival, sortKey: sortKeyOf(score, order), reports };
  }

  for (const entry of entries.values()) entry.ranked = EVERY_PERIOD.some((period) => entry[period]);
  return [...entries.values()] as E[];
}
