// The systems by which a match gives points. A league uses all those that its rules turn on.
import { sum } from "../scoring/frames.ts";
import type { LeagueRules, WALKOVERS } from "./by-laws.ts";
import { methodOf, pinsFor } from "./handicaps.ts";
import { isPresent, type Place } from "./lineups.ts";

/** A team as it bowled a match. */
export interface Side {
  lineups: Place[][];
  /** For each game: it is forfeited, or has no legal lineup. */
  hasNoPins: boolean[];
  /** For each game: the team bowled it, and the secretary declared a forfeit all the same. */
  forfeitedLate: boolean[];
  /** For each game: a team is still to finish it, so it gives no points yet. */
  pending: boolean[];
  /** The secretary declared the forfeit, so the opponents did not have to come. */
  hasConceded: boolean;
}

/** A match, from one side. On a bye there is no other. */
export interface Meeting {
  own: Side;
  other: Side | undefined;
  rules: LeagueRules;
}

/**
 * Which game and which position, each counted from 0. A null game is all games, and a null position is the whole team.
 */
interface Portion {
  game: number | null;
  position: number | null;
}

/** Some points that one side stood to win, and what became of them. */
export interface PointLine extends Portion {
  won: number;
  lost: number;
  unearned: number;
  /** It is put into words only when asked for. */
  reason(): string;
}

type Outcome = Omit<PointLine, keyof Portion>;

const gamesIn = ({ lineups }: Side, game: number | null): number[] => (game === null ? [...lineups.keys()] : [game]);

const isForfeit = ({ hasNoPins }: Side, game: number | null): boolean =>
  game === null ? !hasNoPins.includes(false) : hasNoPins[game] === true;

const isAny = (flags: boolean[], game: number | null): boolean =>
  game === null ? flags.includes(true) : flags[game] === true;

function placesIn(side: Side, game: number, position: number | null): Place[] {
  const places = side.lineups[game] ?? [];
  return position === null ? places : places.slice(position, position + 1);
}

/** A forfeited game has no pins. This runs for every point of a season, so it builds no lists. */
function total({ lineups, hasNoPins }: Side, { game, position }: Portion, field: "score" | "handicap"): number {
  let pins = 0;
  for (let each = game ?? 0; each <= (game ?? lineups.length - 1); each++) {
    const places = hasNoPins[each] ? [] : (lineups[each] ?? []);
    if (position !== null) pins += places[position]?.[field] ?? 0;
    else for (const place of places) pins += place[field];
  }
  return pins;
}

export const scratchPins = (side: Side, portion: Portion): number => total(side, portion, "score");

export function handicapPins({ own, other = own, rules: { handicap, teamSize } }: Meeting, portion: Portion): number {
  if (!handicap || !methodOf(handicap).isShared) return total(own, portion, "handicap");
  const averages = (side: Side, game: number): number[] =>
    placesIn(side, game, portion.position).map(({ rating }) => rating.forHandicap);
  const bowled = gamesIn(own, portion.game).filter((game) => !own.hasNoPins[game]);
  return sum(
    bowled.map((game) => pinsFor({ own: averages(own, game), opposing: averages(other, game), teamSize }, handicap)),
  );
}

const pinsOf = (meeting: Meeting, portion: Portion): number =>
  scratchPins(meeting.own, portion) + handicapPins(meeting, portion);

const won = (stake: number, share: number, reason: () => string): Outcome => ({
  won: stake * share,
  lost: stake * (1 - share),
  unearned: 0,
  reason,
});

const unearned = (stake: number, reason: () => string): Outcome => ({ won: 0, lost: 0, unearned: stake, reason });

type Walkover = (stake: number, meeting: Meeting, portion: Portion, cause: string) => Outcome;

const WALKOVER_POINTS: Record<(typeof WALKOVERS)[number], Walkover> = {
  given: (stake, _meeting, _portion, cause) => won(stake, 1, () => `${cause}, for which the league gives the points`),
  none: (stake, _meeting, _portion, cause) => unearned(stake, () => `${cause}, for which the league gives no points`),
  earned(stake, { own, rules }, portion, cause) {
    const places = gamesIn(own, portion.game).flatMap((game) => placesIn(own, game, portion.position));
    const target = sum(places.map(({ rating }) => rating.average - rules.earningMargin));
    const pins = scratchPins(own, portion);
    const reason = (): string =>
      `${cause}: ${pins} scratch, with ${target} needed (the averages less ${rules.earningMargin} a bowler)`;
    return pins >= target ? won(stake, 1, reason) : unearned(stake, reason);
  },
};

/** By pins with handicap, split on a tie, unless a side is missing. */
function contest(stake: number, meeting: Meeting, portion: Portion): Outcome {
  const { own, other, rules } = meeting;
  const isUnopposed = !other || isForfeit(other, portion.game);
  const isLate = other && isAny(other.forfeitedLate, portion.game);
  const walkover = other ? (isLate && rules.againstLateForfeit) || rules.againstForfeit : rules.onBye;
  const isExcused = isUnopposed && walkover === "given" && (other?.hasConceded ?? true) && !own.hasConceded;
  if (isForfeit(own, portion.game) && !isExcused)
    return won(stake, 0, () => (other || own.hasConceded ? "forfeited" : "a bye, which no legal lineup bowled"));
  if (isUnopposed) return WALKOVER_POINTS[walkover](stake, meeting, portion, other ? "against a forfeit" : "a bye");
  const [pins, theirs] = [pinsOf(meeting, portion), pinsOf({ own: other, other: own, rules }, portion)];
  return won(stake, (Math.sign(pins - theirs) + 1) / 2, () => `${pins} against ${theirs}`);
}

const prefixed = (outcome: Outcome, cause: string): Outcome => ({
  ...outcome,
  reason: () => `${cause}: ${outcome.reason()}`,
});

const NEITHER_BOWLED = "neither position was bowled";

const BOTH_ABSENT_POINTS = {
  team: (stake: number, meeting: Meeting, game: number | null) =>
    prefixed(contest(stake, meeting, { game, position: null }), `${NEITHER_BOWLED}, so the teams' result counts`),
  split: (stake: number) => won(stake, 0.5, () => `${NEITHER_BOWLED}, so the points are split`),
  none: (stake: number) => unearned(stake, () => `${NEITHER_BOWLED}, so nobody gets the points`),
};

function positionContest(stake: number, meeting: Meeting, portion: Portion): Outcome {
  const isEmpty = (side: Side | undefined): boolean =>
    side !== undefined &&
    !isForfeit(side, portion.game) &&
    !gamesIn(side, portion.game).some((game) => placesIn(side, game, portion.position).some(isPresent));
  const { own, other, rules } = meeting;
  if (isEmpty(own) && isEmpty(other))
    return BOTH_ABSENT_POINTS[rules.matchPlay?.bothAbsent ?? "team"](stake, meeting, portion.game);
  const outcome = contest(stake, meeting, portion);
  const rule = rules.matchPlay?.againstAbsentee ?? "contest";
  if (rule === "contest" || !other || isForfeit(own, portion.game)) return outcome;
  if (isEmpty(own)) return won(stake, 0, () => "nobody bowled the position, so it wins no points");
  return isEmpty(other) && rule !== "beat"
    ? WALKOVER_POINTS[rule](stake, meeting, portion, "nobody bowled opposite")
    : outcome;
}

function eachGameAndTotal(
  meeting: Meeting,
  position: number | null,
  { pointsPerGame, pointsForTotal }: { pointsPerGame: number; pointsForTotal: number },
  decide: typeof contest,
): PointLine[] {
  const lines: PointLine[] = [];
  for (const game of [...meeting.own.lineups.keys(), null]) {
    const stake = game === null ? pointsForTotal : pointsPerGame;
    if (stake > 0 && !isAny(meeting.own.pending, game))
      lines.push(Object.assign(decide(stake, meeting, { game, position }), { game, position }));
  }
  return lines;
}

const positionsOf = ({ teamSize }: LeagueRules): number[] => Array.from({ length: teamSize }, (_, index) => index);

const points = (count: number): string => `${count} ${count === 1 ? "point" : "points"}`;

interface PointsSystem {
  /** Whose points they are. A recap has a box for each position's. */
  earner: "team" | "position";
  /** What its points are called, unless they are for a game or the total. */
  stake: string | null;
  award(meeting: Meeting): PointLine[];
  /** The by-law, or null where the league does not use the system. */
  inWords(rules: LeagueRules): string | null;
}

export const POINTS_SYSTEMS = {
  team: {
    earner: "team",
    stake: null,
    award: (meeting) => eachGameAndTotal(meeting, null, meeting.rules, contest),
    inWords: ({ pointsPerGame, pointsForTotal }) =>
      pointsPerGame + pointsForTotal > 0
        ? `A team wins ${points(pointsPerGame)} for each game and ${points(pointsForTotal)} for the total.`
        : null,
  },
  matchPlay: {
    earner: "position",
    stake: null,
    award(meeting) {
      const { matchPlay } = meeting.rules;
      if (!matchPlay) return [];
      return positionsOf(meeting.rules).flatMap((position) =>
        eachGameAndTotal(meeting, position, matchPlay, positionContest),
      );
    },
    inWords: ({ matchPlay }) =>
      matchPlay &&
      `Each position bowls the one opposite, for ${points(matchPlay.pointsPerGame)} a game and ${points(matchPlay.pointsForTotal)} for the series.`,
  },
  peterson: {
    earner: "position",
    stake: "Peterson points",
    award(meeting) {
      const { petersonPins } = meeting.rules;
      if (!petersonPins || isAny(meeting.own.pending, null)) return [];
      return positionsOf(meeting.rules).map((position) => {
        const pins = Math.max(0, pinsOf(meeting, { game: null, position }));
        const reason = (): string => `${pins} pins, at a point for every ${petersonPins}`;
        return { game: null, position, ...won(Math.floor(pins / petersonPins), 1, reason) };
      });
    },
    inWords: ({ petersonPins }) =>
      petersonPins === null ? null : `Each position earns a point for every ${petersonPins} pins of its series.`,
  },
} as const satisfies Record<string, PointsSystem>;

export type PointsSystemId = keyof typeof POINTS_SYSTEMS;

export const givesPositionsPoints = (rules: LeagueRules): boolean =>
  Object.values(POINTS_SYSTEMS).some(({ earner, inWords }) => earner === "position" && inWords(rules) !== null);
