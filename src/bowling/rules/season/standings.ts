import { sum } from "../scoring/frames.ts";
import { THE_END, THE_START } from "./calendar.ts";
import { carriedAmong, inDateOrder, standsForWeeks } from "./carried.ts";
import type { MatchResult, TeamResult } from "./matches.ts";
import { partsOf, type Week } from "./schedule.ts";
import type { Season, Team, TeamAdjustment } from "./season.ts";

export interface TeamStanding {
  teamId: string;
  place: number;
  matches: number;
  pointsWon: number;
  pointsLost: number;
  pointsUnearned: number;
  /** Points won, as a percentage of the points won, lost and unearned, to a tenth. Null before there are any. */
  percentage: number | null;
  pins: number;
  scratchPins: number;
}

type Totals = Omit<TeamStanding, "place">;

function totalsOf({ id, adjustments }: Pick<Team, "id" | "adjustments">, results: TeamResult[]): Totals {
  const bowled = (field: "points" | "pointsLost" | "pointsUnearned" | "total" | "scratchTotal"): number =>
    sum(results.map((result) => result[field]));
  const adjusted = (field: "pins" | "handicapPins" | "points" | "pointsLost" | "pointsUnearned"): number =>
    sum(adjustments.map((each) => each[field]));
  const pointsWon = bowled("points") + adjusted("points");
  const pointsLost = bowled("pointsLost") + adjusted("pointsLost");
  const pointsUnearned = bowled("pointsUnearned") + adjusted("pointsUnearned");
  const atStake = pointsWon + pointsLost + pointsUnearned;
  return {
    teamId: id,
    matches: results.length,
    pointsWon,
    pointsLost,
    pointsUnearned,
    percentage: atStake > 0 ? Math.round((1000 * pointsWon) / atStake) / 10 : null,
    pins: bowled("total") + adjusted("pins") + adjusted("handicapPins"),
    scratchPins: bowled("scratchTotal") + adjusted("pins"),
  };
}

export const ORDERS = {
  points: (a: Totals, b: Totals): number => b.pointsWon - a.pointsWon || b.pins - a.pins,
  pins: (a: Totals, b: Totals): number => b.pins - a.pins,
};

/** By points won, then by pins with handicap. Teams that are level share a place. */
export function teamStandings(
  teams: Pick<Team, "id" | "adjustments">[],
  matches: MatchResult[],
  compare = ORDERS.points,
): TeamStanding[] {
  const results = new Map(teams.map(({ id }) => [id, [] as TeamResult[]]));
  for (const match of matches) for (const result of match.teams) results.get(result.teamId)?.push(result);
  const table = teams.map((team) => totalsOf(team, results.get(team.id) ?? [])).sort(compare);
  let place = 1;
  return table.map((team, index) => {
    if (compare(table[place - 1] as Totals, team) !== 0) place = index + 1;
    return { ...team, place };
  });
}

/** From 1. Before the first week it is the first. */
export const partOfWeek = (weeks: Week[], number: number): number =>
  Math.max(
    0,
    partsOf(weeks).findLastIndex(([first]) => first && first.number <= number),
  ) + 1;

/** The teams' adjustments up to a date and their matches, without those that a team's carried totals stand for. */
export function countedOnce({ teams, weeks }: Season, matches: MatchResult[], through: string) {
  // Points start again in each part, so totals stand for the weeks of their own part alone.
  const partStarts = partsOf(weeks)
    .slice(1)
    .map(([first]) => first?.date ?? "");
  const isSamePart = (early: string, late: string): boolean =>
    !partStarts.some((start) => early < start && start <= late);
  const carried = new Map(teams.map(({ id, adjustments }) => [id, carriedAmong(adjustments, through)]));
  const standsFor = (totals: TeamAdjustment, date: string, playedOn = date): boolean =>
    standsForWeeks(totals) && playedOn <= totals.date && isSamePart(date, totals.date);
  return {
    teams: teams.map((team) => {
      const all = inDateOrder(team.adjustments.filter(({ date }) => date <= through));
      const totals = all.flatMap((each, index) => (each.carried ? [{ ...each, index }] : []));
      const isReplaced = ({ date }: TeamAdjustment, index: number): boolean =>
        totals.some((later) => later.index > index && standsFor(later, date));
      return { ...team, adjustments: all.filter((each, index) => !isReplaced(each, index)) };
    }),
    matches: matches.map((match) => ({
      ...match,
      teams: match.teams.filter(
        ({ teamId }) => !carried.get(teamId)?.some((totals) => standsFor(totals, match.date, match.playedOn)),
      ),
    })),
  };
}

/** The table of one part, or with null of the whole season, from its matches and the adjustments up to a date. */
export function partStandings(
  season: Season,
  results: MatchResult[],
  part: number | null,
  through = THE_END,
): TeamStanding[] {
  const [{ weeks }, { teams, matches }] = [season, countedOnce(season, results, through)];
  const parts = partsOf(weeks);
  const own = part === null ? weeks : (parts[part - 1] ?? []);
  const counted = new Set(own.filter(({ kind }) => kind !== "rollOff").map(({ number }) => number));
  const start = (part !== null && part > 1 && own[0]?.date) || THE_START;
  const end = (part !== null && parts[part]?.[0]?.date) || THE_END;
  const counts = ({ date }: TeamAdjustment): boolean => date >= start && date < end;
  return teamStandings(
    teams.map(({ id, adjustments }) => ({ id, adjustments: adjustments.filter(counts) })),
    matches.filter(({ week }) => counted.has(week)),
  );
}
