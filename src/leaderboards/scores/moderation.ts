// What an admin can do about a score or a player.
import type { Where } from "../../platform/database/query.ts";
import { exists, type Write } from "../../platform/database/source.ts";
import { type BoardRow, boardRow, everyBoard, refuseWhileReranked } from "../boards/boards.rows.ts";
import { rankingsOn } from "../boards/calendar.ts";
import type { GamerRow } from "../gamers/tokens.ts";
import { refuseUnreadable } from "../names.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";
import { getScore, scoreRow } from "./lists.ts";
import { competitorRow, keyForId, keyForName } from "./players.ts";
import { isReport, replaceScores, revisePlayer, type ScoreRow } from "./rerank.ts";
import type { Score } from "./scores.schemas.ts";

const allCalled = (name: string) => (scores: ScoreRow[]) => scores.map((score) => ({ ...score, name }));

/** Stores the gamer, and has every board show their name and their ban. */
export async function saveGamer(write: Write, gamer: GamerRow): Promise<void> {
  write.put("Gamer", gamer);
  for (const board of await everyBoard(write))
    await revisePlayer(write, board, keyForId(gamer.id), allCalled(gamer.name));
}

export async function forgetCompetitors(write: Write, where: Where<"Competitor">): Promise<number> {
  const competitors = await write.find("Competitor", { where });
  for (const competitor of competitors) write.delete("Competitor", competitor);
  return competitors.length;
}

/** Where the name is the player, reports under the new one count for them too, unless it is already someone else's. */
async function renamePlayer(
  write: Write,
  board: BoardRow,
  { playerId, playerKey }: ScoreRow,
  name: string,
): Promise<void> {
  const boardId = board.id;
  await revisePlayer(write, board, playerKey, allCalled(name));
  const own = await competitorRow(write, boardId, playerKey);
  const alias = playerId === null ? await competitorRow(write, boardId, keyForName(name)) : own;
  const isFree =
    alias.playerKey === playerKey || !(await exists(write, "Score", { boardId, playerKey: alias.playerKey }));
  const kept = isFree && alias.id !== own.id ? [own, alias] : [own];
  // A name that they were given before is free again.
  for (const earlier of await write.find("Competitor", { where: { boardId, playerKey } }))
    if (!kept.some(({ id }) => id === earlier.id)) write.delete("Competitor", earlier);
  for (const competitor of kept) write.put("Competitor", { ...competitor, playerKey, name });
}

/** It renames the player, for their later scores too. A board that lists every score has no players without an id. */
export async function renameScore(write: Write, boardId: string, id: string, name: string): Promise<Score> {
  refuseUnreadable(name);
  const board = await boardRow(write, boardId);
  const score = await scoreRow(write, boardId, id);
  const gamer = score.playerId && (await write.get("Gamer", score.playerId));
  if (gamer) await saveGamer(write, { ...gamer, name, nameFixed: true });
  else if (score.playerId || board.keep !== "all") await renamePlayer(write, board, score, name);
  else await replaceScores(write, boardId, [score], [{ ...score, name, playerKey: keyForName(name) }]);
  return getScore(write, { board: boardId, id }, {});
}

/** The player's other scores close the gap. A total goes with all the reports that it adds up. */
export async function removeScore(write: Write, boardId: string, id: string): Promise<void> {
  const board = await boardRow(write, boardId);
  const score = await scoreRow(write, boardId, id);
  refuseWhileReranked(board);
  if (board.keep === "all") return replaceScores(write, boardId, [score], []);
  const summed = EVERY_PERIOD.find((period) => !isReport(score) && score[period]);
  const rankingsOf = rankingsOn(board);
  await revisePlayer(write, board, score.playerKey, (scores) =>
    scores.filter((each) => (summed ? rankingsOf(each)[summed] !== score[summed] : each.id !== id)),
  );
  // Without an id, a player is gone with their last score.
  const player = { boardId, playerKey: score.playerKey };
  if (score.playerId === null && !(await exists(write, "Score", player))) await forgetCompetitors(write, player);
}
