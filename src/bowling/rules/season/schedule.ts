import { addDays, THE_START } from "./calendar.ts";

export const MAX_WEEKS = 104;

export const MAX_TEAMS = 200;

export const MAX_LANE = 600;

/** A position round and a roll-off are paired from the standings, and a roll-off is not counted in them. */
export const WEEK_KINDS = ["regular", "position", "rollOff"] as const;

export interface Pairing {
  /** The left lane of the pair, on which the first team starts. */
  lane: number;
  /** One team alone has a bye. */
  teamIds: string[];
  /** Its series still have the week's date as their contest date. */
  postponedTo?: string;
}

export interface Week {
  number: number;
  date: string;
  kind: (typeof WEEK_KINDS)[number];
  /** Points start again with this week. */
  startsPart: boolean;
  /** The secretary has said that the night is over, so its matches count as they stand. */
  isOver: boolean;
  pairings: Pairing[];
  byeTeamId: string | null;
}

export interface SchedulePlan {
  startDate: string;
  weeks: number;
  everyWeeks?: number;
  firstLane: number;
  /** League nights that are left out, such as holidays. */
  skipDates: string[];
}

/** A league that moved here in mid-season may have no week 1. */
export const firstNumberOf = (weeks: Week[]): number => weeks[0]?.number ?? 1;

export const weekNumbered = (weeks: Week[], number: number): Week | undefined => weeks[number - firstNumberOf(weeks)];

/** With the week's bye, which has no lane. */
export const pairingsOf = ({ pairings, byeTeamId }: Week): Pairing[] =>
  byeTeamId ? [...pairings, { lane: 0, teamIds: [byeTeamId] }] : pairings;

export const isScheduled = (weeks: Week[], teamId: string): boolean =>
  weeks.flatMap(pairingsOf).some(({ teamIds }) => teamIds.includes(teamId));

/** Where a night has several weeks' matches, the squad whose series count in this one. Null where any does. */
export function squadOf(weeks: Week[], week: Week): number | null {
  const night = weeks.filter(({ date }) => date === week.date);
  return night.length > 1 ? night.indexOf(week) + 1 : null;
}

/** The weeks of each part of the season. Without halves or thirds, there is one. */
export function partsOf(weeks: Week[]): Week[][] {
  const parts: Week[][] = [[]];
  for (const week of weeks) {
    if (week.startsPart && week !== weeks[0]) parts.push([]);
    parts.at(-1)?.push(week);
  }
  return parts;
}

/** First against second, third against fourth, and so on along the lanes. An odd team at the end has the bye. */
export const pairInOrder = (teamIds: string[], firstLane: number): Pick<Week, "pairings" | "byeTeamId"> => ({
  pairings: Array.from({ length: Math.floor(teamIds.length / 2) }, (_, pair) => ({
    lane: firstLane + 2 * pair,
    teamIds: teamIds.slice(2 * pair, 2 * pair + 2),
  })),
  byeTeamId: teamIds.length % 2 === 1 ? (teamIds.at(-1) ?? null) : null,
});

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
export function drawSchedule(teamIds: string[], plan: SchedulePlan): Week[] {
  const { startDate, weeks, everyWeeks = 1, firstLane, skipDates } = plan;
  const places = teamIds.length % 2 === 0 ? teamIds : [...teamIds, null];
  let date = addDays(startDate, -7 * everyWeeks);
  return Array.from({ length: weeks }, (_, week) => {
    do date = addDays(date, 7 * everyWeeks);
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
      kind: "regular",
      startsPart: false,
      isOver: false,
      pairings: pairings.sort((a, b) => a.lane - b.lane),
      byeTeamId: round.find((pair) => pair[1] === null)?.[0] ?? null,
    };
  });
}

/** Weeks on one date keep their order. */
export const numberedByDate = (weeks: Week[], first: number): Week[] =>
  weeks
    .toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date))
    .map((week, index) => ({ ...week, number: index + first }));

/** The weeks that were bowled, and after them those of a new draw. A position round waits for its pairings. */
export function redraw(
  bowled: Week[],
  drawn: Week[],
  { positionRounds = [], partsFrom = [] }: { positionRounds?: number[]; partsFrom?: number[] },
  first = firstNumberOf(bowled),
): Week[] {
  const last = bowled.at(-1)?.date ?? THE_START;
  // Where the draw covers the bowled weeks on another weekday, its date in the same week is no extra one.
  const taken = drawn.some(({ date }) => date <= last) ? addDays(last, 3) : last;
  const later = drawn.filter(({ date }) => date > taken);
  return numberedByDate([...bowled, ...later], first).map((week, index) =>
    index < bowled.length
      ? week
      : {
          ...week,
          startsPart: partsFrom.includes(week.number),
          ...(positionRounds.includes(week.number) && { kind: "position", pairings: [], byeTeamId: null }),
        },
  );
}

/** `names` has the league's teams. In a roll-off, a team may meet several others at once. */
export function weekFaults(week: Week, names: ReadonlyMap<string, string>): { field: string; message: string }[] {
  const [teams, lanes] = [new Set<string>(), new Set<number>()];
  return pairingsOf(week).flatMap(({ lane, teamIds, postponedTo }, index) => {
    const faults: string[] = [];
    if (week.kind === "rollOff") for (const seen of [teams, lanes]) seen.clear();
    const pair = lane > 0 ? [lane, lane + 1] : [];
    const taken = pair.find((each) => lanes.has(each));
    if (taken) faults.push(`puts a second match on lane ${taken}. Each match takes a pair of lanes`);
    for (const each of pair) lanes.add(each);
    for (const id of teamIds) {
      if (!names.has(id)) faults.push("names no team of this league");
      else if (teams.has(id)) faults.push(`has ${names.get(id)} bowl twice in one week`);
      teams.add(id);
    }
    if (postponedTo && postponedTo <= week.date) faults.push(`must be postponed to a date after ${week.date}`);
    const field = index < week.pairings.length ? `pairings[${index}]` : "byeTeamId";
    return faults.map((message) => ({ field, message }));
  });
}

/** A night with one match has one lineup, whichever squad its series are in. */
export function lineupSquads(weeks: Week[]): (date: string, squad: number) => number {
  const alone = new Set(weeks.filter((week) => squadOf(weeks, week) === null).map(({ date }) => date));
  return (date, squad) => (alone.has(date) ? 1 : squad);
}
