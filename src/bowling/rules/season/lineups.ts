// Who holds each position of a team in each game of a match.
import { GENDERS, type Gender, type Scores } from "../scoring/series.ts";
import type { LeagueRules } from "./by-laws.ts";
import { methodOf } from "./handicaps.ts";
import { pinfallBefore, type RatedNight, type Rating, rate, ratingOf } from "./ratings.ts";
import type { Lineup, Member } from "./season.ts";

export const PLACE_KINDS = ["bowled", "substitute", "absent", "vacancy"] as const;

/** What a lineup says for a position that nobody holds, with the gender that the vacancy is scored for. */
export const VACANCIES: ReadonlyMap<string, Gender | null> = new Map([
  ["vacancy", null],
  ...GENDERS.map((gender) => [`vacancy-${gender}`, gender] as const),
]);

/** What one place in a team's lineup scores in one game. */
export interface Place {
  kind: (typeof PLACE_KINDS)[number];
  bowlerId: string | null;
  score: number;
  /** 0 where the handicap is the team's. */
  handicap: number;
  rating: Rating;
}

export const isPresent = ({ kind }: Place): boolean => kind === "bowled" || kind === "substitute";

/** A member who is on the team's roster for a match, bowled for it, or is named in its lineup. */
export interface Candidate {
  member: Member;
  isRegular: boolean;
  bowled: RatedNight | undefined;
}

/** One team at one match. */
export interface TeamAtMatch {
  teamId: string;
  /** When it is bowled, which is when an absentee's average is taken. */
  date: string;
  /** Regulars first. */
  candidates: Candidate[];
  stated: Lineup;
}

const scoreIn = ({ bowled }: Candidate, game: number): number | null =>
  (bowled?.night.teamScores ?? bowled?.night.scores)?.[game] ?? null;

export const absentScore = (average: number, { absenteePenalty, absenteePercent }: LeagueRules): number =>
  absenteePercent === null
    ? Math.max(0, average - absenteePenalty)
    : Math.floor((average * (100 - absenteePercent)) / 100);

const placeOf = (
  kind: Place["kind"],
  bowlerId: string | null,
  score: number,
  rating: Rating,
  rules: LeagueRules,
): Place => ({ kind, bowlerId, score, handicap: methodOf(rules.handicap).isShared ? 0 : rating.handicap, rating });

function vacancy(teamId: string, gender: Gender | null, rules: LeagueRules): Place {
  const { score = rules.vacancyScore } =
    rules.vacancies.find((each) => (each.teamId ?? teamId) === teamId && (each.gender ?? gender) === gender) ?? {};
  return placeOf("vacancy", null, score, ratingOf(score, "vacancy", rules), rules);
}

/** Undefined for an absentee who has no average to be scored by. */
function placeFor(candidate: Candidate, date: string, game: number, rules: LeagueRules): Place | undefined {
  const { member, isRegular, bowled } = candidate;
  const rating = bowled?.rating ?? rate(pinfallBefore(member, date), member, rules);
  if (!rating) return undefined;
  const score = scoreIn(candidate, game);
  return score === null
    ? placeOf("absent", member.bowlerId, absentScore(rating.average, rules), rating, rules)
    : placeOf(isRegular ? "bowled" : "substitute", member.bowlerId, score, rating, rules);
}

/** Those whom the secretary named, then the regulars with most games. */
function absenteesAmong(
  missing: Candidate[],
  { date, stated }: TeamAtMatch,
  game: number,
  rules: LeagueRules,
): Place[] {
  const byAverage = Number(rules.absenteeTieBreak === "lowestAverage");
  return missing
    .flatMap((candidate) => {
      const isNamed = stated.absentees.includes(candidate.member.bowlerId);
      const place = (isNamed || candidate.isRegular) && placeFor(candidate, date, game, rules);
      return place ? [{ place, isNamed, games: pinfallBefore(candidate.member, date).games }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.isNamed) - Number(a.isNamed) ||
        b.games - a.games ||
        byAverage * (a.place.rating.average - b.place.rating.average),
    )
    .map(({ place }) => place);
}

interface GameLineup {
  places: Place[];
  /** Bowlers whose game counts for no position, though the secretary has not said who plays. */
  leftOut: string[];
}

/**
 * Who each position belongs to, as on the recap sheet: the stated lineup of the first game, and then the roster in
 * order. A stated vacancy takes the place of a bowler who has no score and is not needed for a later position.
 */
export function seatsOf(
  { positions: [stated = []] }: Pick<Lineup, "positions">,
  bowlers: { bowlerId: string; scores: Scores }[],
  teamSize: number,
): (string | null)[] {
  const holders = Array.from({ length: teamSize }, (_, position) => stated[position] ?? null);
  const others = bowlers.filter(({ bowlerId }) => !holders.includes(bowlerId));
  return holders.map((holder, position) => {
    if (holder && !VACANCIES.has(holder)) return holder;
    const isSpare = others.length > holders.slice(position).filter((each) => !each).length;
    const isTaken = !holder || (isSpare && (others[0]?.scores[0] ?? null) === null);
    return (isTaken && others.shift()?.bowlerId) || null;
  });
}

/** `usual` has lists of who should get each open position, in order of their claim. */
function lineupIn(team: TeamAtMatch, game: number, usual: (string | null)[][], rules: LeagueRules): GameLineup {
  const { teamId, date, candidates, stated } = team;
  const row = (stated.positions[game] ?? stated.positions.at(-1) ?? []).slice(0, rules.teamSize);
  const named = Array.from({ length: rules.teamSize }, (_, position) => {
    const holder = row[position];
    if (!holder) return undefined;
    const candidate = candidates.find(({ member }) => member.bowlerId === holder);
    return (
      (candidate && placeFor(candidate, date, game, rules)) ?? vacancy(teamId, VACANCIES.get(holder) ?? null, rules)
    );
  });
  const openCount = (): number => named.filter((place) => !place).length;

  const others = candidates.filter(({ member }) => !row.includes(member.bowlerId));
  const present = others.filter((candidate) => scoreIn(candidate, game) !== null);
  // Giving an absentee a position says whom they face. It does not make them count ahead of a substitute who bowled.
  if (keepsPositions(rules))
    for (const [position, place] of named.entries())
      if (place?.kind === "absent" && present.length > openCount()) named[position] = undefined;
  const open = openCount();
  const filling = present.slice(0, open).map((candidate) => placeFor(candidate, date, game, rules) as Place);
  if (filling.length < open) {
    const missing = others.filter((candidate) => !present.includes(candidate));
    filling.push(...absenteesAmong(missing, team, game, rules).slice(0, open - filling.length));
  }
  const take = (index: number): Place | undefined => (index < 0 ? undefined : filling.splice(index, 1)[0]);
  const places = usual
    .reduce(
      (taken, holders) =>
        taken.map(
          (place, position) => place ?? take(filling.findIndex(({ bowlerId }) => bowlerId === holders[position])),
        ),
      named,
    )
    .map((place) => place ?? take(0) ?? vacancy(teamId, null, rules));

  const isSettled = named.every((place) => place && isPresent(place));
  return { places, leftOut: isSettled ? [] : present.slice(open).map(({ member }) => member.bowlerId) };
}

const keepsPositions = ({ matchPlay }: LeagueRules): boolean => matchPlay !== null && !matchPlay.moveUp;

/** The positions that the secretary stated. In the rest, those who bowled, then absentees, then vacancies. */
export function lineupsOf(team: TeamAtMatch, rules: LeagueRules): { lineups: Place[][]; leftOut: string[] } {
  // In match play the position decides the opponent. So a regular keeps their position, and a substitute keeps theirs
  // from game to game.
  const bowlersOf = () =>
    team.candidates.map((each) => ({ bowlerId: each.member.bowlerId, scores: [scoreIn(each, 0)] }));
  const seats = keepsPositions(rules) ? [seatsOf(team.stated, bowlersOf(), rules.teamSize)] : [];
  const games: GameLineup[] = [];
  for (let game = 0; game < rules.gamesPerNight; game++) {
    const previous = rules.matchPlay ? games.slice(-1).map(({ places }) => places.map(({ bowlerId }) => bowlerId)) : [];
    games.push(lineupIn(team, game, [...seats, ...previous], rules));
  }
  return { lineups: games.map(({ places }) => places), leftOut: [...new Set(games.flatMap(({ leftOut }) => leftOut))] };
}

/** Every position in every game, where a lineup may leave out what repeats or is open. */
export const positionsIn = ({ positions }: Lineup, { gamesPerNight, teamSize }: LeagueRules): (string | null)[][] =>
  Array.from({ length: gamesPerNight }, (_, game) =>
    Array.from({ length: teamSize }, (_, position) => (positions[game] ?? positions.at(-1))?.[position] ?? null),
  );
