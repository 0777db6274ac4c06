import { handicapFor } from "./averages.ts";
import { type LeagueRules, type Member, pinfallOf, type RatedNight, teamOn, workingAverage } from "./season.ts";

export const PLACE_KINDS = ["bowled", "substitute", "absent", "vacancy"] as const;

/** What one place in a team's lineup scores in one game. */
export interface Place {
  kind: (typeof PLACE_KINDS)[number];
  bowlerId: string | null;
  score: number;
  handicap: number;
}

/** A member who is on a team's roster on one date, or who bowled for it then. */
export interface Turnout {
  member: Member;
  night: RatedNight | undefined;
  regular: boolean;
}

export function turnoutOf(
  members: { member: Member; nights: RatedNight[] }[],
  teamId: string,
  date: string,
): Turnout[] {
  return members
    .map(({ member, nights }) => {
      const own = teamOn(member.assignments, date);
      return {
        member,
        regular: own === teamId,
        night: nights.find((night) => night.contestDate === date && (night.teamId ?? own) === teamId),
      };
    })
    .filter(({ regular, night }) => regular || night);
}

/** Those who bowled the game, regulars first. Then absent regulars, most games first. Then vacancies. */
export function lineupFor(turnout: Turnout[], date: string, gameIndex: number, rules: LeagueRules): Place[] {
  const present: Place[] = [];
  const absent: (Place & { games: number })[] = [];
  for (const { member, night, regular } of turnout.toSorted((a, b) => Number(b.regular) - Number(a.regular))) {
    const { bowlerId } = member;
    const score = night?.scores[gameIndex] ?? null;
    if (night && score !== null) {
      present.push({ kind: regular ? "bowled" : "substitute", bowlerId, score, handicap: night.handicap });
    } else if (regular) {
      const earlier = pinfallOf(member.nights.filter(({ bowledOn }) => bowledOn < date));
      const average = night?.average ?? workingAverage(earlier, member, rules);
      if (average !== null)
        absent.push({
          kind: "absent",
          bowlerId,
          score: Math.max(0, average - rules.absenteePenalty),
          handicap: handicapFor(average, rules.handicap),
          games: earlier.games,
        });
    }
  }
  const vacancy: Place = {
    kind: "vacancy",
    bowlerId: null,
    score: rules.vacancyScore,
    handicap: handicapFor(rules.vacancyScore, rules.handicap),
  };
  const places = [...present, ...absent.sort((a, b) => b.games - a.games).map(({ games: _games, ...place }) => place)];
  return Array.from({ length: rules.teamSize }, (_, index) => places[index] ?? vacancy);
}
