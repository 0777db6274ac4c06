import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { refuseFile } from "../../platform/sheets/sheet.ts";
import { deriveAgain, noChanges } from "../derivation/derivation.ts";
import { getLeague } from "../leagues/leagues.ts";
import { assignmentsOf, type MemberRow } from "../leagues/members.rows.ts";
import type { GameEntry } from "../rules/scoring/series.ts";
import { teamOn } from "../rules/season/roster.ts";
import { scheduleOf } from "../schedule/schedule.rows.ts";
import { recordCorrection, sameFacts } from "../series/corrections.ts";
import { entriesOf, gameColumns, type SeriesRow, scoresIn } from "../series/series.rows.ts";
import { type FileSeries, gatherSeries } from "./gather-series.ts";
import { type ImportOptions, type ImportResult, MAX_LISTED } from "./imports.schemas.ts";
import { matchBowlers } from "./match-bowlers.ts";
import type { LeagueFile } from "./read/read-file.ts";
import { faultAt } from "./read/row.ts";
import { Roster } from "./roster.ts";

const slotOf = ({ contestDate, squad }: Pick<SeriesRow, "contestDate" | "squad">): string => `${contestDate} ${squad}`;

/** A plain score that agrees with a stored game does not wipe out its balls, and a trailing blank is no change. */
function mergeGames(stored: GameEntry[], given: GameEntry[]): GameEntry[] {
  const scores = scoresIn(stored);
  const merged = given.map((game, index) =>
    typeof game === "number" && game === scores[index] ? (stored[index] ?? game) : game,
  );
  const bowledPart = (games: GameEntry[]): string =>
    JSON.stringify(games.slice(0, games.findLastIndex((game) => game !== null) + 1));
  return bowledPart(merged) === bowledPart(stored) ? stored : merged;
}

/** What the file leaves out stays as it is stored. */
function rowFor(
  series: FileSeries,
  member: MemberRow,
  teamId: string | null | undefined,
  stored: SeriesRow | undefined,
): SeriesRow {
  const { contestDate, squad } = series;
  const forOwnTeam = teamId === teamOn(assignmentsOf(member), contestDate) && teamId !== stored?.teamId;
  return {
    id: stored?.id ?? newId(),
    leagueId: member.leagueId,
    bowlerId: member.bowlerId,
    contestDate,
    bowledOn: series.bowledOn ?? stored?.bowledOn ?? contestDate,
    squad,
    unopposed: series.unopposed ?? stored?.unopposed ?? false,
    teamId: forOwnTeam ? null : (teamId ?? stored?.teamId ?? null),
    ...gameColumns(stored ? mergeGames(entriesOf(stored), series.games) : series.games),
    average: null,
  };
}

/** Applies a file to a league: all of it, or with any fault none. */
export async function importFile(
  write: Write,
  caller: Caller,
  leagueId: string,
  file: LeagueFile,
  { dryRun = false, contestDate }: ImportOptions,
): Promise<ImportResult> {
  const league = await getLeague(write, leagueId);
  const findings = { faults: [...file.faults], warnings: [...file.warnings] };
  const calendar = { weeks: await scheduleOf(write, leagueId), contestDate };
  const matched = await matchBowlers(write, caller, leagueId, file.lines, findings);
  const roster = await Roster.load(write, league, findings);
  const result: ImportResult = {
    dryRun,
    created: 0,
    updated: 0,
    unchanged: 0,
    warnings: [],
    corrections: [],
    newBowlers: [],
    updatedBowlers: [],
    newTeams: roster.newTeams,
    ignoredColumns: file.ignoredColumns,
    dateOrder: file.dateOrder,
    changes: noChanges(),
  };
  const list = <T>(items: T[], item: T): unknown => items.length < MAX_LISTED && items.push(item);
  const unscheduled = new Set<string>();
  const known = matched.filter(({ isNew }) => !isNew).map(({ bowler }) => bowler.id);
  const storedBy = groupBy(
    await write.find("Series", { where: { bowlerId: { in: known }, leagueId } }),
    (row) => row.bowlerId,
  );
  const affected = new Set<string>();

  for (const each of matched) {
    const { id, name } = each.bowler;
    const { member, changed } = roster.enrol(each);
    if (changed) list(each.isNew ? result.newBowlers : result.updatedBowlers, { id, name });
    if (changed && !each.isNew) affected.add(id);
    const slots = new Map(storedBy.get(id)?.map((row) => [slotOf(row), row]));

    for (const series of gatherSeries(each.lines, calendar, findings)) {
      const stored = slots.get(slotOf(series));
      const row = rowFor(series, member, roster.teamOf(series.line), stored);
      if (!stored && row.gamesBowled === 0) continue;
      if (stored && sameFacts(stored, row)) {
        result.unchanged++;
        continue;
      }
      result[stored ? "updated" : "created"]++;
      write.put("Series", row);
      affected.add(id);
      if (stored) {
        recordCorrection(write, caller, stored, row);
        list(result.corrections, {
          row: series.line.row,
          name,
          contestDate: row.contestDate,
          before: scoresIn(entriesOf(stored)),
          after: scoresIn(series.games),
        });
      } else if (
        calendar.weeks.length > 0 &&
        !unscheduled.has(row.contestDate) &&
        !calendar.weeks.some(({ date }) => date === row.contestDate)
      ) {
        unscheduled.add(row.contestDate);
        findings.warnings.push(
          faultAt(
            series.line,
            "contestDate",
            `${row.contestDate} is not on the schedule, so it counts toward no match. For a pre-bowl, give the league night here and add a "Bowled on" column.`,
          ),
        );
      }
    }
  }

  refuseFile(findings.faults);
  result.changes = await deriveAgain(write, affected);
  return { ...result, warnings: findings.warnings.slice(0, MAX_LISTED).sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
}
