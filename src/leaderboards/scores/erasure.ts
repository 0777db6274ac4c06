// Erasing a player, for good: each erasure is recorded, so that a restore can do it again.

import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import { inPages } from "../../platform/database/query.ts";
import { exists, type Source, type Write } from "../../platform/database/source.ts";
import type { Replaced } from "../../platform/domain.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { fingerprint } from "../../platform/secrets.ts";
import { everyBoard } from "../boards/boards.rows.ts";
import { forgetCompetitors, saveGamer } from "./moderation.ts";
import { keyForId } from "./players.ts";
import { revisePlayer } from "./rerank.ts";

type Erasure = Row<"Erasure">;

/** Removes what was stored of the player until then. Returns whether there was anything. */
async function carryOut(write: Write, { boardId, at }: Erasure, playerId: string): Promise<boolean> {
  let wasKnown = false;
  for (const board of (await everyBoard(write)).filter(({ id }) => id === (boardId ?? id))) {
    const player = { boardId: board.id, playerKey: keyForId(playerId) };
    wasKnown ||= await exists(write, "Score", player);
    await revisePlayer(write, board, player.playerKey, (scores) => scores.filter(({ createdAt }) => createdAt > at));
    if ((await forgetCompetitors(write, player)) > 0) wasKnown = true;
  }
  const gamer = boardId === null && (await write.get("Gamer", playerId));
  // Their sessions and runs cascade.
  if (gamer) write.delete("Gamer", gamer);
  return wasKnown || Boolean(gamer);
}

/** From one board or, with null, from all of them. That erases a gamer too. */
export async function erasePlayer(write: Write, playerId: string, boardId: string | null): Promise<void> {
  const erasure = { id: newId(), playerHash: fingerprint(playerId), boardId, at: now() };
  // Another instance's clock may be ahead of this one's.
  if (!(await carryOut(write, { ...erasure, at: "9999" }, playerId)))
    throw new Problem("not-found", `Nothing is stored there of the player "${playerId}". Check the id.`);
  write.put("Erasure", erasure);
}

async function playersByHash(source: Source): Promise<Map<string, string>> {
  const ids = new Set((await source.find("Gamer", { where: {}, select: [] })).map(({ id }) => id));
  const scoresAfter = (gt: string, take: number) =>
    source.find("Score", { where: { id: { gt } }, orderBy: { id: "asc" }, take, select: ["playerId"] });
  for await (const scores of inPages(scoresAfter)) for (const { playerId } of scores) if (playerId) ids.add(playerId);
  return new Map(Array.from(ids, (id) => [fingerprint(id), id]));
}

/** Repeats, in the restored data, the erasures and bans that were made since the backup. */
export async function carryOverErasures(replaced: Replaced, restored: Write): Promise<string[]> {
  let [erased, banned] = [0, 0];
  let players: Map<string, string> | undefined;
  for (const erasure of await replaced.find("Erasure", { where: {} })) {
    if (await restored.get("Erasure", erasure.id)) continue;
    restored.put("Erasure", erasure);
    players ??= await playersByHash(restored);
    const playerId = players.get(erasure.playerHash);
    if (playerId && (await carryOut(restored, erasure, playerId))) erased++;
  }
  for (const { id } of await replaced.find("Gamer", { where: { banned: true }, select: [] })) {
    const gamer = await restored.get("Gamer", id);
    if (!gamer || gamer.banned) continue;
    await saveGamer(restored, { ...gamer, banned: true });
    banned++;
  }
  return [
    erased > 0 && `Players who were erased since the backup, and stay erased: ${erased}.`,
    banned > 0 && `Gamers who were banned since the backup, and stay banned: ${banned}.`,
  ].filter((note) => note !== false);
}
