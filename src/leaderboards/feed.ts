// What the boards add to the feed. An entry stores only a score's id and number, so erasing its player leaves nothing.
import { now } from "../platform/clock.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { announcer, type DomainFeed, deletion, type FeedType } from "../platform/feed.ts";
import { scheduleTask } from "../platform/tasks.ts";
import { dateAt, startOfDay } from "../platform/time-zones.ts";
import type { BoardRow } from "./boards/boards.rows.ts";
import { spanOn } from "./boards/calendar.ts";
import type { Period } from "./rules/periods.ts";
import { boardScope } from "./scopes.ts";
import { viewPeriod, visibleScore } from "./scores/lists.ts";
import { BEST_FIRST, byPosition, positionOf, viewScore } from "./scores/ranking.ts";
import type { BoardPeriod, Score } from "./scores/scores.schemas.ts";

export const PERIOD_TASK = "end of period";

type StoredScore = Pick<Score, "id" | "board" | "score">;
type StoredPeriod = Omit<BoardPeriod, "winners"> & {
  id: string;
  board: string;
  period: Period;
  winners: StoredScore[];
};

async function visibleBoard(source: Source, id: string): Promise<BoardRow | null> {
  const board = await source.get("Board", id);
  return board?.isDeleted ? null : board;
}

/** The score as it stood when it took first place, under its player's present name. */
async function asWinner(source: Source, board: BoardRow, { id, score }: StoredScore): Promise<Score | undefined> {
  const row = await visibleScore(source, id);
  return row ? viewScore(board, { ...row, score }, 1, true) : undefined;
}

const TYPES = {
  "board.record": {
    description: "A score has taken a board's first place of all time. `data` is the score.",
    async show(source: Source, stored: StoredScore) {
      const board = await visibleBoard(source, stored.board);
      const data = board && (await asWinner(source, board, stored));
      return board && data ? { text: `${data.name} set a record on ${board.name}: ${data.display}.`, data } : undefined;
    },
  },
  "board.periodEnded": {
    description:
      "A board's season, or the day, week or month that it lists by default, has ended with scores in it. `data` is the period.",
    async show(source: Source, stored: StoredPeriod) {
      const board = await visibleBoard(source, stored.board);
      if (!board) return undefined;
      const winners = (await Promise.all(stored.winners.map((each) => asWinner(source, board, each)))).flatMap(
        (each) => each ?? [],
      );
      const names = new Intl.ListFormat("en").format(winners.map(({ name }) => name));
      const won = winners[0] ? ` ${names} won with ${winners[0].display}.` : "";
      return {
        text: `${board.name}: the ${stored.period} ${stored.period === "season" ? "" : "of "}${stored.name} has ended.${won}`,
        data: { ...stored, winners },
      };
    },
  },
  "board.deleted": deletion("A board was deleted, with its scores."),
} satisfies Record<string, FeedType>;

const announce = announcer<typeof TYPES>();

async function announceRecord(write: Write, board: BoardRow): Promise<void> {
  const boardId = board.id;
  const [best] = write
    .changesTo("Score")
    .flatMap(({ before, after }) =>
      after?.boardId === boardId && after.all && after.sortKey !== before?.sortKey ? after : [],
    )
    .sort((a, b) => byPosition(positionOf(a), positionOf(b)));
  if (!best) return;
  const [leader] = await write.before.find("Score", {
    where: { boardId, all: best.all },
    orderBy: BEST_FIRST,
    take: 1,
  });
  // On a board where each new score replaces the player's last, a leader who stays in front has set no record.
  const staysInFront = best.playerKey === leader?.playerKey && (board.keep === "latest" || board.keep === "total");
  const isNews = !leader || (best.sortKey < leader.sortKey && !staysInFront);
  if (isNews) announce(write, "board.record", { id: best.id, board: boardId, score: best.score }, { boardId });
}

async function awaitEndsOfPeriods(write: Write, board: BoardRow): Promise<void> {
  const today = dateAt(board, Date.now());
  for (const period of new Set([board.period as Period, "season" as const])) {
    const span = period === "all" ? undefined : spanOn(board, period, today);
    if (span)
      await scheduleTask(
        write,
        PERIOD_TASK,
        `${board.id} ${period} ${span.from}`,
        boardScope(board.id),
        startOfDay(board, span.to, 1),
      );
  }
}

export async function announceEndOfPeriod(write: Write, subject: string): Promise<true | { dueAt: string }> {
  const [boardId, period, from] = subject.split(" ") as [string, Period, string];
  const board = await visibleBoard(write, boardId);
  const span = board && spanOn(board, period, from);
  // Its seasons may have changed meanwhile.
  if (!board || span?.from !== from) return true;
  const endsAt = startOfDay(board, span.to, 1);
  if (endsAt > now() || board.rankedUpTo !== null) return { dueAt: endsAt };
  const ended = await viewPeriod(write, board, period, span);
  const winners = ended.winners.map(({ id, board, score }) => ({ id, board, score }));
  if (ended.total > 0)
    announce(
      write,
      "board.periodEnded",
      { ...ended, id: `${boardId}.${span.ranking}`, board: boardId, period, winners },
      { boardId },
    );
  return true;
}

async function announceChanges(write: Write): Promise<void> {
  for (const { before, after } of write.changesTo("Board")) {
    if (before && !before.isDeleted && (after?.isDeleted ?? true))
      announce(write, "board.deleted", { id: before.id }, { boardId: before.id });
    if (!before || !after || after.isDeleted || after.arrivals === 0) continue;
    if (after.arrivals > before.arrivals) await announceRecord(write, after);
    await awaitEndsOfPeriods(write, after);
  }
}

export const BOARD_FEED: DomainFeed = { types: TYPES, announceChanges };
