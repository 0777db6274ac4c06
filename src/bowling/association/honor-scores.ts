import type { Snapshot } from "../../platform/database/source.ts";
import { HONOR_SERIES, honorsIn, SURELY_ELEVEN } from "../rules/awards/honor-scores.ts";
import { PERFECT_GAME } from "../rules/scoring/series.ts";
import { rulesOn } from "../rules/season/by-laws.ts";
import { byLawsIn } from "../store/leagues.ts";
import { seriesOf } from "../store/series.ts";
import type { HonorFilter, HonorScore } from "./association.schemas.ts";
import { withNames } from "./names.ts";

/** A series has an honor game only if its stored games contain one of these texts. "{" begins a game's frames. */
const TEXTS_TO_LOOK_FOR = [
  "{",
  ...Array.from({ length: PERFECT_GAME - SURELY_ELEVEN + 1 }, (_, more) => String(SURELY_ELEVEN + more)),
];

/** Ordered by contest date. No-tap scores are left out. */
export async function honorScores(
  source: Snapshot,
  { from, to, leagueId, bowlerId }: HonorFilter,
): Promise<HonorScore[]> {
  const leagues = await source.find("League", { where: leagueId ? { id: leagueId } : {}, orderBy: { id: "asc" } });
  const honors = [];
  for (const league of leagues) {
    const byLaws = byLawsIn(league);
    const rows = await source.prisma.series.findMany({
      where: {
        leagueId: league.id,
        bowlerId,
        contestDate: { gte: from, lte: to },
        OR: [{ pins: { gte: HONOR_SERIES } }, ...TEXTS_TO_LOOK_FOR.map((contains) => ({ games: { contains } }))],
      },
      orderBy: [{ contestDate: "asc" }, { id: "asc" }],
    });
    for (const row of rows.filter(({ contestDate }) => !rulesOn(byLaws, contestDate).noTap))
      honors.push(...honorsIn(seriesOf(row).games).map((honor) => ({ ...row, seriesId: row.id, ...honor })));
  }
  return withNames(
    source,
    honors.sort((a, b) => a.contestDate.localeCompare(b.contestDate)),
  );
}
