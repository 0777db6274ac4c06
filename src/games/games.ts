import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, type Snapshot, type Source, type Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { found, Problem } from "../platform/problem.ts";
import type { Game, NewGame, UploadedGame } from "./games.schemas.ts";
import type { Tried } from "./trial/trial.ts";

const versionId = (gameId: string, version: number): string => `${gameId} ${version}`;

export const gameRow = async (source: Source, id: string): Promise<Row<"Game">> =>
  found(await source.get("Game", id), "game", id);

export const versionRow = async (
  source: Source,
  { gameId, version }: { gameId: string; version: number },
): Promise<Row<"GameVersion">> =>
  found(await source.get("GameVersion", versionId(gameId, version)), "version of this game", String(version));

export const listGames = (source: Snapshot, paging: Paging): Promise<Page<Game>> =>
  pageById(
    paging,
    (page) => source.prisma.game.findMany(page),
    (game) => game,
  );

/** Makes a game, or the next version of one. */
export async function addVersion(
  write: Write,
  { id, name, source }: NewGame,
  { ticksPerSecond, warnings }: Tried,
): Promise<UploadedGame> {
  const version = ((await write.get("Game", id))?.version ?? 0) + 1;
  write.put("Game", { id, name, version });
  write.put("GameVersion", {
    id: versionId(id, version),
    gameId: id,
    version,
    source,
    ticksPerSecond,
    createdAt: now(),
  });
  return { id, name, version, ticksPerSecond, warnings };
}

export async function deleteGame(write: Write, id: string): Promise<void> {
  const game = await gameRow(write, id);
  if (await exists(write, "Board", { gameId: id }))
    throw new Problem("in-use", "A board's scores are verified by this game. Delete the board first.");
  write.delete("Game", game);
}
