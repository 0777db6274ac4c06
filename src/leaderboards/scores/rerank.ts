// Brings what is stored of a board's rankings in line with its reports.
import { byId } from "../../platform/collections.ts";
import { changedColumns } from "../../platform/database/changes.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Where } from "../../platform/database/query.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { type BoardRow, changeBoardRow } from "../boards/boards.rows.ts";
import { rankingsOn } from "../boards/calendar.ts";
import { TOO_MANY_SCORES } from "../problems.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";
import { place, UNLISTED } from "../rules/placings.ts";
import { recount } from "./ranks.ts";

export type ScoreRow = Row<"Score">;

const MAX_RERANKED = 200_000;

export const isReport = ({ reports }: ScoreRow): boolean => reports === null;

const isSame = (one: ScoreRow, other: ScoreRow | undefined): boolean =>
  other !== undefined && changedColumns(other, one).length === 0;

/** The rows that these reports make. A banned gamer's stand in no ranking. */
export async function deriveScores(
  source: Source,
  board: BoardRow,
  rows: ScoreRow[],
  periods = EVERY_PERIOD,
): Promise<ScoreRow[]> {
  const banned = byId(await source.find("Gamer", { where: { banned: true }, select: [] }));
  const rankingsOf = rankingsOn(board, periods);
  const reports = rows.filter(isReport).sort((a, b) => a.arrival - b.arrival);
  return place(board, [], reports, (report) => (banned.has(report.playerId ?? "") ? UNLISTED : rankingsOf(report)));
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

/** Places the scores that fit again, for these periods. They must be all that their players have in those rankings. */
export async function rerank(
  write: Write,
  board: BoardRow,
  where: Where<"Score">,
  periods = EVERY_PERIOD,
): Promise<void> {
  const found = await write.find("Score", { where: { boardId: board.id, ...where }, take: MAX_RERANKED + 1 });
  if (found.length > MAX_RERANKED)
    throw new Problem(
      TOO_MANY_SCORES,
      `This would rank over ${MAX_RERANKED.toLocaleString("en")} scores again, which is the limit. Start a new board or a later season.`,
    );
  const before = found.filter((row) => isReport(row) || periods.some((period) => row[period]));
  await replaceScores(write, board.id, before, await deriveScores(write, board, before, periods));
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
