export const SIDES = ["west", "east"] as const;
export type Side = (typeof SIDES)[number];

export type Scores = Record<Side, number>;

/** All that decides whether a battle is over, and who won. */
export interface BattleState {
  scores: Scores;
  playTo: number | null;
  /** A referee has finished it. */
  called: boolean;
  forfeitedBy: Side | null;
}

export const opponentOf = (side: Side): Side => (side === "west" ? "east" : "west");

export function tally(contacts: Iterable<{ scorer: Side; points: number; voided: boolean }>): Scores {
  const scores = { west: 0, east: 0 };
  for (const { scorer, points, voided } of contacts) if (!voided) scores[scorer] += points;
  return scores;
}

export const isLevel = ({ west, east }: Scores): boolean => west === east;

export const hasReachedPlayTo = ({ scores, playTo }: BattleState): boolean =>
  playTo !== null && Math.max(scores.west, scores.east) >= playTo;

export const isFinished = (battle: BattleState): boolean =>
  battle.called || battle.forfeitedBy !== null || hasReachedPlayTo(battle);

/** Null while the battle is live, and for a draw. */
export function winnerOf(battle: BattleState): Side | null {
  if (battle.forfeitedBy) return opponentOf(battle.forfeitedBy);
  if (!isFinished(battle) || isLevel(battle.scores)) return null;
  return battle.scores.west > battle.scores.east ? "west" : "east";
}

export const summaryOf = (names: Record<Side, string>, scores: Scores): string =>
  `${names.west} ${scores.west}, ${names.east} ${scores.east}`;
