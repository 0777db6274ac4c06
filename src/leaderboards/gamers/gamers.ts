import type { Caller } from "../../identity/roles.ts";
import { fromNow, now } from "../../platform/clock.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById, pageOf } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { type NameCheck, refuseUnreadable } from "../names.ts";
import { saveGamer } from "../scores/moderation.ts";
import { gamersKnownAs, withExternalId } from "./external-ids.ts";
import type { Gamer, GamerChanges, NewGamer, SignedInGamer, TransferCode } from "./gamers.schemas.ts";
import { codeHashOf, type GamerRow, newCode, withNewToken } from "./tokens.ts";

const CODE_MINUTES = 15;

export const gamerRow = async (source: Source, id: string): Promise<GamerRow> =>
  found(await source.get("Gamer", id), "gamer", id);

export async function listGamers(
  source: Snapshot,
  caller: Caller,
  { banned, externalId, ...paging }: Paging & { banned?: boolean; externalId?: string },
): Promise<Page<Gamer>> {
  if (externalId)
    return pageOf(
      (await gamersKnownAs(source, caller, externalId)).filter((gamer) => gamer.banned === (banned ?? gamer.banned)),
      paging,
    );
  if (caller.role !== "admin") throw new Problem("forbidden", "A game's key can only look a gamer up by externalId.");
  return pageById(
    paging,
    (page) => source.prisma.gamer.findMany({ ...page, where: { ...page.where, banned } }),
    (gamer) => gamer,
  );
}

export function signIn(write: Write, before: GamerRow): SignedInGamer {
  const [gamer, token] = withNewToken(before);
  write.put("Gamer", gamer);
  return { ...gamer, token };
}

export async function createGamer(
  write: Write,
  caller: Caller | null,
  { name, externalId }: NewGamer,
): Promise<SignedInGamer> {
  const gamer: GamerRow = {
    id: newId(),
    name,
    nameFixed: false,
    banned: false,
    tokenHashes: "[]",
    codeHash: null,
    codeExpiresAt: null,
    externalId: null,
    externalBoards: null,
    createdAt: now(),
  };
  return signIn(write, externalId ? await withExternalId(write, caller, gamer, externalId) : gamer);
}

export async function moderateGamer(write: Write, caller: Caller, id: string, changes: GamerChanges): Promise<Gamer> {
  if (changes.name) refuseUnreadable(changes.name);
  const before = await gamerRow(write, id);
  const changed = { ...before, ...(changes.name && { nameFixed: true }), ...changes };
  const isNewId = changed.externalId && changed.externalId !== before.externalId;
  const gamer = isNewId ? await withExternalId(write, caller, changed, String(changed.externalId)) : changed;
  await saveGamer(write, gamer);
  return gamer;
}

export async function changeOwnName(
  write: Write,
  id: string,
  changes: GamerChanges,
  checkName: NameCheck,
): Promise<Gamer> {
  const before = await gamerRow(write, id);
  const gamer = { ...before, ...changes };
  if (gamer.banned !== before.banned || gamer.nameFixed !== before.nameFixed || gamer.externalId !== before.externalId)
    throw new Problem("forbidden", "A gamer can change only their name. The rest is for an admin.");
  if (gamer.name === before.name) return gamer;
  if (gamer.nameFixed)
    throw new Problem("forbidden", "An admin gave this gamer their name, so only an admin can change it.");
  await checkName(gamer.name);
  await saveGamer(write, gamer);
  return gamer;
}

/** A new code takes the place of the last. */
export async function issueCode(write: Write, id: string): Promise<TransferCode> {
  const [code, expiresAt] = [newCode(), fromNow(CODE_MINUTES * 60_000)];
  write.put("Gamer", { ...(await gamerRow(write, id)), codeHash: codeHashOf(code), codeExpiresAt: expiresAt });
  return { code, expiresAt };
}

export async function redeemCode(write: Write, code: string): Promise<SignedInGamer> {
  const [gamer] = await write.find("Gamer", { where: { codeHash: codeHashOf(code), codeExpiresAt: { gt: now() } } });
  if (!gamer)
    throw invalidField("code", `is wrong, has been used, or is over ${CODE_MINUTES} minutes old, so get a new one`);
  return signIn(write, { ...gamer, codeHash: null, codeExpiresAt: null });
}
