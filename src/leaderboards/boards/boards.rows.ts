import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { found } from "../../platform/problem.ts";

export type BoardRow = Row<"Board">;

export const boardRow = async (source: Source, id: string): Promise<BoardRow> =>
  found(await source.get("Board", id), "board", id);

export const everyBoard = (source: Source): Promise<BoardRow[]> => source.find("Board", { where: {} });

/** Whatever changes a board or its scores ends here, which is how those who watch it get to hear. */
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
  ...given,
});
