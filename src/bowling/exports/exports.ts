import { runsLeague } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { getMany, type Snapshot } from "../../platform/database/source.ts";
import type { Grid } from "../../platform/sheets/write.ts";
import { leagueRow } from "../access.ts";
import type { TableChoice } from "../reports/reports.schemas.ts";
import { loadSeason } from "../season/load.ts";
import type { Subject } from "./grid.ts";
import { adjustmentsGrid, rosterGrid, scheduleGrid } from "./records.ts";
import { averagesGrid, awardsGrid, finalAveragesGrid, standingsGrid } from "./reports.ts";
import { scoresGrid } from "./scores.ts";

const EXPORTS = {
  awards: { grid: awardsGrid, hasPrivateColumns: false },
  averages: { grid: averagesGrid, hasPrivateColumns: false },
  standings: { grid: standingsGrid, hasPrivateColumns: false },
  scores: { grid: scoresGrid, hasPrivateColumns: true },
  roster: { grid: rosterGrid, hasPrivateColumns: true },
  schedule: { grid: scheduleGrid, hasPrivateColumns: false },
  adjustments: { grid: adjustmentsGrid, hasPrivateColumns: true },
  "final-averages": { grid: finalAveragesGrid, hasPrivateColumns: true },
} satisfies Record<string, { grid(subject: Subject): Grid | Promise<Grid>; hasPrivateColumns: boolean }>;

type Report = keyof typeof EXPORTS;
export const REPORTS = Object.keys(EXPORTS) as Report[];

export const hasPrivateColumns = (report: string): boolean => EXPORTS[report as Report].hasPrivateColumns;

export async function exportGrid(
  source: Snapshot,
  caller: Caller | null,
  leagueId: string,
  report: Report,
  choice: TableChoice,
): Promise<Grid> {
  const season = await loadSeason(source, leagueId);
  const ids = season.members.map(({ bowlerId }) => bowlerId);
  const details = runsLeague(caller, await leagueRow(source, leagueId))
    ? await getMany(source, "Bowler", ids)
    : undefined;
  return EXPORTS[report].grid({ source, leagueId, season, choice, details });
}
