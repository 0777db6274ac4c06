// Puts a file's weeks in the place of those that it names.

import { groupBy } from "../../../platform/collections.ts";
import {
  firstNumberOf,
  MAX_WEEKS,
  type Pairing,
  pairingsOf,
  type Week,
  weekFaults,
  weekNumbered,
} from "../../rules/season/schedule.ts";
import { saveSchedule, scheduleOf } from "../../store/schedule.ts";
import { firstOpenDateIn } from "../../store/season.ts";
import { seatSingles } from "../../store/singles.ts";
import type { Tally } from "../import.schemas.ts";
import { newTally } from "../import.schemas.ts";
import type { BowlerLine, PairingLine } from "../parse/lines.ts";
import { type FileWeek, gatherWeeks } from "./gather-weeks.ts";
import type { Job } from "./job.ts";
import { numberIn, Teams } from "./teams.ts";

/** The bowlers whom a singles league's schedule names, and who are not yet teams. */
export const entrantsIn = (lines: PairingLine[], teams: Teams): BowlerLine[] =>
  (teams.areSingles ? lines : []).flatMap(({ sheet, row, layout, sides }) =>
    sides
      .filter(({ name }) => numberIn(name) === undefined && teams.called(name).length === 0)
      .map(({ name }) => ({ about: "bowler", sheet, row, layout, person: { name } })),
  );

type Replacing = Map<FileWeek, Week | undefined>;

const keptOf = (stored: Week[], replacing: Replacing): Week[] => {
  const replaced = new Set(replacing.values());
  return stored.filter((week) => !replaced.has(week));
};

/** Of two weeks on one night, the lower number is first. */
const inOrder = <W extends { number: number | undefined; date: string }>(weeks: W[]): W[] =>
  weeks.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date) || (a.number ?? 0) - (b.number ?? 0));

/** Undefined where the file numbers its weeks otherwise than the league. */
function byNumber(given: FileWeek[], stored: Week[]): Replacing | undefined {
  const replacing = new Map(given.map((week) => [week, weekNumbered(stored, week.number ?? 0)]));
  const kept = keptOf(stored, replacing);
  const keptDates = new Set(kept.map(({ date }) => date));
  const numbers = new Set(given.map(({ number }) => number));
  const all = inOrder([...kept, ...given]);
  const fits = all.every((week, index) => "line" in week === numbers.has(index + (all[0]?.number ?? 1)));
  const takesNight = [...replacing].some(([{ date }, old]) => keptDates.has(date) && old?.date !== date);
  return fits && !takesNight ? replacing : undefined;
}

function byDate(given: FileWeek[], stored: Week[]): Replacing {
  const nights = groupBy(stored, ({ date }) => date);
  return new Map(
    [...groupBy(given, ({ date }) => date)].flatMap(([date, own]) => {
      const night = nights.get(date) ?? [];
      // The file may have only the second match of a night.
      const numbered = night.filter(({ number }) => own.some((week) => week.number === number));
      return own.map((week, index) => [week, (numbered.length === own.length ? numbered : night)[index]] as const);
    }),
  );
}

/**
 * If the league has all of the file's dates already, no week moves. Otherwise a week's number may give it a new date.
 */
function replacementsFor(given: FileWeek[], stored: Week[]): Replacing {
  const onTheirDates = byDate(given, stored);
  return [...onTheirDates.values()].every(Boolean) ? onTheirDates : (byNumber(given, stored) ?? onTheirDates);
}

/** What the file has no column for stays as it is stored. */
function weekFor(given: FileWeek, old: Week | undefined): Week {
  const { date, byeTeamId, line } = given;
  const keepsPostponements = !("postponedTo" in line.layout.fields) && old?.date === date;
  const matchOf = ({ teamIds }: Pairing): string => String(teamIds.toSorted());
  const postponed = new Map(keepsPostponements ? old.pairings.map((each) => [matchOf(each), each.postponedTo]) : []);
  return {
    number: old?.number ?? MAX_WEEKS + 1,
    date,
    kind: given.kind ?? old?.kind ?? "regular",
    startsPart: given.startsPart ?? old?.startsPart ?? false,
    isOver: old?.date === date && old.isOver,
    pairings: given.pairings.map((pairing) => {
      const postponedTo = postponed.get(matchOf(pairing));
      return postponedTo ? { ...pairing, postponedTo } : pairing;
    }),
    byeTeamId,
  };
}

const textOf = (week: Week): string =>
  JSON.stringify([week.date, week.kind, week.startsPart, pairingsOf(week)], ["lane", "teamIds", "postponedTo"]);

function check(job: Job, week: Week, { lines }: FileWeek, names: Map<string, string>): void {
  for (const { field, message } of weekFaults(week, names)) {
    const line = lines.at(Number(/\d+/.exec(field)?.[0] ?? -1));
    if (line) job.refuse(line, undefined, `this row ${message}.`);
  }
}

/** Where the file has only some of a night's matches, their numbers alone say which. Elsewhere the date is enough. */
function checkNumbers(job: Job, weeks: Week[], sources: Map<Week, FileWeek>, first: number): void {
  const keptDates = new Set(weeks.filter((week) => !sources.has(week)).map(({ date }) => date));
  let hasAsked = false;
  for (const [index, week] of weeks.entries()) {
    const { line, number } = sources.get(week) ?? {};
    if (!line || number === index + first) continue;
    if (keptDates.has(week.date)) {
      const message = `the league has several weeks on ${week.date}. List them all, or give this one the league's number for it.`;
      job.refuse(line, "week", message);
    } else if (number && !hasAsked) {
      hasAsked = true;
      const message = `weeks are numbered by their dates, so ${week.date} is week ${index + first} and not ${number}.`;
      job.ask(["weekNumbers", week.date, number], line, "week", message);
    }
  }
}

/**
 * The file's own number for the season's first week. If it has none, the number that keeps the stored weeks' numbers.
 */
function firstNumberFor(weeks: Week[], sources: Map<Week, FileWeek>, stored: Week[]): number {
  const earlier = weeks.filter(({ date }) => date < (stored[0]?.date ?? "")).length;
  return sources.get(weeks[0] as Week)?.number ?? Math.max(1, firstNumberOf(stored) - earlier);
}

/** Such a week's matches keep their results, so none of them is listed among the changes. */
async function askAboutRecounts(job: Job, replacing: Replacing): Promise<void> {
  const roleOf = ({ number, kind, startsPart }: Week): string => String([kind === "rollOff", number > 1 && startsPart]);
  const recounted = [...replacing].flatMap(([given, old]) =>
    old && roleOf(old) !== roleOf(weekFor(given, old)) ? [{ line: given.line, old }] : [],
  );
  const open = recounted.length > 0 && (await firstOpenDateIn(job.write, job.league.id));
  for (const { line, old } of recounted) {
    const message = `week ${old.number} has been bowled. Whether it is a roll-off or starts a part changes the standings.`;
    if (open && old.date < open) job.ask(["recount"], line, undefined, message);
  }
}

export async function importSchedule(job: Job, lines: PairingLine[]): Promise<Tally> {
  const { write, league } = job;
  const tally = newTally();
  if (lines.length === 0) return tally;
  await seatSingles(write, league.id);
  const teams = await Teams.load(write, league, job);
  const stored = await scheduleOf(write, league.id);
  const given = gatherWeeks(job, teams, stored, lines);
  const replacing = replacementsFor(inOrder(given), stored);
  const weeks = keptOf(stored, replacing);
  const names = teams.names();

  const sources = new Map<Week, FileWeek>();
  for (const [each, old] of replacing) {
    const week = weekFor(each, old);
    if (weeks.length === MAX_WEEKS) job.refuse(each.line, undefined, `a season has at most ${MAX_WEEKS} weeks.`);
    check(job, week, each, names);
    if (old) tally[textOf(old) === textOf(week) ? "unchanged" : "updated"]++;
    else tally.created++;
    weeks.push(week);
    sources.set(week, each);
  }
  const ordered = inOrder(weeks);
  // A schedule that starts in mid-season keeps its numbers.
  const first = firstNumberFor(ordered, sources, stored);
  checkNumbers(job, ordered, sources, first);
  await askAboutRecounts(job, replacing);
  if (tally.created + tally.updated > 0 || first !== firstNumberOf(stored))
    await saveSchedule(write, league.id, ordered, first);
  return tally;
}
