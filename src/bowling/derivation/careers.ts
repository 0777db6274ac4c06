// Loads what the rules need to follow some bowlers from a date on.
import { groupBy } from "../../platform/collections.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { leagueRow } from "../access.ts";
import type { AwardRow } from "../awards/awards.rows.ts";
import { getProgram } from "../programs/programs.rows.ts";
import { Career, type Membership } from "../rules/awards/career.ts";
import type { Program } from "../rules/awards/program.ts";
import { type Gender, inBowlingOrder } from "../rules/scoring/series.ts";
import { addDays } from "../rules/season/calendar.ts";
import { memberId, type SeriesRow, seriesOf } from "../series/series.rows.ts";

/** Before any date that is accepted. */
export const THE_START = "1800-01-01";

export interface CareerFrom {
  bowlerId: string;
  /** Each series from the date on, in bowling order, with what the rules make of it. */
  nights(): Generator<{ row: SeriesRow; program: Program; result: ReturnType<Career["bowl"]> }>;
  /** The stored awards that those series must account for, revoked ones too. */
  awards: AwardRow[];
}

async function termsOf(source: Source, leagueIds: string[]): Promise<Map<string, Omit<Membership, "enteringAverage">>> {
  const terms = new Map<string, Omit<Membership, "enteringAverage">>();
  for (const leagueId of new Set(leagueIds)) {
    const { programId, establishGames } = await leagueRow(source, leagueId);
    terms.set(leagueId, { leagueId, program: await getProgram(source, programId), establishGames });
  }
  return terms;
}

export async function loadCareers(source: Source, bowlerIds: string[], from: string): Promise<CareerFrom[]> {
  const bowlerId = { in: bowlerIds };
  const [series, bowlers] = await Promise.all([
    source.find("Series", { where: { bowlerId, bowledOn: { gte: from } } }),
    getMany(source, "Bowler", bowlerIds),
  ]);
  series.sort(inBowlingOrder);
  const bowledIn = await termsOf(
    source,
    series.map(({ leagueId }) => leagueId),
  );

  // Of the awards from before this season, only those given once in a lifetime still matter.
  const lifetime = [...bowledIn.values()].flatMap(({ program }) =>
    program.criteria.filter(({ frequency }) => frequency === "oncePerLifetime").map(({ code }) => code),
  );
  const [awards, totals, members] = await Promise.all([
    source.find("Award", {
      where: { bowlerId, OR: [{ bowledOn: { gte: addDays(from, -366) } }, { code: { in: [...new Set(lifetime)] } }] },
    }),
    // With a date, the database would take the index by date, which holds every season where this holds one.
    from === THE_START
      ? []
      : source.find("Series", {
          where: { bowlerId, leagueId: { in: [...bowledIn.keys()] } },
          select: ["bowlerId", "leagueId", "pins", "gamesBowled"],
          sum: ["pins", "gamesBowled"],
        }),
    getMany(
      source,
      "Member",
      series.map((row) => memberId(row.leagueId, row.bowlerId)),
    ),
  ]);
  const terms = new Map([
    ...bowledIn,
    ...(await termsOf(
      source,
      awards.map(({ leagueId }) => leagueId).filter((id) => !bowledIn.has(id)),
    )),
  ]);
  const termsIn = (leagueId: string) => terms.get(leagueId) as Omit<Membership, "enteringAverage">;

  const byBowler = <T extends { bowlerId: string }>(rows: T[]): Map<string, T[]> =>
    groupBy(rows, (row) => row.bowlerId);
  const [seriesBy, totalsBy, awardsBy] = [byBowler(series), byBowler(totals), byBowler(awards)];
  const isOpen = (award: AwardRow): boolean => award.source === "scores" && award.bowledOn >= from;

  return [...bowlers.values()].map(({ id: bowlerId, birthDate, gender }) => ({
    bowlerId,
    awards: (awardsBy.get(bowlerId) ?? []).filter(isOpen),
    *nights() {
      const career = new Career({ birthDate, gender: gender as Gender | null });
      const rows = seriesBy.get(bowlerId) ?? [];
      for (const { leagueId, pins, gamesBowled } of totalsBy.get(bowlerId) ?? []) {
        const earlier = { pins, games: gamesBowled };
        for (const row of rows.filter((each) => each.leagueId === leagueId)) {
          earlier.pins -= row.pins;
          earlier.games -= row.gamesBowled;
        }
        career.carry(leagueId, earlier);
      }
      for (const award of awardsBy.get(bowlerId) ?? []) {
        if (!isOpen(award) && !award.revokedAt)
          career.credit(termsIn(award.leagueId).program, award.code, award.bowledOn);
      }
      for (const row of rows) {
        const membership = {
          ...termsIn(row.leagueId),
          enteringAverage: members.get(memberId(row.leagueId, bowlerId))?.enteringAverage ?? null,
        };
        yield { row, program: membership.program, result: career.bowl(membership, seriesOf(row)) };
      }
    },
  }));
}
