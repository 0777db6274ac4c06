// Loads what the rules need to follow some bowlers from a date on.

import { groupBy } from "../../platform/collections.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { isOnceOnly } from "../rules/awards/awards.ts";
import { Career, usesUp } from "../rules/awards/career.ts";
import type { Program } from "../rules/awards/program.ts";
import type { Bowler, Gender } from "../rules/scoring/series.ts";
import { averagedOn, inAveragingOrder } from "../rules/season/averages.ts";
import { addDays, THE_START } from "../rules/season/calendar.ts";
import { netAdjustmentsOf } from "./adjustments.ts";
import { loadAwardSettings } from "./award-settings.ts";
import type { AwardRow } from "./awards.ts";
import { memberId } from "./members.ts";
import { type SeriesRow, seriesOf } from "./series.ts";

/** Whether two awards are the one that a bowler can have in a season or a lifetime. */
export type SameOnceOnly = (one: AwardRow, other: AwardRow) => boolean;

export interface CareerFrom {
  bowlerId: string;
  /** Each series from the date on, in bowling order, with what the rules make of it. Its reasons tell only the details that are `shown`. */
  nights(shown?: Bowler["shown"]): Generator<{ row: SeriesRow; program: Program; result: ReturnType<Career["bowl"]> }>;
  /** The stored awards that those series must account for, and the revoked ones of any date, which they may earn back. */
  awards: AwardRow[];
  /** The ids of the bowler's remaining series from before the date that those awards refer to. */
  earlierSeriesIds: Set<string>;
  sameOnceOnly: SameOnceOnly;
}

/** `ownerOf` gives the record that each is to count as, to see what a merge would do. */
export async function loadCareers(
  source: Source,
  bowlerIds: string[],
  from: string,
  ownerOf = (bowlerId: string) => bowlerId,
): Promise<CareerFrom[]> {
  const bowlerId = { in: bowlerIds };
  const [unordered, bowlers, adjustmentsBy] = await Promise.all([
    source.find("Series", { where: { bowlerId, bowledOn: { gte: from } } }),
    getMany(source, "Bowler", bowlerIds),
    netAdjustmentsOf(source, bowlerIds),
  ]);
  const bowledIn = [...new Set(unordered.map(({ leagueId }) => leagueId))];
  const ownSettings = await loadAwardSettings(source, bowledIn);
  // A pre-bowl from before the date may be held back until after it.
  if (ownSettings.holdsPreBowls && from !== THE_START) return loadCareers(source, bowlerIds, THE_START);
  const series = unordered
    .map((row) => ({
      row,
      averagedOn: averagedOn(row, ownSettings.on(row)),
      contestDate: row.contestDate,
      leagueId: row.leagueId,
      squad: row.squad,
    }))
    .sort(inAveragingOrder)
    .map(({ row }) => row);

  // Of the awards from before this season, only those given once in a lifetime, and the revoked, still matter.
  const lifetime = ownSettings.programs.flatMap(({ criteria }) =>
    criteria.filter(({ frequency }) => frequency === "oncePerLifetime").map(({ code }) => code),
  );
  const [awards, seasonsSoFar, members] = await Promise.all([
    source.find("Award", {
      where: {
        bowlerId,
        OR: [
          { bowledOn: { gte: addDays(from, -366) } },
          { code: { in: [...new Set(lifetime)] } },
          { revokedAt: { not: null } },
        ],
      },
    }),
    // With a date in the query, the database would use the index by date, which covers every season and not just this
    // one.
    from === THE_START
      ? []
      : source.find("Series", {
          where: { bowlerId, leagueId: { in: bowledIn } },
          select: ["bowlerId", "leagueId", "bowledOn", "pins", "gamesBowled"],
        }),
    getMany(
      source,
      "Member",
      series.map((row) => memberId(row.leagueId, row.bowlerId)),
    ),
  ]);
  const wonIn = awards.map(({ leagueId }) => leagueId).filter((id) => !bowledIn.includes(id));
  const awardSettings = wonIn.length > 0 ? await loadAwardSettings(source, [...bowledIn, ...wonIn]) : ownSettings;
  const revokedIn = awards.flatMap(({ revokedAt, seriesId, bowledOn }) =>
    revokedAt && seriesId && bowledOn < from ? seriesId : [],
  );
  const earlierSeries = revokedIn.length > 0 ? [...(await getMany(source, "Series", revokedIn)).values()] : [];
  const sameOnceOnly: SameOnceOnly = (one, other) => {
    const criterion = awardSettings.on(other).program.criteria.find(({ code }) => code === other.code);
    const win = { ...awardSettings.on(one), code: one.code, bowledOn: one.bowledOn };
    return !!criterion && isOnceOnly(criterion) && usesUp(win, criterion, awardSettings.on(other), other.bowledOn);
  };

  const byBowler = <T extends { bowlerId: string }>(rows: T[]): Map<string, T[]> =>
    groupBy(rows, (row) => ownerOf(row.bowlerId));
  const [seriesBy, awardsBy] = [byBowler(series), byBowler(awards)];
  const carriedBy = byBowler(seasonsSoFar.filter(({ bowledOn }) => bowledOn < from));
  const earlierBy = byBowler(earlierSeries);
  const isOpen = ({ source, bowledOn, revokedAt }: AwardRow): boolean =>
    source === "scores" && (bowledOn >= from || revokedAt !== null);

  return Array.from(groupBy(bowlerIds, ownerOf), ([bowlerId, ids]) => ({
    bowlerId,
    awards: (awardsBy.get(bowlerId) ?? []).filter(isOpen),
    earlierSeriesIds: new Set(earlierBy.get(bowlerId)?.map(({ id }) => id)),
    sameOnceOnly,
    *nights(shown = []) {
      const detail = (field: "birthDate" | "gender") => ids.map((id) => bowlers.get(id)?.[field]).find(Boolean) ?? null;
      const career = new Career({ birthDate: detail("birthDate"), gender: detail("gender") as Gender | null, shown });
      const rows = seriesBy.get(bowlerId) ?? [];
      for (const [leagueId, own] of groupBy(carriedBy.get(bowlerId) ?? [], (row) => row.leagueId)) {
        const total = (figure: "pins" | "gamesBowled"): number => own.reduce((sum, row) => sum + row[figure], 0);
        career.carry(leagueId, { pins: total("pins"), games: total("gamesBowled") });
      }
      for (const award of awardsBy.get(bowlerId) ?? []) {
        if (!isOpen(award)) career.credit({ ...awardSettings.on(award), code: award.code, bowledOn: award.bowledOn });
      }
      for (const row of rows) {
        const id = memberId(row.leagueId, row.bowlerId);
        const membership = {
          ...awardSettings.on(row),
          enteringAverage: members.get(id)?.enteringAverage ?? null,
          adjustments: adjustmentsBy.get(id) ?? [],
        };
        yield { row, program: membership.program, result: career.bowl(membership, seriesOf(row)) };
      }
    },
  }));
}
