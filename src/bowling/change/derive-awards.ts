// Compares one bowler's stored averages and awards with what the facts give.

import { now } from "../../platform/clock.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Change, Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import type { EarnedAward } from "../awards/awards.schemas.ts";
import type { Check } from "../rules/awards/awards.ts";
import { THE_START } from "../rules/season/calendar.ts";
import { isSame } from "../rules/season/timeline.ts";
import { type AwardRow, describeEarned } from "../store/awards.ts";
import { type CareerFrom, loadCareers } from "../store/careers.ts";
import type { SeriesRow } from "../store/series.ts";
import { carryHandOuts, type Earning, type Loss } from "./hand-outs.ts";

const MAX_AWARDS_OF_A_SERIES = 100;

/** What has to change. */
export interface Derived {
  bowlerId: string;
  series: { before: SeriesRow; after: SeriesRow }[];
  awards: Change<AwardRow>[];
  /** The series with most awards, of those that earn a new one. */
  busiest?: { contestDate: string; awards: number };
}

/** Pairs each earned award with the stored award for the same game, or else with the same code. */
function pairUp(
  earned: EarnedAward[],
  stored: AwardRow[],
): { pairs: [EarnedAward, AwardRow | undefined][]; unclaimed: AwardRow[] } {
  const unclaimed = stored.toSorted((a, b) => Number(a.revokedAt !== null) - Number(b.revokedAt !== null));
  const claim = (fits: (award: AwardRow) => boolean): AwardRow | undefined => {
    const index = unclaimed.findIndex(fits);
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0];
  };
  const exact = earned.map(({ code, game }) => claim((award) => award.code === code && award.game === game));
  return {
    pairs: earned.map((award, index) => [award, exact[index] ?? claim(({ code }) => code === award.code)]),
    unclaimed,
  };
}

function whyLost(award: AwardRow, checks: Check[]): string {
  const check = checks.find(({ code }) => code === award.code);
  if (!check) return "the program no longer has this award";
  return check.earned ? `game ${award.game} no longer earns it` : check.reason;
}

/** An award that was handed out stays on record as revoked, with the latest reason. Any other award is deleted. */
function afterLoss({ award, reason }: Loss): Change<AwardRow> {
  const revoked = { ...award, revokedAt: award.revokedAt ?? now(), revokedReason: reason ?? award.revokedReason };
  return { before: award, after: award.handedOutAt || award.revokedAt ? revoked : null };
}

export function deriveAwards({ bowlerId, nights, awards, earlierSeriesIds, sameOnceOnly }: CareerFrom): Derived {
  const derived: Derived = { bowlerId, series: [], awards: [] };
  const stored = groupBy(awards, (award) => award.seriesId);
  const [earnings, losses]: [Earning[], Loss[]] = [[], []];
  for (const { row, program, result } of nights()) {
    const { average } = result;
    if (row.average !== average) derived.series.push({ before: row, after: { ...row, average } });
    const { pairs, unclaimed } = pairUp(
      result.awards.map((earned) => describeEarned(earned, row, average, program.seasonStart)),
      stored.get(row.id) ?? [],
    );
    stored.delete(row.id);
    if (pairs.length > (derived.busiest?.awards ?? 0) && pairs.some(([, before]) => !before))
      derived.busiest = { contestDate: row.contestDate, awards: pairs.length };
    for (const [earned, before] of pairs) {
      const { id = newId(), handedOutAt = null } = before ?? {};
      const whose = { bowlerId, leagueId: row.leagueId, seriesId: row.id };
      const award = {
        id,
        source: "scores" as const,
        ...earned,
        ...whose,
        handedOutAt,
        revokedAt: null,
        revokedReason: null,
      };
      earnings.push({ award, before });
    }
    for (const award of unclaimed) losses.push({ award, reason: whyLost(award, result.checks()), seriesIsGone: false });
  }
  for (const award of [...stored.values()].flat()) {
    const seriesIsGone = !earlierSeriesIds.has(award.seriesId ?? "");
    losses.push({
      award,
      reason: seriesIsGone ? "its series was deleted, or was another bowler's" : null,
      seriesIsGone,
    });
  }

  const lost = carryHandOuts(earnings, losses, sameOnceOnly);
  const changes = [...earnings.map(({ award, before = null }) => ({ before, after: award })), ...lost.map(afterLoss)];
  return { ...derived, awards: changes.filter(({ before, after }) => !isSame(before, after)) };
}

export function refuseCrowdedSeries({ busiest }: Derived): void {
  if (busiest && busiest.awards > MAX_AWARDS_OF_A_SERIES)
    throw new Problem(
      "too-large",
      `A series of ${busiest.contestDate} would earn ${busiest.awards} awards, and the limit is ${MAX_AWARDS_OF_A_SERIES}. Nothing was saved. Put the program's overlapping awards in a group, so that only the best one counts.`,
    );
}

export function storeDerived(write: Write, { series, awards }: Derived): void {
  for (const { before, after } of series) write.replace("Series", before, after);
  for (const { before, after } of awards) {
    if (after) write.replace("Award", before, after);
    else if (before) write.delete("Award", before);
  }
}

/**
 * Works this out without merging anything. `keptIds` says which record each bowler would be merged into, and the result
 * uses those ids.
 */
export async function awardsLostByMerging(
  source: Source,
  keptIds: Map<string, string>,
): Promise<Map<string, AwardRow[]>> {
  const careers = await loadCareers(source, [...keptIds.keys()], THE_START, (id) => keptIds.get(id) ?? id);
  const isLost = ({ before, after }: Change<AwardRow>): boolean =>
    !before?.revokedAt && (!after || after.revokedAt !== null);
  return new Map(
    careers
      .map(deriveAwards)
      .map(({ bowlerId, awards }) => [bowlerId, awards.filter(isLost).flatMap(({ before }) => before ?? [])]),
  );
}
