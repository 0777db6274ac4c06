import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { found, Problem } from "../../platform/problem.ts";

export type BoardRow = Row<"Board">;

export async function boardRow(source: Source, id: string): Promise<BoardRow> {
  const board = await source.get("Board", id);
  return found(board?.isDeleted ? null : board, "board", id);
}

/** Until a large board is ranked again, some of its scores stand by its old settings and some by the new. */
export function refuseWhileReranked({ rankedUpTo }: BoardRow): void {
  if (rankedUpTo !== null)
    throw new Problem(
      "overloaded",
      "This board's settings have changed, and it is being ranked again. Try again shortly.",
    );
}

export const everyBoard = (source: Source): Promise<BoardRow[]> =>
  source.find("Board", { where: { isDeleted: false } });

/** Every change to a board or its scores ends here. The new version updates those who watch it. */
export async function changeBoardRow(write: Write, id: string, changes: Partial<BoardRow> = {}): Promise<BoardRow> {
  const before = await boardRow(write, id);
  const board = { ...before, ...changes, version: before.version + 1 };
  write.put("Board", board);
  return board;
}

export const newBoardRow = (given: Pick<BoardRow, "id" | "name"> & Partial<BoardRow>): BoardRow => ({
  order: "desc",
  keep: "all",
  format: "number",
  minScore: null,
  maxScore: null,
  openToGamers: false,
  period: "all",
  timeZone: "UTC",
  seasons: "[]",
  verified: false,
  salt: null,
  gameId: null,
  arrivals: 0,
  version: 0,
  rankedUpTo: null,
  isDeleted: false,
  ...given,
});
