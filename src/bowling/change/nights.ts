// Tells the feed that a league's night has finished: when its last score is in, or else once its day is over.

import { fromNow, now } from "../../platform/clock.ts";
import { exists, type Write } from "../../platform/database/source.ts";
import { RECENT_DAYS } from "../../platform/feed.ts";
import { scheduleTask } from "../../platform/tasks.ts";
import { announce } from "../feed-types.ts";
import { addDays } from "../rules/season/calendar.ts";
import { isNightFinished, matchResults } from "../rules/season/matches.ts";
import type { Season } from "../rules/season/season.ts";
import { endOfDayIn, type LeagueRow, todayIn } from "../store/leagues.ts";
import { leagueScope } from "../store/scopes.ts";
import { loadSeason } from "../store/season.ts";

export const NIGHT_TASK = "end of night";

/** Leaves time to finish typing scores that are entered the next morning. */
const TIME_TO_TYPE_MS = 3_600_000;

const idOf = (league: LeagueRow, date: string): string => `${league.id}.${date}`;

/** The recent dates whose scores, lineups or weeks this write has changed. */
function editedNights(write: Write, league: LeagueRow): string[] {
  const dates = [
    ...write.changesTo("Series").map(({ after }) => after?.leagueId === league.id && after.contestDate),
    ...[...write.changesTo("Week"), ...write.changesTo("Lineup")].map(
      ({ after }) => after?.leagueId === league.id && after.date,
    ),
    ...write
      .changesTo("LineupPlace")
      .map(({ after }) => after?.leagueId === league.id && after.lineupId.split(".").at(-2)),
  ];
  const since = addDays(todayIn(league), -RECENT_DAYS);
  return [...new Set(dates)].flatMap((date) => (date && date >= since ? date : [])).sort();
}

async function announceOnce(write: Write, league: LeagueRow, { weeks }: Season, date: string): Promise<void> {
  const id = idOf(league, date);
  if (await exists(write, "FeedEntry", { subjectId: id })) return;
  const week = weeks.find((each) => each.date === date)?.number ?? null;
  announce(write, "night.finished", { id, leagueId: league.id, date, week }, { leagueId: league.id });
}

/** The nights that a write has finished, which `change` finds while it has the season at hand. */
const FINISHED = new WeakMap<Write, { league: LeagueRow; season: Season; date: string }[]>();

export function noteFinishedNights(write: Write, league: LeagueRow, before: Season, season: Season): void {
  const dates = editedNights(write, league).filter(
    (date) => isNightFinished(season, date) && !isNightFinished(before, date),
  );
  FINISHED.set(write, [...(FINISHED.get(write) ?? []), ...dates.map((date) => ({ league, season, date }))]);
}

/** After the entries of the night's scores. */
export async function announceFinishedNights(write: Write): Promise<void> {
  for (const { league, season, date } of FINISHED.get(write) ?? []) await announceOnce(write, league, season, date);
}

/** Each new score delays the end of its night. A pre-bowl does not. */
export async function awaitEndsOfNights(write: Write, league: LeagueRow): Promise<void> {
  const bowled = new Set(write.changesTo("Series").map(({ after }) => after?.contestDate));
  for (const date of editedNights(write, league).filter((each) => bowled.has(each) && each <= todayIn(league))) {
    const dueAt = [endOfDayIn(league, date), fromNow(TIME_TO_TYPE_MS)].sort().at(-1) ?? now();
    await scheduleTask(write, NIGHT_TASK, idOf(league, date), leagueScope(league.id), dueAt);
  }
}

export async function announceEndOfNight(write: Write, subject: string): Promise<true> {
  const [leagueId = "", date = ""] = subject.split(".");
  const league = await write.get("League", leagueId);
  if (!league) return true;
  const season = await loadSeason(write, leagueId);
  const weeks = season.weeks.filter((week) => week.date === date);
  const wasBowled =
    season.weeks.length > 0
      ? matchResults(season, weeks).some(({ teams }) => teams.length > 1)
      : await exists(write, "Series", { leagueId, contestDate: date });
  if (wasBowled) await announceOnce(write, league, season, date);
  return true;
}
