import { handicapFor, NO_PINFALL, type Pinfall } from "./averages.ts";
import { type LeagueRules, type Member, type RatedNight, rateNights, teamOn, workingAverage } from "./season.ts";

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
  /** What the member had bowled before that date. */
  earlier: Pinfall;
}

/** Goes through each member's season once, and returns a function that gives a team's turnout. `dates` are in order. */
export function turnoutsOn(
  dates: string[],
  members: Member[],
  rules: LeagueRules,
): (teamId: string, date: string) => Turnout[] {
  const turnouts = new Map<string, Turnout[]>();
  for (const member of members) {
    const nights = rateNights(member, rules);
    const byContest = new Map<string, RatedNight[]>();
    for (const night of nights) addTo(byContest, night.contestDate, night);

    let nightsBefore = 0;
    for (const date of dates) {
      while ((nights[nightsBefore]?.bowledOn ?? date) < date) nightsBefore++;
      const earlier = nights[nightsBefore - 1]?.pinfall ?? NO_PINFALL;
      const own = teamOn(member.assignments, date);
      const tonight = byContest.get(date) ?? [];
      for (const teamId of new Set([own, ...tonight.map((night) => night.teamId)])) {
        if (teamId === null) continue;
        const night = tonight.find((each) => (each.teamId ?? own) === teamId);
        addTo(turnouts, `${date} ${teamId}`, { member, night, regular: teamId === own, earlier });
      }
    }
  }
  return (teamId, date) => turnouts.get(`${date} ${teamId}`) ?? [];
}

function addTo<T>(groups: Map<string, T[]>, key: string, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Those who bowled the game, regulars first. Then absent regulars, most games first. Then vacancies. */
export function lineupFor(turnout: Turnout[], gameIndex: number, rules: LeagueRules): Place[] {
  const present: Place[] = [];
  const absent: (Place & { games: number })[] = [];
  for (const { member, night, regular, earlier } of turnout.toSorted((a, b) => Number(b.regular) - Number(a.regular))) {
    const { bowlerId } = member;
    const score = night?.scores[gameIndex] ?? null;
    if (night && score !== null) {
      present.push({ kind: regular ? "bowled" : "substitute", bowlerId, score, handicap: night.handicap });
    } else if (regular) {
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
