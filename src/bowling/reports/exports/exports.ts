import type { Caller } from "../../../identity/roles.ts";
import { byId } from "../../../platform/collections.ts";
import { getMany, type Snapshot } from "../../../platform/database/source.ts";
import type { Grid } from "../../../platform/sheets/write.ts";
import { seasonFor, viewerOf } from "../../privacy.ts";
import { detailsFor } from "../../store/details.ts";
import { contactsIn } from "../../store/members.ts";
import type { TableChoice } from "../reports.schemas.ts";
import type { Subject } from "./grid.ts";
import { adjustmentsGrid, rosterGrid, scheduleGrid } from "./records.ts";
import { averagesGrid, awardsGrid, finalAveragesGrid, standingsGrid } from "./reports.ts";
import { scoresGrid } from "./scores.ts";

const EXPORTS = {
  awards: awardsGrid,
  averages: averagesGrid,
  standings: standingsGrid,
  scores: scoresGrid,
  roster: rosterGrid,
  schedule: scheduleGrid,
  adjustments: adjustmentsGrid,
  "final-averages": finalAveragesGrid,
} satisfies Record<string, (subject: Subject) => Grid | Promise<Grid>>;

type Report = keyof typeof EXPORTS;
export const REPORTS = Object.keys(EXPORTS) as Report[];

async function privateDetails(source: Snapshot, caller: Caller | null, leagueId: string, ids: string[]) {
  const bowlers = await detailsFor(source, caller, [...(await getMany(source, "Bowler", ids)).values()]);
  const contacts = await contactsIn(source, leagueId);
  return byId(bowlers.map((bowler) => ({ ...bowler, ...contacts.get(bowler.id) })));
}

export async function exportGrid(
  source: Snapshot,
  caller: Caller | null,
  leagueId: string,
  report: Report,
  choice: TableChoice,
): Promise<Grid> {
  const viewer = await viewerOf(source, caller, leagueId);
  const season = await seasonFor(source, { caller, params: { id: leagueId } });
  const ids = season.members.map(({ bowlerId }) => bowlerId);
  const details = viewer.runsLeague ? await privateDetails(source, caller, leagueId, ids) : undefined;
  return EXPORTS[report]({ source, leagueId, viewer, season, choice, details });
}
