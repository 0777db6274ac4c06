// Which night the score grid opens on. It does not move on from one that is still being typed.
import { addDays, THE_START } from "../../../bowling/rules/season/calendar.ts";
import { isInLeague } from "../../../bowling/rules/season/season.ts";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { today } from "../../ui/words.ts";
import { type LeagueData, latestNight, rulesAt } from "../league.ts";
import { loadMatches } from "../weeks.tsx";
import { layOut, type NightScores } from "./night-layout.ts";
import { holdersIn, isVacancy } from "./row-marks.ts";

type Side = Schemas["ExplainedSide"];

export async function loadNight(data: LeagueData, isScheduled: boolean, date: string): Promise<NightScores> {
  const { id } = data.league;
  const weeks = isScheduled ? data.nights.filter((night) => night.date === date) : [];
  const [series, ...matches] = await Promise.all([
    allItems((page) => api.GET("/v1/leagues/{id}/series", at(id, { ...page, from: date, to: date }))),
    ...weeks.map(({ week }) => loadMatches(id, week)),
  ]);
  return { date, series, matches: matches.flat() };
}

/** A team with scores still to type. With `isEmpty` it has none at all. Otherwise those missing may be absentees. */
interface Gap {
  name: string;
  isEmpty: boolean;
}

const hasScores = ({ bowlers }: Side): boolean => bowlers.some(({ scores }) => scores.some((score) => score !== null));

/** Whether the rules have put an absentee or a vacancy in some place, where a regular may yet have bowled. */
const isShort = (side: Side): boolean =>
  side.lineups.some((places, game) => {
    const unmarked = side.bowlers.filter(
      ({ bowlerId, scores }) => (scores[game] ?? null) === null && !side.absentees.includes(bowlerId),
    );
    const standIns = places.filter(
      ({ kind, bowlerId }) => kind === "vacancy" || (kind === "absent" && !side.absentees.includes(bowlerId ?? "")),
    );
    return Math.min(unmarked.length, standIns.length) > holdersIn(side, game).filter(isVacancy).length;
  });

function gapsIn(data: LeagueData, night: NightScores): Gap[] {
  const { date, series, matches } = night;
  if (matches.length > 0)
    return matches
      .filter(
        ({ teams, postponedTo, isCarried }) =>
          !postponedTo && !isCarried && (teams.length > 1 || rulesAt(data, date).onBye === "earned"),
      )
      .filter(({ teams }) => !teams.some(({ forfeit, override }) => override || (forfeit && !forfeit.games)))
      .flatMap(({ teams }) => teams.filter(isShort))
      .map((side) => ({ name: side.name, isEmpty: !hasScores(side) && side.absentees.length === 0 }));
  const came = new Set(series.map(({ bowlerId }) => bowlerId));
  const expected = data.teams.filter((team) => isInLeague(team, date)).map(({ id }) => id);
  return layOut(data, night, [])
    .flatMap(({ blocks }) => blocks)
    .filter(({ teamId }) => (teamId ? expected.includes(teamId) : data.teams.length === 0))
    .filter(({ lines }) => lines.some(({ member }) => !came.has(member.bowlerId)))
    .map(({ name, lines }) => ({
      name,
      isEmpty: lines.length > 1 && !lines.some(({ member }) => came.has(member.bowlerId)),
    }));
}

/**
 * Opens on the last night bowled if that is today, or if a team has no scores. It also stays there until the next night
 * if any bowler's scores are missing. Otherwise it opens on the next scheduled night or, without a schedule, on today.
 */
export async function openingNight(data: LeagueData, isScheduled: boolean): Promise<string> {
  const last = latestNight(data)?.date ?? THE_START;
  const nights = data.nights.filter(({ date }) => (isScheduled ? date >= last : date === last));
  for (const { date, series, isBowled } of nights.filter(({ isCarried }) => !isCarried)) {
    // A night that has passed with every match pre-bowled is left like one that was bowled.
    if (date === today() || (!isBowled && (date > today() || series === 0))) return date;
    const next = nights.find((night) => night.date > date)?.date;
    if (isScheduled && !next) return date;
    const hasNextCome = (next ?? addDays(date, 7)) <= today();
    const gaps = gapsIn(data, await loadNight(data, isScheduled, date));
    if (gaps.some(({ isEmpty }) => isEmpty || !hasNextCome)) return date;
  }
  return today();
}

/** For the first night that has not been bowled: the one before it, if that has gaps, and the teams that have them. */
export async function gapsBefore(data: LeagueData, date: string): Promise<{ date: string; names: string[] } | null> {
  const last = latestNight(data)?.date;
  if (!last || data.nights.find((night) => night.date > last)?.date !== date) return null;
  const names = gapsIn(data, await loadNight(data, true, last)).map(({ name }) => name);
  return names.length > 0 ? { date: last, names: [...new Set(names)] } : null;
}
