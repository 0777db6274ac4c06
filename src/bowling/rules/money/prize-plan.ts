// Who wins what under a prize plan, as the standings and prize lists stand.
import { sum } from "../scoring/frames.ts";
import type { PrizeListId } from "../season/by-laws.ts";
import { THE_END } from "../season/calendar.ts";
import { latestResults } from "../season/matches.ts";
import { PRIZE_LISTS, prizeLists } from "../season/prizes.ts";
import { partsOf } from "../season/schedule.ts";
import type { Season } from "../season/season.ts";
import { partStandings } from "../season/standings.ts";
import { titleOf } from "../season/title.ts";
import { type Account, accountKey } from "./accounts.ts";
import { share } from "./amounts.ts";

/** Each list of amounts starts with first place. */
export interface PrizePlan {
  /** The teams' prizes for the whole season. */
  places: number[];
  /** The teams' prizes for each part, in a season that has several. */
  partPlaces: number[];
  perPoint: number;
  /** The prizes of each list, which are paid in each division. */
  lists: Partial<Record<PrizeListId, number[]>>;
}

/** Those who are level have the same place, and come one after another. */
type Placing = Account & { place: number };

/** Everything that there are prizes for. */
export interface Contests {
  season: (Placing & { points: number })[];
  parts: Placing[][];
  lists: { id: PrizeListId; name: string; placings: Placing[] }[];
}

/** Numbers the places again, once some have been left out or moved. */
const inPlaces = <T extends Placing>(rows: T[]): T[] =>
  rows.map((row) => ({ ...row, place: 1 + rows.findIndex(({ place }) => place === row.place) }));

/** A team that has withdrawn wins no team prize. The winner of a roll-off for the title is first. */
export function contestsOf(season: Season): Contests {
  const matches = latestResults(season);
  const gone = new Set(season.teams.filter(({ withdrawnFrom }) => withdrawnFrom !== null).map(({ id }) => id));
  const { championId, rollOffs, parts: leaders } = titleOf(season, matches);
  function table(part: number | null, winnerId: string | null | undefined) {
    const rows = partStandings(season, matches, part).filter(({ teamId }) => !gone.has(teamId));
    const hasBegun = rows.some(({ matches: played, pointsWon }) => played > 0 || pointsWon > 0);
    const placings = rows.map(({ teamId, place, pointsWon }) => ({
      bowlerId: null,
      teamId,
      place: teamId === winnerId ? 0 : place,
      points: pointsWon,
    }));
    return hasBegun ? inPlaces(placings.sort((a, b) => a.place - b.place)) : [];
  }
  const soleLeader = ({ leaderIds }: { leaderIds: string[] }): string | undefined =>
    leaderIds.length === 1 ? leaderIds[0] : undefined;
  return {
    season: table(null, rollOffs.some(({ standings }) => standings.length > 0) ? championId : null),
    parts: partsOf(season.weeks).length > 1 ? leaders.map((each) => table(each.part, soleLeader(each))) : [],
    lists: prizeLists(season, matches, THE_END).map(({ id, name, division, winners }) => {
      const isOfTeams = "ofTeam" in PRIZE_LISTS[id];
      const placings = winners.map((winner) => ({
        bowlerId: isOfTeams ? null : winner.id,
        teamId: isOfTeams ? winner.id : null,
        place: winner.place,
      }));
      return {
        id,
        name: division ? `${name}, ${division}` : name,
        placings: inPlaces(placings.filter(({ teamId }) => !gone.has(teamId ?? ""))),
      };
    }),
  };
}

export interface Prize {
  /** What it is for. */
  name: string;
  amount: number;
}

export interface Winner extends Account {
  amount: number;
  prizes: Prize[];
}

/** Those who tie pool the prizes of the places that they fill. */
function placePrizes(name: string, placings: Placing[], amounts: number[]): (Account & Prize)[] {
  return [...new Set(placings.map(({ place }) => place))].flatMap((place) => {
    const level = placings.filter((each) => each.place === place);
    const shares = share(
      sum(amounts.slice(place - 1, place - 1 + level.length)),
      level.map(() => 1),
    );
    const label = `${name}: place ${place}${level.length > 1 ? `, shared by ${level.length}` : ""}`;
    return level.map(({ bowlerId, teamId }, index) => ({ bowlerId, teamId, name: label, amount: shares[index] ?? 0 }));
  });
}

const pointPrizes = ({ season }: Contests, perPoint: number): (Account & Prize)[] =>
  season.map(({ teamId, points }) => ({
    bowlerId: null,
    teamId,
    name: `Points won: ${points}`,
    amount: Math.max(0, Math.floor(points * perPoint)),
  }));

export function winnersOf(contests: Contests, plan: PrizePlan): Winner[] {
  const prizes = [
    ...placePrizes("Season", contests.season, plan.places),
    ...contests.parts.flatMap((placings, index) => placePrizes(`Part ${index + 1}`, placings, plan.partPlaces)),
    ...pointPrizes(contests, plan.perPoint),
    ...contests.lists.flatMap(({ id, name, placings }) => placePrizes(name, placings, plan.lists[id] ?? [])),
  ];
  const winners = new Map<string, Winner>();
  for (const { name, amount, ...account } of prizes.filter((prize) => prize.amount > 0)) {
    const winner = winners.get(accountKey(account)) ?? { ...account, amount: 0, prizes: [] };
    winner.amount += amount;
    winner.prizes.push({ name, amount });
    winners.set(accountKey(account), winner);
  }
  return [...winners.values()];
}

/** How often each of a plan's amounts is paid. A list is paid in each of its divisions. */
export interface Multiples {
  parts: number;
  /** The points that each team has won. */
  points: number[];
  lists: Partial<Record<PrizeListId, number>>;
}

export function multiplesOf({ season, parts, lists }: Contests): Multiples {
  const counts: Multiples["lists"] = {};
  for (const { id } of lists) counts[id] = (counts[id] ?? 0) + 1;
  return { parts: parts.length, points: season.map(({ points }) => points), lists: counts };
}

/** What the plan spends, also on places that nobody holds yet. */
export const costOf = (plan: PrizePlan, { parts, points, lists }: Multiples): number =>
  sum(plan.places) +
  parts * sum(plan.partPlaces) +
  sum(points.map((won) => Math.max(0, Math.floor(won * plan.perPoint)))) +
  sum(Object.entries(plan.lists).map(([id, amounts]) => (lists[id as PrizeListId] ?? 1) * sum(amounts)));

const SHARE_OF_LISTS = 0.15;

/**
 * Spends the fund exactly, in whole `unit`s but for the first prize. The winners of the bowlers' lists get 15%, and the
 * teams the rest, with the first getting about twice as much as the last.
 */
export function proposePlan(contests: Contests, teams: number, fund: number, unit: number): PrizePlan {
  const spent = Math.max(0, fund);
  const lists = contests.lists.filter(({ id, placings }) => "ofBowler" in PRIZE_LISTS[id] && placings.length > 0);
  const inUnits = (amount: number): number => unit * Math.floor(amount / unit);
  const forEachList = lists.length > 0 ? inUnits((spent * SHARE_OF_LISTS) / lists.length) : 0;
  const forTeams = spent - lists.length * forEachList;
  const count = Math.max(1, teams);
  const [, ...others] = share(
    forTeams,
    Array.from({ length: count }, (_, index) => 2 * count - index),
  ).map(inUnits);
  return {
    places: [forTeams - sum(others), ...others],
    partPlaces: [],
    perPoint: 0,
    lists: Object.fromEntries(forEachList > 0 ? lists.map(({ id }) => [id, [forEachList]]) : []),
  };
}
