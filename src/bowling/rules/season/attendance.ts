// Who came for each team, and whether that makes a match.
import { bowled } from "../scoring/series.ts";
import type { LeagueRules } from "./by-laws.ts";
import type { Candidate, TeamAtMatch } from "./lineups.ts";
import { type RatedNight, rateNights } from "./ratings.ts";
import { teamOn } from "./roster.ts";
import type { Week } from "./schedule.ts";
import { lineupId, type Member, type Night, NO_LINEUP, type Season } from "./season.ts";

function addTo<T>(groups: Map<string, T[]>, key: string, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export const teamBowledFor = (
  { assignments }: Pick<Member, "assignments">,
  { teamId, contestDate }: Pick<Night, "teamId" | "contestDate">,
): string | null => teamId ?? teamOn(assignments, contestDate);

/** Goes through each member's season once, and returns a function that gives who has come for a team. */
export function teamsAtMatchesIn(season: Season): (teamId: string, date: string, squad: number | null) => TeamAtMatch {
  const members = new Map(season.members.map((member) => [member.bowlerId, member]));
  const rosters = new Map<string, Member[]>();
  const nights = new Map<string, { member: Member; rated: RatedNight }[]>();
  for (const member of season.members) {
    for (const teamId of new Set(member.assignments.map((each) => each.teamId)))
      if (teamId) addTo(rosters, teamId, member);
    for (const rated of rateNights(member, season.byLaws))
      addTo(nights, `${rated.night.contestDate} ${teamBowledFor(member, rated.night)}`, { member, rated });
  }

  return (teamId, date, squad) => {
    const stated = season.lineups.get(lineupId(teamId, date, squad)) ?? NO_LINEUP;
    const tonight = (nights.get(`${date} ${teamId}`) ?? []).filter(
      ({ rated }) => !squad || rated.night.squad === squad,
    );
    const regulars = (rosters.get(teamId) ?? []).filter(({ assignments }) => teamOn(assignments, date) === teamId);
    const named = [...stated.positions.flat(), ...stated.absentees].flatMap((id) => members.get(id ?? "") ?? []);
    const candidates = [...new Set([...regulars, ...tonight.map(({ member }) => member), ...named])].map(
      (member, index): Candidate => ({
        member,
        isRegular: index < regulars.length,
        bowled: tonight.find((each) => each.member === member)?.rated,
      }),
    );
    return { teamId, date, candidates, stated };
  };
}

type Dated = Pick<Night, "contestDate" | "bowledOn" | "unopposed">;

export const isOnTheNight = ({ contestDate, bowledOn, unopposed }: Dated): boolean =>
  bowledOn >= contestDate && !unopposed;

/** The dates of the schedule, up to today, on which the two teams of some match have both bowled. */
export function nightsBowled(
  weeks: Week[],
  members: { assignments: Member["assignments"]; nights: (Dated & Pick<Night, "teamId">)[] }[],
  today: string,
): string[] {
  const came = new Set<string>();
  for (const member of members)
    for (const night of member.nights)
      if (isOnTheNight(night)) came.add(`${night.contestDate} ${teamBowledFor(member, night)}`);
  const wasBowled = ({ date, pairings }: Week): boolean =>
    date <= today &&
    pairings.some(({ teamIds }) => teamIds.length === 2 && teamIds.every((id) => came.has(`${date} ${id}`)));
  return weeks.filter(wasBowled).map(({ date }) => date);
}

export const nightsOf = ({ candidates }: TeamAtMatch): Night[] =>
  candidates.flatMap(({ bowled: rated }) =>
    rated && bowled(rated.night.teamScores ?? rated.night.scores).length > 0 ? [rated.night] : [],
  );

const isInFull = (team: TeamAtMatch, { teamSize }: LeagueRules): boolean =>
  nightsOf(team).length >= teamSize || team.candidates.every((each) => each.bowled || !each.isRegular);

export const isDeclaredForfeit = ({ stated: { forfeit } }: TeamAtMatch, game: number): boolean =>
  forfeit !== null && (forfeit.games?.includes(game + 1) ?? true);

const hasConceded = ({ stated: { forfeit } }: TeamAtMatch): boolean => forfeit !== null && !forfeit.games;

export const bowlersNeeded = ({ legalLineup, teamSize }: LeagueRules): number => Math.min(legalLineup, teamSize);

/** Whether a team has a legal lineup's scores for a game, and none of those who began the night may still add one. */
function hasFinishedGame(team: TeamAtMatch, game: number, rules: LeagueRules): boolean {
  if (isDeclaredForfeit(team, game)) return true;
  const begun = team.candidates.flatMap(({ member, bowled: rated }) => {
    const scores = rated?.night.teamScores ?? rated?.night.scores ?? [];
    const hasLeft = team.stated.absentees.includes(member.bowlerId);
    return bowled(scores).length > 0 ? [{ scores, hasLeft }] : [];
  });
  const present = begun.filter(({ scores }) => (scores[game] ?? null) !== null).length;
  if (present >= rules.teamSize) return true;
  const hasMovedOn = ({ scores, hasLeft }: (typeof begun)[number]): boolean =>
    hasLeft || bowled(scores.slice(game)).length > 0;
  return begun.length >= bowlersNeeded(rules) && begun.every(hasMovedOn);
}

/** For each game of a match, whether a team is still to finish it. */
export const unfinishedGames = (teamsAtMatch: TeamAtMatch[], rules: LeagueRules): boolean[] =>
  Array.from({ length: rules.gamesPerNight }, (_, game) =>
    teamsAtMatch.some((team) => !hasFinishedGame(team, game, rules)),
  );

/** A match, with the date of its night or the one that it was postponed to. */
export interface DueMatch {
  teamsAtMatch: TeamAtMatch[];
  due: string;
  rules: LeagueRules;
}

/** Pre-bowls finish a match only if they fill both teams, since the others may come on the night. */
const hasBeenBowled = ({ teamsAtMatch, rules }: DueMatch): boolean =>
  teamsAtMatch.flatMap(nightsOf).some(isOnTheNight) ||
  teamsAtMatch.every((team) => hasConceded(team) || isInFull(team, rules));

const hasFinished = (match: DueMatch): boolean =>
  !unfinishedGames(match.teamsAtMatch, match.rules).includes(true) && hasBeenBowled(match);

/** Whether scores show that a match's night was held. Otherwise it may have been called off, or not be typed yet. */
function wasHeld(match: DueMatch, { bowledThrough }: Season): boolean {
  const { teamsAtMatch, due, rules } = match;
  const sides = teamsAtMatch.map(nightsOf);
  if (bowledThrough !== null && bowledThrough >= due) return true;
  if (sides.length > 1 && sides.every((nights) => nights.length > 0)) return hasBeenBowled(match);
  // One series alone is as likely a pre-bowl that nobody marked.
  const enough = sides.length > 1 ? Math.min(2, rules.teamSize) : 1;
  return sides.some((nights) => nights.filter(isOnTheNight).length >= enough);
}

/**
 * A match counts once everyone has finished it, or else once its night is over. `isKnownOver` says whether that is so
 * before its day has passed.
 */
export function hasTakenPlace(match: DueMatch, season: Season, isKnownOver: boolean): boolean {
  const { teamsAtMatch, due, rules } = match;
  const isBye = teamsAtMatch.length === 1;
  const walkover = isBye ? rules.onBye : rules.againstForfeit;
  const isConceded = teamsAtMatch.some(hasConceded);
  const anyoneBowled = teamsAtMatch.some((team) => nightsOf(team).length > 0);

  if (teamsAtMatch.some(({ stated }) => stated.override)) return true;
  if (isBye && walkover === "none") return false;
  if (isConceded && !anyoneBowled && walkover !== "earned") return true;
  const hasPassed = due < season.today;
  if (isKnownOver || (hasPassed && (wasHeld(match, season) || (isConceded && anyoneBowled))))
    return anyoneBowled || isConceded || isBye;
  return !hasPassed && anyoneBowled && hasFinished(match);
}

/** Whether no more scores are to come for a match: each team has given up, or has every place or every regular accounted for. */
export const isComplete = ({ teamsAtMatch, rules }: DueMatch): boolean =>
  teamsAtMatch.some(({ stated }) => stated.override) ||
  teamsAtMatch.every((team) => {
    const lastGame = rules.gamesPerNight - 1;
    const hasBowledAll = ({ bowled: rated }: Candidate): boolean =>
      ((rated?.night.teamScores ?? rated?.night.scores)?.[lastGame] ?? null) !== null;
    const finished = team.candidates.filter(hasBowledAll).length;
    const isAccountedFor = (each: Candidate): boolean =>
      hasBowledAll(each) || team.stated.absentees.includes(each.member.bowlerId) || (!each.isRegular && !each.bowled);
    return hasConceded(team) || finished >= rules.teamSize || (finished > 0 && team.candidates.every(isAccountedFor));
  });
