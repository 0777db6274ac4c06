// What Invaders sessions and uploaded runs share: each stores its inputs in order, and proves one score by them.

import { differences } from "../../platform/audit.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { visibleScore } from "./lists.ts";
import type { ScoreRow } from "./rerank.ts";

/** There is no replay of a score that was removed, or whose gamer is banned. */
export async function scoreToReplay(source: Source, scoreId: string): Promise<ScoreRow> {
  const score = await visibleScore(source, scoreId);
  if (!score) throw takenOffTheBoard();
  return score;
}

export const takenOffTheBoard = (): Problem =>
  new Problem("not-found", "This game was taken off its board, and its replay with it.");

/** For an audit: stores the score that the inputs give, and says how the stored one differed. */
export async function repairScore(write: Write, scoreId: string | null, score: number): Promise<string[]> {
  const stored = scoreId && (await write.get("Score", scoreId));
  if (!stored) return [];
  write.put("Score", { ...stored, score });
  return differences(`Score ${stored.id}`, stored, { ...stored, score });
}
