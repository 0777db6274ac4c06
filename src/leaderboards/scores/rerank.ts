// Brings what is stored of a board's rankings in line with its reports.
import { byId } from "../../platform/collections.ts";
import { changedColumns } from "../../platform/database/changes.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Where } from "../../platform/database/query.ts";
import { getMany, type Source, type Write } from "../../platform/database/source.ts";
import { type BoardRow, boardRow, changeBoardRow } from "../boards/boards.rows.ts";
import { rankingsOn } from "../boards/calendar.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";
import { place, UNLISTED } from "../rules/placings.ts";
import { recount } from "./ranks.ts";

export type ScoreRow = Row<"Score">;

export const isReport = ({ reports }: ScoreRow): boolean => reports === null;

const isSame = (one: ScoreRow, other: ScoreRow | undefined): boolean =>
  other !== undefined && changedColumns(other, one).length === 0;

/**
 * The rows that result from adding these reports to the `listed` ones. A banned gamer's scores are in no ranking, and
 * neither are scores that a re-ranking has not reached yet.
 */
export async function deriveScores(
  source: Source,
  board: BoardRow,
  rows: ScoreRow[],
  periods = EVERY_PERIOD,
  listed: ScoreRow[] = [],
): Promise<ScoreRow[]> {
  const banned = byId(await source.find("Gamer", { where: { banned: true }, select: [] }));
  const rankingsOf = rankingsOn(board, periods);
  const reports = rows.filter(isReport).sort((a, b) => a.arrival - b.arrival);
  const isLeftOut = ({ playerId, arrival }: ScoreRow): boolean =>
    banned.has(playerId ?? "") || arrival > (board.rankedUpTo ?? Infinity);
  return place(board, listed, reports, (report) => (isLeftOut(report) ? UNLISTED : rankingsOf(report)));
}

/** Stores the rows `after` in place of those `before`, and counts them into their rankings. */
export async function replaceScores(
  write: Write,
  boardId: string,
  before: ScoreRow[],
  after: ScoreRow[],
): Promise<void> {
  const [was, is] = [byId(before), byId(after)];
  const removed = before.filter((row) => !isSame(row, is.get(row.id)));
  const added = after.filter((row) => !isSame(row, was.get(row.id)));
  if (removed.length + added.length === 0) return;
  for (const row of removed) if (!is.has(row.id)) write.delete("Score", row);
  for (const row of added) write.put("Score", row);
  await recount(write, boardId, removed, added);
  await changeBoardRow(write, boardId);
}

/** Places the scores of a stretch of time in their seasons again, unless they are more than `most`. Says whether it did. */
export async function rerankSeasons(
  write: Write,
  board: BoardRow,
  createdAt: Where<"Score">["createdAt"],
  most: number,
): Promise<boolean> {
  const found = await write.find("Score", { where: { boardId: board.id, createdAt }, take: most + 1 });
  if (found.length > most) return false;
  const before = found.filter((row) => isReport(row) || row.season);
  await replaceScores(write, board.id, before, await deriveScores(write, board, before, ["season"]));
  return true;
}

/** The scores that were placed already, and that these reports may push out of a ranking or add to. */
function rivalsOf(write: Write, board: BoardRow, reports: ScoreRow[], placedUpTo: number): Promise<ScoreRow[]> {
  const distinct = (values: (string | null | undefined)[]) => ({
    in: [...new Set(values.flatMap((value) => value ?? []))],
  });
  const rankings = reports.map(rankingsOn(board));
  return write.find("Score", {
    where: {
      boardId: board.id,
      playerKey: distinct(reports.map(({ playerKey }) => playerKey)),
      ranked: true,
      arrival: { lte: placedUpTo },
      OR: EVERY_PERIOD.map((period) => ({ [period]: distinct(rankings.map((each) => each[period])) })),
    },
  });
}

/** Ranks a whole board again, `count` scores at a time and in the order that they arrived. Says whether it is done. */
export async function rerankNext(write: Write, boardId: string, placedUpTo: number, count: number): Promise<boolean> {
  const upTo = placedUpTo + count;
  const isDone = upTo >= (await boardRow(write, boardId)).arrivals;
  const board = await changeBoardRow(write, boardId, { rankedUpTo: isDone ? null : upTo });
  const next = await write.find("Score", { where: { boardId, arrival: { gt: placedUpTo, lte: upTo } } });
  const rivals =
    board.keep === "all" || placedUpTo === 0 ? [] : await rivalsOf(write, board, next.filter(isReport), placedUpTo);
  const placed = await deriveScores(write, board, next, EVERY_PERIOD, rivals);
  const before = byId([...rivals, ...next]);
  // A new total may have the id of an old one that arrived later.
  const oldTotals = await getMany(
    write,
    "Score",
    placed.flatMap(({ id }) => (before.has(id) ? [] : id)),
  );
  await replaceScores(write, boardId, [...before.values(), ...oldTotals.values()], placed);
  return isDone;
}

/** Places one player's scores again, once `revise` has changed or left out some. */
export async function revisePlayer(
  write: Write,
  board: BoardRow,
  playerKey: string,
  revise: (scores: ScoreRow[]) => ScoreRow[],
): Promise<void> {
  const before = await write.find("Score", { where: { boardId: board.id, playerKey } });
  if (before.length > 0) await replaceScores(write, board.id, before, await deriveScores(write, board, revise(before)));
}
