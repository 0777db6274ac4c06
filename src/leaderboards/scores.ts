import { now } from "../platform/clock.ts";
import { Memo } from "../platform/database/memo.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../platform/http/paging.ts";
import { keysOf } from "../platform/http/schemas.ts";
import { newId } from "../platform/ids.ts";
import { nameKey } from "../platform/names.ts";
import { found, Problem } from "../platform/problem.ts";
import { type BoardRow, boardRow } from "./boards.ts";
import { adjustCounts, rankOf } from "./ranks.ts";
import { PERIODS, type Period } from "./rules/periods.ts";
import { sortKeyOf } from "./rules/rank-tree.ts";
import { boardScope } from "./scopes.ts";
import type { NewScore, Score } from "./scores.schemas.ts";

type ScoreRow = Row<"Score">;

/** Where a score stands in every ranking: by merit, and equal ones earliest first. */
type Position = [sortKey: number, arrival: number];

const BEST_FIRST = { sortKey: "asc", arrival: "asc" } as const;
const WORST_FIRST = { sortKey: "desc", arrival: "desc" } as const;

const positionOf = (score: ScoreRow): Position => [score.sortKey, score.arrival];
const currentRanking = (period: Period): string => PERIODS[period](Date.now()).name;

export async function scoreRow(source: Source, board: BoardRow, id: string): Promise<ScoreRow> {
  const score = await source.get("Score", id);
  return found(score?.boardId === board.id ? score : null, "score on this board", id);
}

async function viewScore(
  source: Source,
  board: BoardRow,
  period: Period,
  row: ScoreRow,
  ranking = currentRanking(period),
): Promise<Score> {
  const { id, name, score, playerId, sessionId, createdAt } = row;
  return {
    id,
    board: board.id,
    name,
    score,
    rank: await rankOf(source, board.id, ranking, row.sortKey),
    listed: row[period] === ranking,
    verified: board.verified,
    playerId,
    sessionId,
    createdAt,
  };
}

function viewScores(source: Source, board: BoardRow, period: Period, rows: ScoreRow[]): Promise<Score[]> {
  const ranking = currentRanking(period);
  return Promise.all(rows.map((row) => viewScore(source, board, period, row, ranking)));
}

const listedIn = (boardId: string, period: Period) => ({ boardId, [period]: currentRanking(period) });

const bestScores = (source: Source, boardId: string, period: Period, take: number): Promise<ScoreRow[]> =>
  source.find("Score", { where: listedIn(boardId, period), orderBy: BEST_FIRST, take });

/** The nearest scores on one side of a position: its equals, then the rest. Asked as one, it would not use the index. */
async function scoresFrom(
  source: Source,
  boardId: string,
  period: Period,
  side: "after" | "before",
  [sortKey, arrival]: Position,
  take: number,
): Promise<ScoreRow[]> {
  const [beyond, orderBy] = side === "after" ? ["gt", BEST_FIRST] : ["lt", WORST_FIRST];
  const parts = [{ sortKey, arrival: { [beyond]: arrival } }, { sortKey: { [beyond]: sortKey } }].map((part) =>
    source.find("Score", { where: { ...listedIn(boardId, period), ...part }, orderBy, take }),
  );
  return (await Promise.all(parts)).flat().slice(0, take);
}

export async function getScore(source: Source, boardId: string, id: string, period: Period = "all"): Promise<Score> {
  // Both rows in one round trip. The snapshot keeps the score for `scoreRow`.
  const [board] = await Promise.all([boardRow(source, boardId), source.get("Score", id)]);
  return viewScore(source, board, period, await scoreRow(source, board, id));
}

export async function listScores(
  source: Source,
  boardId: string,
  { period = "all", ...paging }: Paging & { period?: Period },
): Promise<Page<Score>> {
  const after = readCursor(paging, "integer", "count");
  const board = await boardRow(source, boardId);
  const rows = await (after
    ? scoresFrom(source, boardId, period, "after", after, rowsToFetch(paging))
    : bestScores(source, boardId, period, rowsToFetch(paging)));
  const { items, nextCursor } = toPage(rows, paging, positionOf, (row) => row);
  return { items: await viewScores(source, board, period, items), nextCursor };
}

/** The score, with up to `reach` on each side of it. */
export async function scoresAround(
  source: Source,
  boardId: string,
  id: string,
  period: Period = "all",
  reach = 5,
): Promise<Page<Score>> {
  const board = await boardRow(source, boardId);
  const score = await scoreRow(source, board, id);
  const before = await scoresFrom(source, boardId, period, "before", positionOf(score), reach);
  const after = await scoresFrom(source, boardId, period, "after", positionOf(score), reach);
  return { items: await viewScores(source, board, period, [...before.reverse(), score, ...after]), nextCursor: null };
}

const LEADERS = new Memo<ScoreRow | null>(100);

/** Who holds the high score. It belongs to whoever reached it first, and 0 is no high score. */
export const leaderOf = (source: Source, boardId: string): Promise<ScoreRow | null> =>
  source.remember(LEADERS, boardId, [boardScope(boardId)], async () => {
    const [best] = await bestScores(source, boardId, "all", 1);
    return best && best.score > 0 ? best : null;
  });

export const viewHighScore = (leader: ScoreRow | null): Pick<Score, "name" | "score"> | null =>
  leader && { name: leader.name, score: leader.score };

/** Puts a score in one of its board's rankings, or with null takes it out. */
async function moveToRanking(write: Write, score: ScoreRow, period: Period, ranking: string | null): Promise<ScoreRow> {
  const left = score[period];
  if (left) await adjustCounts(write, score.boardId, left, score.sortKey, -1);
  if (ranking) await adjustCounts(write, score.boardId, ranking, score.sortKey, 1);
  const moved = { ...score, [period]: ranking };
  write.put("Score", moved);
  return moved;
}

/** `sessionId` names the game that proves the score. */
export async function addScore(
  write: Write,
  boardId: string,
  { name, score: points, playerId }: NewScore,
  sessionId: string | null = null,
): Promise<Score> {
  const board = await boardRow(write, boardId);
  if (board.verified && !sessionId)
    throw new Problem(
      "forbidden",
      "Scores reach this board only from games played on this server. Play a session and report its score.",
    );
  const playerKey = playerId === undefined ? `name ${nameKey(name)}` : `id ${playerId}`;
  let score: ScoreRow = {
    id: newId(),
    boardId,
    name,
    score: points,
    playerId: playerId ?? null,
    playerKey,
    sessionId,
    arrival: board.arrivals + 1,
    createdAt: now(),
    sortKey: sortKeyOf(points, board.order),
    all: null,
    week: null,
    day: null,
  };
  write.put("Board", { ...board, arrivals: score.arrival });
  write.put("Score", score);

  for (const period of keysOf(PERIODS)) {
    const rival = board.keep === "best" && (await playersOtherBest(write, score, period));
    if (rival && rival.sortKey <= score.sortKey) continue;
    if (rival) await moveToRanking(write, rival, period, null);
    score = await moveToRanking(write, score, period, PERIODS[period](Date.parse(score.createdAt)).name);
  }
  return viewScore(write, board, "all", score);
}

/** The best of the same player's other scores from the same period. */
async function playersOtherBest(
  source: Source,
  { id, boardId, playerKey, createdAt }: ScoreRow,
  period: Period,
): Promise<ScoreRow | undefined> {
  const { from, until } = PERIODS[period](Date.parse(createdAt));
  const [best] = await source.find("Score", {
    where: { boardId, playerKey, createdAt: { gte: from, lt: until }, id: { not: id } },
    orderBy: BEST_FIRST,
    take: 1,
  });
  return best;
}

export async function renameScore(write: Write, boardId: string, id: string, name: string): Promise<Score> {
  const board = await boardRow(write, boardId);
  const score = { ...(await scoreRow(write, board, id)), name };
  write.put("Score", score);
  return viewScore(write, board, "all", score);
}

/** Where only the best is kept, the player's next best takes its place. */
export async function removeScore(write: Write, boardId: string, id: string): Promise<void> {
  const board = await boardRow(write, boardId);
  const score = await scoreRow(write, board, id);
  for (const period of keysOf(PERIODS)) {
    const ranking = score[period];
    if (!ranking) continue;
    await adjustCounts(write, boardId, ranking, score.sortKey, -1);
    const nextBest = board.keep === "best" && (await playersOtherBest(write, score, period));
    if (nextBest) await moveToRanking(write, nextBest, period, ranking);
  }
  write.delete("Score", score);
}
