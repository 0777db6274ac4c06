import { today } from "../../platform/clock.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Source } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import type { Fault } from "../../platform/problem.ts";
import type { Adjustment, NewAdjustment } from "../adjustments/adjustments.schemas.ts";
import { PERFECT_GAME } from "../rules/scoring/series.ts";
import type { BowlerAdjustment } from "../rules/season/averages.ts";
import { type LeagueRules, rulesOn } from "../rules/season/by-laws.ts";
import { addDays, farAheadFault, THE_END } from "../rules/season/calendar.ts";
import { HIGHS, hasNoMinus, isLikeASeason, netAdjustments } from "../rules/season/carried.ts";
import { byLawsIn, leagueRow } from "./leagues.ts";
import { memberId } from "./members.ts";
import { entriesOf, scoresIn } from "./series.ts";

export const MAX_ADJUSTMENTS = 20_000;

const NOTHING = {
  bowlerId: null,
  teamId: null,
  pins: 0,
  games: 0,
  handicapPins: 0,
  points: 0,
  pointsLost: 0,
  pointsUnearned: 0,
  carried: false,
  highGame: null,
  highSeries: null,
  highHandicapGame: null,
  highHandicapSeries: null,
};

export const newAdjustmentRow = (leagueId: string, adjustment: NewAdjustment): Adjustment => ({
  id: newId(),
  leagueId,
  ...NOTHING,
  ...adjustment,
});

export const SAY_IF_CARRIED =
  "looks like the season's totals so far, but some of those weeks have scores here. Say whether it is carried totals, which include those scores";

/**
 * Guesses whether adjustments that do not say so are carried totals. They are if they come before all of the league's
 * scores, and they or others of their date are too large for a correction. The guess is undefined if a league that
 * began elsewhere has scores by then. `others` are the stored adjustments.
 */
export async function carriedGuesser(source: Source, leagueId: string, unsaid: Adjustment[], others: Adjustment[]) {
  const league = await leagueRow(source, leagueId);
  const byLaws = byLawsIn(league);
  const [first] = await source.find("Series", {
    where: { leagueId },
    select: ["contestDate"],
    orderBy: { contestDate: "asc" },
    take: 1,
  });
  const firstScores = first?.contestDate ?? THE_END;
  const weeksBefore = await source.find("Week", { where: { leagueId, date: { lt: firstScores } }, select: [] });
  const beganElsewhere = league.firstWeek + weeksBefore.length > 2;

  const isLarge = (row: Adjustment): boolean => hasNoMinus(row) && isLikeASeason(row, rulesOn(byLaws, row.date));
  const stored = others.filter(({ carried }) => carried);
  const dates = new Set(
    [...unsaid.filter((row) => row.date < firstScores && isLarge(row)), ...stored].map(({ date }) => date),
  );
  const keyOf = (row: Adjustment): string => `${row.date} ${row.bowlerId ?? row.teamId}`;
  const have = new Set(stored.map(keyOf));
  function guess(row: Adjustment): boolean | undefined {
    if (HIGHS.some((high) => row[high] !== null)) return true;
    if (isLarge(row))
      return (
        row.date < firstScores || dates.has(row.date) || (beganElsewhere && stored.length === 0 ? undefined : false)
      );
    // Whoever has totals already is being corrected.
    return (
      hasNoMinus(row) &&
      row.date < firstScores &&
      dates.has(row.date) &&
      !have.has(keyOf(row)) &&
      (!row.bowlerId || row.games > 0)
    );
  }
  return (row: Adjustment): boolean | undefined => {
    const isCarried = guess(row);
    if (isCarried) have.add(keyOf(row));
    return isCarried;
  };
}

function totalsFaults(totals: Adjustment, { teamSize, gamesPerNight, seriesGames }: LeagueRules): Fault[] {
  const { date, bowlerId, pins, games, handicapPins, highGame, highSeries } = totals;
  const [bestGame, length] = [PERFECT_GAME * (bowlerId ? 1 : teamSize), seriesGames ?? gamesPerNight];
  const outside = (figure: number | null, least: number, most: number) =>
    figure !== null &&
    (figure < least || figure > most) &&
    `must be from ${Math.ceil(least)} to ${most}, going by the other figures`;
  const counts = (["games", "points", "pointsLost", "pointsUnearned"] as const).map((field) => [
    field,
    totals[field] < 0 && "can't be below 0 in carried totals",
  ]);
  const faults = {
    date: date > addDays(today(), 1) && "can't be in the future for carried totals",
    ...Object.fromEntries(counts),
    pins:
      (pins < 0 || ((bowlerId || games > 0) && (pins > games * bestGame || pins < Math.sign(games)))) &&
      `can't be ${pins} in ${games} games`,
    handicapPins: pins + handicapPins < 0 && "can't take away more than the pins",
    highGame: outside(highGame, games > 0 ? pins / games : 0, bestGame),
    highSeries: outside(highSeries, 0, length * (highGame ?? bestGame)),
    highHandicapGame: outside(totals.highHandicapGame, 0, 2 * bestGame),
    highHandicapSeries: outside(totals.highHandicapSeries, 0, 2 * bestGame * length),
  };
  return Object.entries<string | false>(faults).flatMap(([field, message]) => (message ? [{ field, message }] : []));
}

export function adjustmentFaults(adjustment: Adjustment, rules: LeagueRules): Fault[] {
  const { bowlerId, teamId, carried } = adjustment;
  if (!bowlerId === !teamId) return [{ field: "bowlerId", message: "or else teamId must be given, but not both" }];
  const tooLate = farAheadFault(adjustment.date, today());
  if (tooLate) return [{ field: "date", message: tooLate }];
  const refuse = (fields: readonly (keyof Adjustment)[], message: string): Fault[] =>
    fields.filter((field) => adjustment[field]).map((field) => ({ field, message }));
  return [
    ...refuse(bowlerId ? ["handicapPins", "points", "pointsLost", "pointsUnearned"] : [], "can only be a team's"),
    ...refuse(teamId && !carried ? ["games"] : [], "can only be a bowler's, or in carried totals"),
    ...(carried ? totalsFaults(adjustment, rules) : refuse(HIGHS, "can only be in carried totals")),
  ];
}

export async function adjustmentsOf(source: Source, leagueId: string): Promise<Adjustment[]> {
  await leagueRow(source, leagueId);
  return source.find("Adjustment", { where: { leagueId }, orderBy: { date: "asc", id: "asc" } });
}

/** Each of these bowlers' memberships that has adjustments, by its id. `nights` are there where `needsNights` says so. */
export async function adjustedMembers(source: Source, bowlerIds: string[], needsNights: (row: Adjustment) => boolean) {
  const rows = await source.find("Adjustment", { where: { bowlerId: { in: bowlerIds } }, orderBy: { id: "asc" } });
  const idOf = (row: { leagueId: string; bowlerId: string | null }): string =>
    memberId(row.leagueId, row.bowlerId ?? "");
  const needing = rows.filter(needsNights);
  const where = {
    bowlerId: { in: [...new Set(needing.map((row) => row.bowlerId ?? ""))] },
    leagueId: { in: [...new Set(needing.map((row) => row.leagueId))] },
  };
  const series = groupBy(needing.length > 0 ? await source.find("Series", { where }) : [], idOf);
  return Array.from(groupBy(rows, idOf), ([id, adjustments]) => ({
    id,
    adjustments,
    nights: (series.get(id) ?? []).map((row) => ({ ...row, scores: scoresIn(entriesOf(row)) })),
  }));
}

/** By the member's id. */
export const netAdjustmentsOf = async (source: Source, bowlerIds: string[]): Promise<Map<string, BowlerAdjustment[]>> =>
  new Map(
    (await adjustedMembers(source, bowlerIds, ({ carried }) => carried)).map(({ id, adjustments, nights }) => [
      id,
      netAdjustments(adjustments, nights),
    ]),
  );
