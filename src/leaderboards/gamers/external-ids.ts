// A game's own server knows its players by its own ids. A gamer belongs to the boards of the key that gave them one, so
// that no other game's key can sign in as them. With a key for every board, they belong to those that they have played on.

import type { Caller } from "../../identity/roles.ts";
import { owns } from "../../identity/rules/ownership.ts";
import type { Source } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import type { GamerRow } from "./tokens.ts";

export const isOwnGamer = (caller: Caller, { externalId, externalBoards }: GamerRow): boolean =>
  owns(caller, { externalId, boards: JSON.parse(externalBoards ?? "null") as string[] | null });

export async function gamersKnownAs(source: Source, caller: Caller, externalId: string): Promise<GamerRow[]> {
  const gamers = await source.find("Gamer", { where: { externalId }, orderBy: { id: "asc" } });
  return gamers.filter((gamer) => isOwnGamer(caller, gamer));
}

export async function withExternalId(
  source: Source,
  caller: Caller | null,
  gamer: GamerRow,
  externalId: string,
): Promise<GamerRow> {
  if (caller?.role !== "game" && caller?.role !== "admin")
    throw new Problem(
      caller ? "forbidden" : "key-required",
      "Only a game's key or an admin's can give a gamer an externalId.",
    );
  const holder = (await gamersKnownAs(source, caller, externalId)).find(({ id }) => id !== gamer.id);
  if (holder)
    throw new Problem(
      "already-exists",
      `The gamer ${holder.id} has that externalId. POST /v1/gamers/${holder.id}/tokens gives them a new token.`,
    );
  const scores = caller.boards
    ? []
    : await source.find("Score", { where: { playerId: gamer.id }, select: ["boardId"] });
  const boards = caller.boards ?? [...new Set(scores.map(({ boardId }) => boardId))];
  return {
    ...gamer,
    externalId,
    externalBoards: gamer.externalBoards ?? (boards.length > 0 ? JSON.stringify(boards) : null),
  };
}
