import type { Clock } from "./clock.ts";

export const SIDES = ["west", "east"] as const;
export type Side = (typeof SIDES)[number];

export type Scores = Record<Side, number>;

/** All that decides whether a battle is over, and who won. */
export interface BattleState {
  /** The scores that its contacts add up to. */
  scores: Scores;
  playTo: number | null;
  /** A referee has finished it. */
  called: boolean;
  forfeitedBy: Side | "both" | null;
  /** The forfeit is that of a player who has left the tournament. */
  walkover?: boolean;
  /** A result from paper, which stands in place of `scores`. */
  paper?: Scores | null;
  /** The battle can't end in a draw. */
  needsWinner?: boolean;
  clock?: Clock | null;
}

export const opponentOf = (side: Side): Side => (side === "west" ? "east" : "west");

export const bySide = <T>(of: (side: Side) => T): Record<Side, T> => ({
  west: of("west"),
  east: of("east"),
});

export function tally(contacts: Iterable<{ scorer: Side; points: number; voided: boolean }>): Scores {
  const scores = { west: 0, east: 0 };
  for (const { scorer, points, voided } of contacts) if (!voided) scores[scorer] += points;
  return scores;
}

export const scoresOf = ({ paper, scores }: BattleState): Scores => paper ?? scores;

const isLevel = ({ west, east }: Scores): boolean => west === east;

export const needsDecider = (battle: BattleState): boolean => Boolean(battle.needsWinner) && isLevel(scoresOf(battle));

const hasReachedPlayTo = ({ scores, playTo }: BattleState): boolean =>
  playTo !== null && Math.max(scores.west, scores.east) >= playTo;

/** The ways that a battle can end. The first that applies is its ending. */
const ENDINGS = {
  walkover: ({ walkover }) => Boolean(walkover),
  neitherCame: ({ forfeitedBy }) => forfeitedBy === "both",
  forfeit: ({ forfeitedBy }) => forfeitedBy !== null,
  paper: ({ paper }) => Boolean(paper),
  called: ({ called }) => called,
  playTo: (battle) => hasReachedPlayTo(battle) && !needsDecider(battle),
} as const satisfies Record<string, (battle: BattleState) => boolean>;

export type Ending = keyof typeof ENDINGS;
export const ENDING_NAMES = Object.keys(ENDINGS) as Ending[];

export const endingOf = (battle: BattleState): Ending | undefined => ENDING_NAMES.find((name) => ENDINGS[name](battle));

export const isFinished = (battle: BattleState): boolean => endingOf(battle) !== undefined;

/** Null while the battle is live, for a draw, and where neither player came. */
export function winnerOf(battle: BattleState): Side | null {
  if (battle.forfeitedBy) return battle.forfeitedBy === "both" ? null : opponentOf(battle.forfeitedBy);
  const scores = scoresOf(battle);
  if (!isFinished(battle) || isLevel(scores)) return null;
  return scores.west > scores.east ? "west" : "east";
}

export const summaryOf = (names: Record<Side, string>, scores: Scores): string =>
  `${names.west} ${scores.west}, ${names.east} ${scores.east}`;
