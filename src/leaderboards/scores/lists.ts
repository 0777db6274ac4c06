// Reading a board.

import { Memo } from "../../platform/database/memo.ts";
import type { Source } from "../../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { found, Problem } from "../../platform/problem.ts";
import { startOfDay } from "../../platform/time-zones.ts";
import { type BoardRow, boardRow } from "../boards/boards.rows.ts";
import { spanOn } from "../boards/calendar.ts";
import { PERIODS, type Period, type Span } from "../rules/periods.ts";
import { boardScope } from "../scopes.ts";
import { keyForId } from "./players.ts";
import { BEST_FIRST, byPosition, type Position, positionOf, Ranking } from "./ranking.ts";
import type { ScoreRow } from "./rerank.ts";
import type { BoardPeriod, Score, ScoreList, When } from "./scores.schemas.ts";

const MAX_WINNERS = 10;

/** A score by its own id, or a player's best by theirs. */
export type Subject = { board: string } & ({ id: string } | { playerId: string });

/** Null for a score that is deleted, or whose gamer is banned. */
export async function visibleScore(source: Source, id: string): Promise<ScoreRow | null> {
  const score = await source.get("Score", id);
  const isHidden = score?.playerId && !score.ranked && (await source.get("Gamer", score.playerId))?.banned;
  return isHidden ? null : score;
}

export async function scoreRow(source: Source, boardId: string, id: string): Promise<ScoreRow> {
  const score = await visibleScore(source, id);
  return found(score?.boardId === boardId ? score : null, "score on this board", id);
}

async function locate(source: Source, subject: Subject, when: When): Promise<[Ranking, ScoreRow]> {
  // Both rows in one round trip. The snapshot keeps the score for `scoreRow`.
  const [board] = await Promise.all([
    boardRow(source, subject.board),
    "id" in subject && source.get("Score", subject.id),
  ]);
  const ranking = Ranking.forQuery(source, board, when);
  if ("id" in subject) return [ranking, await scoreRow(source, board.id, subject.id)];
  const best = await ranking.bestOf(keyForId(subject.playerId));
  if (!best)
    throw new Problem("not-found", `The player "${subject.playerId}" has no score on this board for this period.`);
  return [ranking, best];
}

export async function getScore(source: Source, subject: Subject, when: When): Promise<Score> {
  const [ranking, score] = await locate(source, subject, when);
  return ranking.view(score);
}

/** The score, with up to `reach` on each side of it. */
export async function scoresAround(
  source: Source,
  subject: Subject,
  { reach = 5, ...when }: When & { reach?: number },
): Promise<ScoreList> {
  const [ranking, score] = await locate(source, subject, when);
  const before = await ranking.from("before", positionOf(score), reach);
  const after = await ranking.from("after", positionOf(score), reach);
  const items = await ranking.viewAll([...before.reverse(), score, ...after]);
  return { items, nextCursor: null, total: await ranking.total() };
}

async function bestOfEach(ranking: Ranking, playerIds: string[], after: Position | undefined): Promise<ScoreRow[]> {
  const bests = await Promise.all([...new Set(playerIds)].map((id) => ranking.bestOf(keyForId(id))));
  return bests
    .flatMap((best) => (best && (!after || byPosition(positionOf(best), after) > 0) ? [best] : []))
    .sort((a, b) => byPosition(positionOf(a), positionOf(b)));
}

export async function listScores(
  source: Source,
  boardId: string,
  query: Paging & When & { playerId?: string[] },
): Promise<ScoreList> {
  const after = readCursor(query, "integer", "count");
  const ranking = Ranking.forQuery(source, await boardRow(source, boardId), query);
  const take = rowsToFetch(query);
  const [rows, total] = await Promise.all([
    query.playerId
      ? bestOfEach(ranking, query.playerId, after)
      : after
        ? ranking.from("after", after, take)
        : ranking.top(take),
    ranking.total(),
  ]);
  const { items, nextCursor } = toPage(rows, query, positionOf, (row) => row);
  return { items: await ranking.viewAll(items), nextCursor, total };
}

export async function viewPeriod(
  source: Source,
  board: BoardRow,
  period: Period,
  { ranking: name, ...span }: Span,
): Promise<BoardPeriod> {
  const ranking = new Ranking(source, board, period, name);
  const top = await ranking.top(MAX_WINNERS);
  const winners = await ranking.viewAll(top.filter(({ sortKey }) => sortKey === top[0]?.sortKey));
  const [startsAt, endsAt] = [startOfDay(board, span.from), startOfDay(board, span.to, 1)];
  return { ...span, startsAt, endsAt, over: Date.parse(endsAt) <= Date.now(), total: await ranking.total(), winners };
}

/** The periods that have scores, latest first. */
export async function listPeriods(
  source: Source,
  boardId: string,
  { period = "day", ...paging }: Paging & { period?: Exclude<Period, "all"> },
): Promise<Page<BoardPeriod>> {
  const board = await boardRow(source, boardId);
  const spans: Span[] = [];
  let [before] = readCursor(paging, "text") ?? ["z"];
  while (spans.length < rowsToFetch(paging)) {
    const where = { boardId, [period]: { lt: before } };
    const [last] = await source.find("Score", { where, orderBy: { [period]: "desc" }, take: 1 });
    if (!last) break;
    before = last[period] as string;
    spans.push(spanOn(board, period, before.slice(1)) as Span);
  }
  const { items, nextCursor } = toPage(
    spans,
    paging,
    ({ ranking }) => [ranking],
    (span) => viewPeriod(source, board, period, span),
  );
  return { items: await Promise.all(items), nextCursor };
}

const LEADERS = new Memo<ScoreRow | null>(100);

/** Who holds the high score, of all time or of one day. It belongs to whoever reached it first, and 0 is none. */
export const leaderOf = (source: Source, boardId: string, date: string | null): Promise<ScoreRow | null> =>
  source.remember(LEADERS, `${boardId} ${date}`, [boardScope(boardId)], async () => {
    const listed = date ? { day: PERIODS.day(date).ranking } : { all: PERIODS.all().ranking };
    const [best] = await source.find("Score", { where: { boardId, ...listed }, orderBy: BEST_FIRST, take: 1 });
    return best && best.score > 0 ? best : null;
  });

export const viewHighScore = (leader: ScoreRow | null): Pick<Score, "name" | "score"> | null =>
  leader && { name: leader.name, score: leader.score };
