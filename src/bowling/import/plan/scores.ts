// Saves a file's series, and notes what their rows say of the lineups.

import { groupBy } from "../../../platform/collections.ts";
import { newId } from "../../../platform/ids.ts";
import { bowled, type GameEntry, gameOf } from "../../rules/scoring/series.ts";
import { type TeamAssignment, teamOn } from "../../rules/season/roster.ts";
import type { MemberRow } from "../../store/members.ts";
import { correctSeries, entriesOf, gameColumns, type SeriesRow, sameFacts, scoresIn } from "../../store/series.ts";
import { type ImportResult, MAX_LISTED, newTally } from "../import.schemas.ts";
import { columnAnswer } from "../parse/findings.ts";
import type { BowlerLine } from "../parse/lines.ts";
import { SeriesHistory } from "./corrections.ts";
import { type FileSeries, gatherSeries, slotOf } from "./gather-series.ts";
import type { Job } from "./job.ts";
import type { Matched } from "./match-bowlers.ts";
import { type Calendar, isUnbowled } from "./nights.ts";
import type { Appearance } from "./positions.ts";
import type { Teams } from "./teams.ts";

export interface Enrolled extends Matched {
  member: MemberRow;
  /** The bowler's series in this league, before the import. */
  series: SeriesRow[];
}

export interface Scored extends Enrolled {
  /** The bowler's series in this league, after the import. */
  after: SeriesRow[];
  /** The date of each row of scores. */
  nights: Map<BowlerLine, string>;
}

/** A newcomer's assumed date gives way to an earlier series. */
function ownTeamOn(assignments: TeamAssignment[], date: string): string | null {
  const [first] = assignments;
  return first?.assumed && date < (first.from ?? "") ? first.teamId : teamOn(assignments, date);
}

/** A plain score that agrees does not wipe out a game's balls, and the same balls may be written another way. */
function agrees(stored: GameEntry, given: GameEntry): boolean {
  const game = gameOf(stored);
  if (typeof given === "number") return given === game?.score;
  return game !== null && JSON.stringify(game) === JSON.stringify(gameOf(given));
}

/** A trailing blank is no change, nor is a row of zeros that is stored as such. */
function mergeGames(stored: GameEntry[], given: GameEntry[]): GameEntry[] {
  if (isUnbowled(given) && stored.every((game) => !game)) return stored;
  const merged = given.map((game, index) => (agrees(stored[index] ?? null, game) ? (stored[index] ?? game) : game));
  const bowledPart = (games: GameEntry[]): string =>
    JSON.stringify(games.slice(0, games.findLastIndex((game) => game !== null) + 1));
  return bowledPart(merged) === bowledPart(stored) ? stored : merged;
}

/** What the file leaves out stays as it is stored. */
function rowFor(
  series: FileSeries,
  member: MemberRow,
  teamId: string | null,
  stored: SeriesRow | undefined,
): SeriesRow {
  const { contestDate, squad } = series;
  return {
    id: stored?.id ?? newId(),
    leagueId: member.leagueId,
    bowlerId: member.bowlerId,
    contestDate,
    bowledOn: series.bowledOn ?? stored?.bowledOn ?? contestDate,
    squad,
    unopposed: series.unopposed ?? stored?.unopposed ?? false,
    teamId,
    ...gameColumns(stored ? mergeGames(entriesOf(stored), series.games) : series.games),
    average: null,
  };
}

/** Last week's sheet, filled in again under its old date, would overwrite last week. */
function askAboutOtherNights({ ask }: Job, overwritten: FileSeries[]): void {
  for (const [date, [first, ...rest]] of groupBy(overwritten, ({ contestDate }) => contestDate)) {
    const message = `${rest.length + 1} series of ${date} would change in every game. If the file is of another night, correct its date.`;
    if (first && rest.length > 0) ask(["otherNight"], first.line, undefined, message);
  }
}

function differInEveryGame(before: (number | null)[], after: (number | null)[]): boolean {
  return (
    bowled(before).length > 1 && bowled(after).length > 1 && !bowled(after).some((score) => before.includes(score))
  );
}

export async function importScores(job: Job, teams: Teams, calendar: Calendar, bowlers: Enrolled[]) {
  const tally = newTally();
  const corrections: ImportResult["corrections"] = [];
  const [appearances, added]: [Appearance[], Appearance[]] = [[], []];
  const scored: Scored[] = [];
  const overwritten: FileSeries[] = [];
  const names = teams.names();
  const history = await SeriesHistory.load(job, names);

  for (const each of bowlers) {
    const { bowler, member, lines, series: before } = each;
    const nights: Scored["nights"] = new Map();
    const slots = new Map(before.map((row) => [slotOf(row), row]));
    const assignments = member.assignments;
    const storedIn = (slot: string): GameEntry[] => {
      const row = slots.get(slot);
      return row ? entriesOf(row) : [];
    };
    for (const series of gatherSeries(lines, calendar, storedIn, job)) {
      const { line, contestDate, games, parts, absences } = series;
      const stored = slots.get(slotOf(series));
      const ownTeam = ownTeamOn(assignments, contestDate);
      const named = teams.of(line, bowler) ?? stored?.teamId ?? ownTeam;
      if (line.totals) nights.set(line, contestDate);
      // A sheet's team numbers may not be the league's, which numbers its teams in the order that they were made.
      if (named && ownTeam && named !== (stored?.teamId ?? ownTeam) && named !== ownTeam && teams.isByNumber(line)) {
        const message = `team ${line.team} is ${names.get(named)}, but this bowler is on ${names.get(ownTeam)}. If the sheet numbers the teams otherwise, give them its numbers on Roster.`;
        job.ask(
          ["substitutes", bowler.id, named],
          line,
          "team",
          message,
          columnAnswer("Everyone bowled for their own team", line, "ignore", "team"),
        );
      }
      // To be absent from one team takes nothing from a series for another.
      const isAbsence = isUnbowled(games) && (!stored || named !== (stored.teamId ?? ownTeam ?? named));
      const given = rowFor(series, member, named === ownTeam && named !== stored?.teamId ? null : named, stored);
      const row = isAbsence ? given : history.guard(line, bowler.name, given, stored);
      if (!row) continue;
      const own = parts.map((part) => ({ ...part, holder: bowler.id, teamId: row.teamId ?? ownTeam }));
      appearances.push(...own);
      for (const part of absences)
        appearances.push({ ...part, start: 0, holder: bowler.id, teamId: teams.of(part.line, bowler) ?? ownTeam });
      if (isAbsence) continue;
      if (row.teamId !== stored?.teamId) added.push(...own);
      if (stored && sameFacts(stored, row)) {
        tally.unchanged++;
        continue;
      }
      tally[stored ? "updated" : "created"]++;
      if (stored) correctSeries(job.write, job.caller, stored, row);
      else job.write.put("Series", row);
      slots.set(slotOf(row), row);
      if (!stored) continue;
      const scores = { before: scoresIn(entriesOf(stored)), after: scoresIn(entriesOf(row)) };
      if (differInEveryGame(scores.before, scores.after)) overwritten.push(series);
      if (corrections.length < MAX_LISTED)
        corrections.push({ row: line.row, name: bowler.name, contestDate, ...scores });
    }
    scored.push({ ...each, after: [...slots.values()], nights });
  }
  askAboutOtherNights(job, overwritten);
  return { tally, corrections, appearances, added, scored };
}
