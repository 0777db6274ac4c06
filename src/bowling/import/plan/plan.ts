import { firstSeasonOf } from "../../../identity/grants.ts";
import type { Caller } from "../../../identity/roles.ts";
import { today } from "../../../platform/clock.ts";
import { byId, groupBy } from "../../../platform/collections.ts";
import type { Write } from "../../../platform/database/source.ts";
import { Problem } from "../../../platform/problem.ts";
import { refuseFile } from "../../../platform/sheets/sheet.ts";
import { leagueRow, viewLeague } from "../../store/leagues.ts";
import { membersOf, saveMembers } from "../../store/members.ts";
import { scheduleOf } from "../../store/schedule.ts";
import { firstOpenDateIn } from "../../store/season.ts";
import { type TeamRow, teamsOf } from "../../store/teams.ts";
import { recordImport } from "../history/record.ts";
import { type ImportOptions, type ImportResult, MAX_LISTED } from "../import.schemas.ts";
import { choicesIn } from "../parse/choices.ts";
import { type Line, linesAbout } from "../parse/lines.ts";
import { previewsOf, unusedColumnsIn } from "../parse/preview.ts";
import { LeagueFile } from "../parse/read-file.ts";
import { type Adjusted, importAdjustments } from "./adjustments.ts";
import { checkBlindScores } from "./blind-scores.ts";
import type { Job } from "./job.ts";
import { knownNamesIn } from "./known-names.ts";
import { importLineups } from "./lineups.ts";
import { matchBowlers } from "./match-bowlers.ts";
import { memoryOf, remember } from "./memory.ts";
import { Namesakes } from "./namesakes.ts";
import { type Calendar, nightOf } from "./nights.ts";
import { askAboutSpellings } from "./other-spellings.ts";
import type { Appearance } from "./positions.ts";
import { Roster } from "./roster.ts";
import { entrantsIn, importSchedule } from "./schedule.ts";
import { type Enrolled, importScores } from "./scores.ts";
import { importSeasonTotals } from "./season-totals.ts";
import { Teams } from "./teams.ts";
import { askAboutUnmatched } from "./unmatched.ts";
import type { ReadUpload } from "./upload.ts";

async function importBowlers(job: Job, lines: Line[]): Promise<(Enrolled & { changed: boolean })[]> {
  const { write, league } = job;
  const teams = await Teams.load(write, league, job);
  const members = await membersOf(write, league.id);
  await askAboutSpellings(job, lines, teams, members);
  const named = [...linesAbout(lines, "bowler"), ...entrantsIn(linesAbout(lines, "pairing"), teams)];
  const namesakes = new Namesakes((name) => teams.called(name)[0]?.id, members);
  const matched = await matchBowlers(job, named, namesakes);
  const firstOpenDate = named.some(({ team }) => team) ? await firstOpenDateIn(write, league.id) : null;
  const known = matched.filter(({ isNew }) => !isNew).map(({ bowler }) => bowler.id);
  const stored = await write.find("Series", { where: { bowlerId: { in: known }, leagueId: league.id } });
  const seriesBy = groupBy(stored, (row) => row.bowlerId);

  teams.describe(
    [
      ...matched.flatMap(({ bowler, lines: own }) => own.map((line) => ({ line, bowler }))),
      ...linesAbout(lines, "team").map((line) => ({ line, bowler: undefined })),
    ].flatMap(({ line, bowler }) => (line.listing ? [{ line, teamId: teams.of(line, bowler) }] : [])),
  );
  const roster = new Roster(job, teams, members, firstOpenDate);
  const described = await roster.saveBowlers(matched);
  const enrolled = matched.map((each) => {
    const series = seriesBy.get(each.bowler.id) ?? [];
    const { member, changed } = roster.enrol(each, series);
    return { ...each, member, series, changed: changed || described.has(each.bowler.id) };
  });
  await saveMembers(
    write,
    enrolled.flatMap(({ member, changed }) => (changed ? member : [])),
  );
  return enrolled;
}

/** The rows among the scores that are about no bowler: vacancies, and rulings on a team's match. */
const teamRowsIn = (job: Job, teams: Teams, calendar: Calendar, lines: Line[]): Appearance[] =>
  lines.flatMap((line) => {
    if ((line.about !== "vacancy" && line.about !== "team") || !line.rowGames) return [];
    const night = nightOf(line, line.rowGames, calendar, job);
    const teamId = teams.of(line);
    if (line.about === "team" && !(night && teamId))
      job.refuse(line, undefined, "a forfeit or an override needs its team and its date.");
    const said = line.about === "team" ? { ruling: line.ruling } : { holder: line.vacancy };
    return night && teamId ? [{ line, ...night, start: (line.rowGames.firstGame ?? 1) - 1, teamId, ...said }] : [];
  });

const adjustedIn = (teams: Teams, bowlers: Enrolled[], lines: Line[]): Adjusted[] => [
  ...bowlers.flatMap(({ bowler, lines: own }) => own.map((line) => ({ line, bowlerId: bowler.id }))),
  ...linesAbout(lines, "team").map((line) => {
    const teamId = teams.of(line);
    return teamId ? { line, teamId } : { line };
  }),
];

function teamChanges(before: TeamRow[], after: TeamRow[]): Pick<ImportResult, "newTeams" | "updatedTeams"> {
  const stored = byId(before);
  const changed = after.filter((team) => JSON.stringify(team) !== JSON.stringify(stored.get(team.id)));
  return {
    newTeams: changed.filter(({ id }) => !stored.has(id)).map(({ name }) => name),
    updatedTeams: changed.filter(({ id }) => stored.has(id)).map(({ name }) => name),
  };
}

/** A workbook may hold every kind of table, so each step comes after those that it needs. */
async function apply(job: Job, lines: Line[]) {
  const { write, league } = job;
  const teamsBefore = await teamsOf(write, league.id);
  const bowlers = await importBowlers(job, lines);
  const weeks = await importSchedule(job, linesAbout(lines, "pairing"));
  const [schedule, teams] = [await scheduleOf(write, league.id), await Teams.load(write, league, job)];
  const weekNumbers = new Set(linesAbout(lines, "bowler").flatMap(({ rowGames }) => rowGames?.week ?? []));
  const calendar = { weeks: schedule, contestDate: job.contestDate, isOneWeek: weekNumbers.size < 2 };
  const { tally, corrections, appearances, added, scored } = await importScores(job, teams, calendar, bowlers);
  const rows = [...appearances, ...teamRowsIn(job, teams, calendar, lines)];
  const lineups = await importLineups(job, schedule, rows);
  const adjustments = await importAdjustments(job, adjustedIn(teams, bowlers, lines));
  await importSeasonTotals(job, scored, adjustments);
  if (job.faults.length === 0) await checkBlindScores(job, rows);
  if (job.faults.length === 0 && schedule.length > 0 && added.length > 0) await askAboutUnmatched(job, added);
  refuseFile(job.faults);
  const named = lines.flatMap((line) =>
    line.about === "pairing" ? line.sides.map(({ name }) => name) : (line.team ?? []),
  );

  const listed = (areNew: boolean): ImportResult["newBowlers"] =>
    bowlers
      .filter(({ changed, isNew }) => changed && isNew === areNew)
      .slice(0, MAX_LISTED)
      .map(({ bowler: { id, name } }) => ({ id, name }));
  return {
    ...tally,
    nights: [...new Set(appearances.map(({ contestDate }) => contestDate))].sort().slice(0, MAX_LISTED),
    weeks,
    lineups,
    adjustments,
    bowlerCount: bowlers.length,
    teamCount: new Set([...new Set(named)].flatMap((name) => teams.called(name)[0]?.id ?? [])).size,
    warnings: job.answered.slice(0, MAX_LISTED).sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    corrections,
    newBowlers: listed(true),
    updatedBowlers: listed(false),
    ...teamChanges(teamsBefore, await teamsOf(write, league.id)),
  };
}

/** Applies a file to a league: all of it, or with any fault none. */
export async function importFile(
  write: Write,
  caller: Caller,
  leagueId: string,
  upload: ReadUpload,
  options: ImportOptions,
): Promise<Omit<ImportResult, "changes">> {
  const { dryRun = false, contestDate, separateBowler = false } = options;
  const row = await leagueRow(write, leagueId);
  const [league, firstSeasonId] = [viewLeague(row), firstSeasonOf(row)];
  const memory = await memoryOf(write, leagueId);
  const file = new LeagueFile(await upload.sheets(memory.charset), choicesIn(options), memory);
  try {
    const lines = file.read(await knownNamesIn(write, leagueId), today());
    const job = { ...file.findings, write, caller, league, firstSeasonId, contestDate, separateBowler };
    const result = await apply(job, lines);
    await remember(write, leagueId, memory, file, upload.charset);
    const previews = previewsOf(file);
    return {
      id: dryRun ? null : await recordImport(write, caller, leagueId, options.fileName),
      dryRun,
      ...result,
      sheets: previews,
      ignoredColumns: unusedColumnsIn(previews),
      dateOrder: file.dateOrder,
    };
  } catch (error) {
    throw error instanceof Problem ? error.with({ sheets: previewsOf(file) }) : error;
  }
}
