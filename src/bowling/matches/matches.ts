// A match with the reason for every figure in it.
import { Problem } from "../../platform/problem.ts";
import type { LeagueRules } from "../rules/season/by-laws.ts";
import { explainGame, explainPlace, explainPoints } from "../rules/season/explanations.ts";
import { methodOf } from "../rules/season/handicaps.ts";
import type { Candidate, TeamAtMatch } from "../rules/season/lineups.ts";
import { type Fixture, fixturesIn, resultOf } from "../rules/season/matches.ts";
import { pinfallBefore, rate } from "../rules/season/ratings.ts";
import type { Season, Team } from "../rules/season/season.ts";
import { weekOf } from "../store/schedule.ts";
import type { ExplainedMatch } from "./matches.schemas.ts";

function viewBowler({ member, isRegular, bowled }: Candidate, date: string, rules: LeagueRules) {
  const rating = bowled?.rating ?? rate(pinfallBefore(member, date), member, rules);
  const scores = bowled?.night.teamScores ?? bowled?.night.scores ?? [];
  return {
    bowlerId: member.bowlerId,
    name: member.name,
    isRegular,
    average: rating?.average ?? null,
    handicap: methodOf(rules.handicap).isShared ? null : (rating?.handicap ?? null),
    scores,
    teamOnly: scores.map((score, game) => score !== bowled?.night.scores[game]),
  };
}

function explain({ teams }: Season, fixture: Fixture): ExplainedMatch {
  const { week, rules, teamsAtMatch, postponedTo, hasTakenPlace, isCarried } = fixture;
  const result = resultOf(fixture);
  const sides = result.teams.map((own, index) => {
    const other = result.teams[1 - index];
    const { candidates, stated, date } = teamsAtMatch[index] as TeamAtMatch;
    const { name, number } = teams.find(({ id }) => id === own.teamId) as Team;
    const nameOf = (id: string | null) => candidates.find(({ member }) => member.bowlerId === id)?.member.name ?? null;
    return {
      ...own,
      ...stated,
      name,
      number,
      bowlers: candidates.map((candidate) => viewBowler(candidate, date, rules)),
      lineups: own.lineups.map((places) =>
        places.map((place) => ({
          ...place,
          name: nameOf(place.bowlerId),
          average: place.rating.average,
          reason: explainPlace(place, rules),
        })),
      ),
      remarks: own.lineups.map((_, game) => explainGame(own, other, game, rules)),
      pointLines: explainPoints(own, other, rules),
    };
  });
  return { ...result, kind: week.kind, postponedTo, hasTakenPlace, isCarried, teams: sides };
}

/** Includes the matches that have not been bowled. */
export const matchesOfWeek = (season: Season, week: number): ExplainedMatch[] =>
  fixturesIn(season, [weekOf(season.weeks, week)]).map((fixture) => explain(season, fixture));

/** In a roll-off a team may have several matches, and `opponentId` picks one. */
export function fixtureOf(season: Season, week: number, teamId: string, opponentId = teamId): Fixture {
  const isWanted = (teamIds: string[]): boolean => teamIds.includes(teamId) && teamIds.includes(opponentId);
  const [fixture] = fixturesIn(season, [weekOf(season.weeks, week)], isWanted);
  if (!fixture) throw new Problem("not-found", `This team has no such match in week ${week}.`);
  return fixture;
}

export const matchOf = (season: Season, week: number, teamId: string, opponentId?: string): ExplainedMatch =>
  explain(season, fixtureOf(season, week, teamId, opponentId));
