import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { newId } from "../platform/ids.ts";
import { nameKey } from "../platform/names.ts";
import { found, invalidField, Problem, referenced } from "../platform/problem.ts";
import { playedBy } from "./battles.rows.ts";
import type { Player } from "./players.schemas.ts";

type PlayerRow = Row<"Player">;

const viewPlayer = ({ id, name }: PlayerRow): Player => ({ id, name });

export const playerRow = async (source: Source, id: string): Promise<PlayerRow> =>
  found(await source.get("Player", id), "player", id);

const findPlayer = (source: Source, name: string): Promise<PlayerRow | null> =>
  source.prisma.player.findUnique({ where: { nameKey: nameKey(name) } });

/** A name is a player, so a new name makes one. The first spelling is the one shown. */
export async function playerNamed(write: Write, name: string): Promise<PlayerRow> {
  const known = await findPlayer(write, name);
  if (known) return known;
  const player = { id: newId(), name, nameKey: nameKey(name) };
  write.put("Player", player);
  return player;
}

export const listPlayers = (source: Source, { name, ...paging }: Paging & { name?: string }): Promise<Page<Player>> =>
  pageById(
    paging,
    (page) => source.prisma.player.findMany({ ...page, where: { ...page.where, nameKey: name && nameKey(name) } }),
    viewPlayer,
  );

/** Puts `player` wherever `formerId` stood. The new versions tell whoever is watching. */
async function replaceEverywhere({ prisma }: Write, formerId: string, { id, name }: PlayerRow): Promise<void> {
  const version = { increment: 1 };
  await prisma.battle.updateMany({ where: { westId: formerId }, data: { westId: id, westName: name, version } });
  await prisma.battle.updateMany({ where: { eastId: formerId }, data: { eastId: id, eastName: name, version } });
  await prisma.tournament.updateMany({ where: { entrants: { some: { playerId: formerId } } }, data: { version } });
  await prisma.entrant.updateMany({ where: { playerId: formerId }, data: { playerId: id } });
}

export async function renamePlayer(write: Write, id: string, name: string): Promise<Player> {
  const player = { ...(await playerRow(write, id)), name, nameKey: nameKey(name) };
  const namesake = await findPlayer(write, name);
  if (namesake && namesake.id !== id)
    throw new Problem(
      "already-exists",
      `${namesake.name} is already a player. If they are the same person, merge the two.`,
    );
  write.put("Player", player);
  await replaceEverywhere(write, id, player);
  return viewPlayer(player);
}

export async function mergePlayers(write: Write, id: string, duplicateId: string): Promise<Player> {
  const { prisma } = write;
  const player = await playerRow(write, id);
  const duplicate = referenced(await write.get("Player", duplicateId), "player", "playerId");
  if (duplicateId === id) throw invalidField("playerId", "is the player being merged into");
  const met =
    (await prisma.battle.findFirst({ where: { AND: [playedBy(id), playedBy(duplicateId)] } })) ??
    (await prisma.entrant.findFirst({
      where: { playerId: id, tournament: { entrants: { some: { playerId: duplicateId } } } },
    }));
  if (met)
    throw new Problem(
      "in-use",
      `${player.name} and ${duplicate.name} share a battle or a tournament, so they can't be one player. Correct that first.`,
    );
  await replaceEverywhere(write, duplicateId, player);
  await prisma.player.delete({ where: { id: duplicateId } });
  return viewPlayer(player);
}

export async function deletePlayer(write: Write, id: string): Promise<void> {
  const { name } = await playerRow(write, id);
  const { count } = await write.prisma.player.deleteMany({
    where: { id, westBattles: { none: {} }, eastBattles: { none: {} }, entries: { none: {} } },
  });
  if (count === 0)
    throw new Problem(
      "in-use",
      `${name} has battles or tournaments. Delete those first, or merge the player into another.`,
    );
}
