import { addDays } from "./calendar.ts";

export const MAX_WEEKS = 104;

interface Pairing {
  /** The left lane of the pair, on which the first team starts. */
  lane: number;
  teamIds: [string, string];
}

export interface Week {
  number: number;
  date: string;
  pairings: Pairing[];
  byeTeamId: string | null;
}

export interface SchedulePlan {
  startDate: string;
  weeks: number;
  firstLane: number;
  /** League nights that are left out, such as holidays. */
  skipDates: string[];
}

/** One round of the circle method: the last place stays put while the others turn. */
function roundOf<T>(places: T[], round: number): [T, T][] {
  const turning = places.length - 1;
  const at = (offset: number): T => places[(round + offset + turning) % turning] as T;
  return Array.from({ length: places.length / 2 }, (_, pair) => [
    at(pair),
    pair === 0 ? (places[turning] as T) : at(-pair),
  ]);
}

/** Everyone meets everyone before anyone meets again. Pairs move along the lanes, and change sides, week by week. */
export function drawSchedule(teamIds: string[], { startDate, weeks, firstLane, skipDates }: SchedulePlan): Week[] {
  const places = teamIds.length % 2 === 0 ? teamIds : [...teamIds, null];
  let date = addDays(startDate, -7);
  return Array.from({ length: weeks }, (_, week) => {
    do date = addDays(date, 7);
    while (skipDates.includes(date));
    const round = roundOf(places, week);
    const pairs = round.filter((pair): pair is [string, string] => pair[1] !== null);
    const pairings = pairs.map(
      ([a, b], pair): Pairing => ({
        lane: firstLane + 2 * ((pair + 2 * week + Math.floor(week / pairs.length)) % pairs.length),
        teamIds: week % 2 === 0 ? [a, b] : [b, a],
      }),
    );
    return {
      number: week + 1,
      date,
      pairings: pairings.sort((a, b) => a.lane - b.lane),
      byeTeamId: round.find((pair) => pair[1] === null)?.[0] ?? null,
    };
  });
}
