// Totals that a league carries in when it moves here. They replace every week up to their date.
import { PERFECT_GAME } from "../scoring/series.ts";
import {
  type BowlerAdjustment,
  canBeBowled,
  minusPinfall,
  NO_PINFALL,
  type Pinfall,
  plusPinfall,
  plusScores,
} from "./averages.ts";
import type { LeagueRules } from "./by-laws.ts";
import { addDays, THE_END } from "./calendar.ts";
import type { Member, Night, Team } from "./season.ts";

export const HIGHS = ["highGame", "highSeries", "highHandicapGame", "highHandicapSeries"] as const;
export type High = (typeof HIGHS)[number];

/** As it is stored. Unless it is `carried`, it is added to whatever was bowled. */
export interface Adjustment extends BowlerAdjustment, Partial<Record<High, number | null>> {
  carried?: boolean;
  points?: number;
  pointsLost?: number;
}

/** Carried highs without totals replace no week. */
export const standsForWeeks = ({ carried, pins, games, points, pointsLost }: Adjustment): boolean =>
  Boolean(carried && (pins || games || points || pointsLost));

type Played = Pick<Night, "contestDate" | "bowledOn" | "scores">;

/** A make-up that was bowled after the date can't be in its totals. */
export const isCoveredOn = (date: string, { contestDate, bowledOn }: Omit<Played, "scores">): boolean =>
  contestDate <= date && bowledOn <= date;

const pinfallCoveredOn = (date: string, nights: Played[]): Pinfall =>
  nights.reduce(
    (pinfall, night) => (isCoveredOn(date, night) ? plusScores(pinfall, night.scores) : pinfall),
    NO_PINFALL,
  );

/** By date. A correction that has the date of carried totals comes on top of them. */
export const inDateOrder = <A extends Adjustment>(adjustments: A[]): A[] =>
  adjustments.toSorted((a, b) => a.date.localeCompare(b.date) || Number(!a.carried) - Number(!b.carried));

export const carriedAmong = <A extends Adjustment>(adjustments: A[], through: string): A[] =>
  inDateOrder(adjustments.filter(({ carried, date }) => carried && date <= through));

/**
 * What each adjustment adds to a bowler's own series. Carried totals add only what the earlier series and adjustments
 * do not cover.
 */
export function netAdjustments(adjustments: Adjustment[], nights: Played[]): BowlerAdjustment[] {
  let added = NO_PINFALL;
  return inDateOrder(adjustments).map((adjustment) => {
    const { date, pins, games } = adjustment;
    const known = standsForWeeks(adjustment) ? plusPinfall(added, pinfallCoveredOn(date, nights)) : NO_PINFALL;
    const net = minusPinfall({ pins, games }, known);
    added = plusPinfall(added, net);
    return { date, ...net };
  });
}

/**
 * The date up to which carried totals replace the league's matches. It is the date of most teams' totals. Other totals,
 * such as one late bowler's, cover only the weeks before the first bowled match.
 */
export function carriedThrough(teams: Team[], members: Member[], firstBowled: string | undefined): string | null {
  const datesOf = (adjustments: Adjustment[]): string[] => adjustments.filter(standsForWeeks).map(({ date }) => date);
  const teamDates = teams.map(({ adjustments }) => datesOf(adjustments));
  const dates = [...new Set([...teamDates.flat(), ...members.flatMap(({ carried }) => datesOf(carried))])];
  const isMostTeams = (date: string): boolean =>
    2 * teamDates.filter((own) => own.includes(date)).length > teams.length;
  const reaches = dates.map((date) =>
    firstBowled && firstBowled <= date && !isMostTeams(date) ? addDays(firstBowled, -1) : date,
  );
  return reaches.sort().at(-1) ?? null;
}

type Figures = Pinfall & { teamId: string | null; points: number; pointsLost: number };

export const hasNoMinus = ({ pins, games, points, pointsLost }: Figures): boolean =>
  Math.min(pins, games, points, pointsLost) >= 0;

/** More than a night's games or a match's points, or one match's with its pins: too much for a correction. */
export const isLikeASeason = ({ teamId, pins, games, points, pointsLost }: Figures, rules: LeagueRules): boolean =>
  teamId
    ? points + pointsLost + Math.sign(pins) >
      Math.max(1, rules.pointsPerGame * rules.gamesPerNight + rules.pointsForTotal)
    : games > rules.gamesPerNight;

/** Says why the totals of a bowler's series and adjustments can't have been bowled. Null if they can. */
export function impossibleTotals(adjustments: Adjustment[], nights: Played[]): string | null {
  for (const { date, games } of adjustments.filter(standsForWeeks)) {
    const covered = pinfallCoveredOn(date, nights).games;
    if (covered > games) return `${covered} games up to ${date}, where their carried totals have ${games}`;
  }
  const net = netAdjustments(adjustments, nights);
  for (const date of new Set([...net.map((each) => each.date), THE_END])) {
    const added: Pinfall[] = net.filter((each) => each.date <= date);
    const bowled = nights.filter(({ contestDate }) => contestDate <= date);
    const { pins, games } = added.reduce(plusPinfall, pinfallCoveredOn(THE_END, bowled));
    // A small correction may be entered before the scores that it corrects.
    const isWaiting = games === 0 && Math.abs(pins) <= PERFECT_GAME;
    if (!isWaiting && !canBeBowled({ pins, games }))
      return `${pins} pins in ${games} games${date === THE_END ? "" : ` as of ${date}`}`;
  }
  return null;
}
