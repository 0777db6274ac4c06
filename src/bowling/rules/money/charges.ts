// Who is charged for each position of each team, in each week that has been bowled.
import { bowled } from "../scoring/series.ts";
import { teamsAtMatchesIn } from "../season/attendance.ts";
import { type LeagueRules, rulesOn } from "../season/by-laws.ts";
import { type Candidate, lineupsOf, type TeamAtMatch, VACANCIES } from "../season/lineups.ts";
import { fixturesIn, lastWeekBowled } from "../season/matches.ts";
import { isCarriedOn, isInLeague, type Season } from "../season/season.ts";
import { inForce, type Stretch } from "../season/timeline.ts";

export interface Rates {
  weekly: number;
  /** The part of the weekly fee that is owed to the centre. */
  lineage: number;
}

export interface LeagueFees extends Rates {
  chargeSubstitutes: boolean;
}

export interface Fees {
  league: Stretch<LeagueFees>[];
  /** Each bowler's own fees. Null while they pay the league's. */
  own: ReadonlyMap<string, Stretch<Rates | null>[]>;
}

export const CHARGE_REASONS = {
  bowled: "Bowled",
  absent: "Did not bowl",
  replaced: "Did not bowl, and the team had a substitute",
  substitute: "Bowled as a substitute",
  unknown: "A position that belongs to no one regular",
};

/** A position, and who pays for it. Without a bowler, the team does. */
interface Position {
  bowlerId: string | null;
  reason: keyof typeof CHARGE_REASONS;
}

export interface Charge extends Position {
  week: number;
  date: string;
  teamId: string | null;
  amount: number;
  lineage: number;
}

const hasBowled = ({ bowled: rated }: Candidate): boolean =>
  bowled(rated?.night.teamScores ?? rated?.night.scores ?? []).length > 0;

const paidBy = (candidates: Candidate[], reason: Position["reason"]): Position[] =>
  candidates.map(({ member }) => ({ bowlerId: member.bowlerId, reason }));

/** The positions that are not vacant. */
function positionsOf(team: TeamAtMatch, rules: LeagueRules, chargeSubstitutes: boolean): Position[] {
  const stated = team.stated.positions;
  const isVacant = (position: number): boolean =>
    stated.length > 0 && stated.every((game) => VACANCIES.has(game[position] ?? ""));
  const size = Array.from({ length: rules.teamSize }).filter((_, position) => !isVacant(position)).length;
  const regulars = team.candidates.filter(({ isRegular }) => isRegular);
  const missing = regulars.filter((each) => !hasBowled(each));
  /** If there are more candidates than positions, the lineup decides, starting with its first game. */
  const chosen = (candidates: Candidate[], count: number): Candidate[] => {
    if (candidates.length <= count) return candidates;
    const ids = new Set(
      lineupsOf(team, rules)
        .lineups.flat()
        .map(({ bowlerId }) => bowlerId),
    );
    return [...ids].flatMap((id) => candidates.filter(({ member }) => member.bowlerId === id)).slice(0, count);
  };
  const present = chosen(regulars.filter(hasBowled), size);
  const open = size - present.length;
  const substitutes = chosen(
    team.candidates.filter((each) => !each.isRegular && hasBowled(each)),
    open,
  );
  // With one place open, one substitute and Bo missing, Bo was replaced. With Bo and Eli missing, nobody knows who was.
  const known = [
    ...paidBy(present, "bowled"),
    ...(chargeSubstitutes ? paidBy(substitutes, "substitute") : []),
    ...(!chargeSubstitutes && missing.length <= open
      ? paidBy(missing, substitutes.length > 0 ? "replaced" : "absent")
      : paidBy(chosen(missing, open - substitutes.length), "absent")),
  ];
  const filled = Math.min(size, present.length + substitutes.length + missing.length);
  return [...known, ...Array<Position>(filled - known.length).fill({ bowlerId: null, reason: "unknown" })];
}

/** A week of the schedule or, without one, a date that has scores. */
export interface Night {
  week: number;
  date: string;
  teams: TeamAtMatch[];
  isBowled: boolean;
}

/** Leaves out the nights that carried totals replace, since opening balances cover them. */
export const nightsOf = (season: Season): Night[] =>
  allNightsOf(season).filter(({ date }) => !isCarriedOn(season, date));

function allNightsOf(season: Season): Night[] {
  if (season.weeks.length === 0) {
    const teamAtMatch = teamsAtMatchesIn(season);
    const dates = [
      ...new Set(season.members.flatMap(({ nights }) => nights.map(({ contestDate }) => contestDate))),
    ].sort();
    return dates.map((date, index) => {
      const teams = season.teams.filter((team) => isInLeague(team, date)).map(({ id }) => teamAtMatch(id, date, null));
      return { week: index + 1, date, teams, isBowled: date <= season.today };
    });
  }
  const [last, fixtures] = [lastWeekBowled(season), fixturesIn(season)];
  return season.weeks.map((week) => {
    const own = fixtures.filter((fixture) => fixture.week === week);
    // In a roll-off, a team may have several matches.
    const teams = [
      ...new Map(own.flatMap(({ teamsAtMatch }) => teamsAtMatch.map((team) => [team.teamId, team] as const))).values(),
    ];
    // A night that was called off has no scores, or only a few that were bowled ahead.
    const wasHeld = own.some(
      ({ hasTakenPlace, teamsAtMatch }) =>
        teamsAtMatch.length > 1 && (hasTakenPlace || teamsAtMatch.every((team) => team.candidates.some(hasBowled))),
    );
    return { week: week.number, date: week.date, teams, isBowled: week.number <= last && (wasHeld || week.isOver) };
  });
}

/** What a night costs, as its lineups stand. In a league without teams, whoever bowls is charged. */
export function chargesFor(season: Season, fees: Fees, { week, date, teams }: Night): Charge[] {
  const usual = inForce(fees.league, date)?.value;
  if (!usual) return [];
  const rules = rulesOn(season.byLaws, date);
  const alone =
    season.teams.length > 0
      ? []
      : season.members.filter(({ nights }) => nights.some(({ contestDate }) => contestDate === date));
  const positions = [
    ...teams.flatMap((team) =>
      positionsOf(team, rules, usual.chargeSubstitutes).map((position) => ({ teamId: team.teamId, position })),
    ),
    ...alone.map(({ bowlerId }) => ({ teamId: null, position: { bowlerId, reason: "bowled" as const } })),
  ];
  return positions.map(({ teamId, position: { bowlerId, reason } }) => {
    const { weekly: amount, lineage } = inForce(fees.own.get(bowlerId ?? "") ?? [], date)?.value ?? usual;
    return { week, date, teamId, bowlerId, reason, amount, lineage };
  });
}

export const chargesOf = (season: Season, fees: Fees): Charge[] =>
  nightsOf(season).flatMap((night) => (night.isBowled ? chargesFor(season, fees, night) : []));

/** One week in one of a team's positions. */
export type HeldPosition = Pick<Charge, "teamId" | "bowlerId">;

/** The weeks before the league moved in count in the shares of a prize. They have no scores, and so no substitutes to charge. */
export function carriedPositions(season: Season): HeldPosition[] {
  if (season.carriedThrough === null) return [];
  return allNightsOf(season)
    .filter(({ date }) => isCarriedOn(season, date))
    .flatMap(({ date, teams }) =>
      teams.flatMap((team) =>
        positionsOf(team, rulesOn(season.byLaws, date), false).map(({ bowlerId }) => ({
          teamId: team.teamId,
          bowlerId,
        })),
      ),
    );
}

/** What one bowler or team is charged for one date, before and after a change. */
export interface MovedCharge {
  date: string;
  bowlerId: string | null;
  teamId: string | null;
  before: number;
  after: number;
}

/** Looks only at dates that had been charged already. A change of lineage alone also counts. */
export function movedCharges(before: Charge[], after: Charge[]): MovedCharge[] {
  const dates = new Set(before.map(({ date }) => date));
  const moves = new Map<string, MovedCharge & { lineage: number }>();
  for (const [side, charges] of [
    ["before", before],
    ["after", after],
  ] as const)
    for (const { date, bowlerId, teamId, amount, lineage } of charges) {
      if (!dates.has(date)) continue;
      const key = `${date} ${bowlerId ?? `team ${teamId}`}`;
      const move = moves.get(key) ?? {
        date,
        bowlerId,
        teamId: bowlerId ? null : teamId,
        before: 0,
        after: 0,
        lineage: 0,
      };
      move[side] += amount;
      move.lineage += side === "before" ? -lineage : lineage;
      moves.set(key, move);
    }
  return [...moves.values()].flatMap(({ lineage, ...move }) =>
    lineage !== 0 || move.before !== move.after ? move : [],
  );
}
