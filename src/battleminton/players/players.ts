import type { Caller } from "../../identity/roles.ts";
import type { Row } from "../../platform/database/model.ts";
import { exists, getMany, type Snapshot, type Source, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { found, invalidField, Problem, referenced } from "../../platform/problem.ts";
import { playedBy } from "../battles/battles.rows.ts";
import type { MergedPlayer, NewPlayer, Player, PlayerChanges } from "./players.schemas.ts";

type PlayerRow = Row<"Player">;

/** A club's own id may be an e-mail address, so the public is not told it. */
const seesExternalIds = (caller: Caller | null): boolean => caller?.role === "admin" || caller?.role === "referee";

export const viewPlayer = ({ id, name, externalId }: PlayerRow, caller: Caller | null): Player => ({
  id,
  name,
  ...(seesExternalIds(caller) && { externalId }),
});

export const playerRow = async (source: Source, id: string): Promise<PlayerRow> =>
  found(await source.get("Player", id), "player", id);

export const findPlayer = async (source: Source, name: string): Promise<PlayerRow | undefined> =>
  (await source.find("Player", { where: { nameKey: nameKey(name) } }))[0];

/** A name is a player, so a new name makes one. The first spelling is the one shown. */
export async function playerNamed(write: Write, name: string): Promise<PlayerRow> {
  const known = await findPlayer(write, name);
  if (known) return known;
  const player = { id: newId(), name, nameKey: nameKey(name), externalId: null };
  write.put("Player", player);
  return player;
}

export function listPlayers(
  source: Snapshot,
  caller: Caller | null,
  { name, externalId, ...paging }: Paging & { name?: string; externalId?: string },
): Promise<Page<Player>> {
  if (externalId && !seesExternalIds(caller))
    throw new Problem(
      caller ? "forbidden" : "key-required",
      "To find a player by externalId, send a referee's or an admin's key.",
    );
  return pageById(
    paging,
    (page) =>
      source.prisma.player.findMany({ ...page, where: { ...page.where, nameKey: name && nameKey(name), externalId } }),
    (row) => viewPlayer(row, caller),
  );
}

async function savePlayer(write: Write, player: PlayerRow): Promise<void> {
  const { id, name, externalId } = player;
  const namesake = await findPlayer(write, name);
  if (namesake && namesake.id !== id)
    throw new Problem(
      "already-exists",
      `${namesake.name} is already a player. If they are the same person, merge the two.`,
    );
  const [holder] = externalId ? await write.find("Player", { where: { externalId, id: { not: id } } }) : [];
  if (holder)
    throw new Problem(
      "already-exists",
      `${holder.name} has that externalId. If they are the same person, merge the two.`,
    );
  write.put("Player", player);
}

export async function createPlayer(write: Write, caller: Caller, { name, externalId }: NewPlayer): Promise<Player> {
  const known = await findPlayer(write, name);
  if (known)
    throw new Problem(
      "already-exists",
      `${known.name} is already a player. Change them with PATCH /v1/players/${known.id}.`,
    );
  const player = { id: newId(), name, nameKey: nameKey(name), externalId: externalId ?? null };
  await savePlayer(write, player);
  return viewPlayer(player, caller);
}

/** Replaces the player `formerId` with `player` everywhere. The new versions update the live pages. */
async function replaceEverywhere(write: Write, formerId: string, { id, name }: PlayerRow): Promise<void> {
  for (const battle of await write.find("Battle", { where: playedBy(formerId) })) {
    const side = battle.westId === formerId ? { westId: id, westName: name } : { eastId: id, eastName: name };
    write.put("Battle", { ...battle, ...side, version: battle.version + 1 });
  }
  const entries = await write.find("Entrant", { where: { playerId: formerId } });
  for (const entry of entries) write.put("Entrant", { ...entry, playerId: id });
  const tournaments = await getMany(
    write,
    "Tournament",
    entries.map(({ tournamentId }) => tournamentId),
  );
  for (const tournament of tournaments.values())
    write.put("Tournament", { ...tournament, version: tournament.version + 1 });
}

async function haveMet(source: Source, one: string, other: string): Promise<boolean> {
  const entries = await source.find("Entrant", { where: { playerId: { in: [one, other] } } });
  return (
    new Set(entries.map(({ tournamentId }) => tournamentId)).size < entries.length ||
    exists(source, "Battle", {
      OR: [
        { westId: one, eastId: other },
        { westId: other, eastId: one },
      ],
    })
  );
}

export async function changePlayer(write: Write, caller: Caller, id: string, changes: PlayerChanges): Promise<Player> {
  const changed = { ...(await playerRow(write, id)), ...changes };
  const player = { ...changed, nameKey: nameKey(changed.name) };
  await savePlayer(write, player);
  if (changes.name) await replaceEverywhere(write, id, player);
  return viewPlayer(player, caller);
}

export async function mergePlayers(
  write: Write,
  caller: Caller,
  id: string,
  duplicateId: string,
): Promise<MergedPlayer> {
  const player = await playerRow(write, id);
  const duplicate = referenced(await write.get("Player", duplicateId), "player", "playerId");
  if (duplicateId === id) throw invalidField("playerId", "is the player being merged into");
  if (await haveMet(write, id, duplicateId))
    throw new Problem(
      "in-use",
      `${player.name} and ${duplicate.name} share a battle or a tournament, so they can't be one player. Correct that first.`,
    );
  await replaceEverywhere(write, duplicateId, player);
  write.delete("Player", duplicate);
  const merged = { ...player, externalId: player.externalId ?? duplicate.externalId };
  write.put("Player", merged);
  return {
    ...viewPlayer(merged, caller),
    battlesMoved: write.changesTo("Battle").length,
    tournamentsMoved: write.changesTo("Entrant").length,
  };
}

export async function deletePlayer(write: Write, id: string): Promise<void> {
  const player = await playerRow(write, id);
  if ((await exists(write, "Battle", playedBy(id))) || (await exists(write, "Entrant", { playerId: id })))
    throw new Problem(
      "in-use",
      `${player.name} has battles or tournaments. Delete those first, or merge the player into another.`,
    );
  write.delete("Player", player);
}
