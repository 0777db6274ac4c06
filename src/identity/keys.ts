import { now } from "../platform/clock.ts";
import type { Database } from "../platform/database/database.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, type Snapshot, type Source, type Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { newId } from "../platform/ids.ts";
import { found, invalidField, referenced } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import type { Key, KeyChanges, NewKey } from "./keys.schemas.ts";
import type { Caller, Role } from "./roles.ts";

export const KEYS = "keys";

/** A key carries its id, so checking it is one look-up. */
const KEY_FORMAT = /^th_([0-9a-z]{22,24})_/;

const viewKey = ({ id, name, role, leagueId, createdAt, revokedAt }: Row<"Key">): Key => ({
  id,
  name,
  role: role as Role,
  leagueId,
  createdAt,
  revokedAt,
});

const keyRow = async (source: Source, id: string): Promise<Row<"Key">> => found(await source.get("Key", id), "key", id);

export async function createKey(write: Write, { name, role, leagueId }: NewKey): Promise<Key & { key: string }> {
  if (role === "secretary" && !leagueId) throw invalidField("leagueId", "is required for a secretary");
  if (role !== "secretary" && leagueId) throw invalidField("leagueId", "is only for a secretary");
  if (leagueId) referenced(await write.get("League", leagueId), "league", "leagueId");
  const id = newId();
  const key = `th_${id}_${newSecret()}`;
  const row = {
    id,
    name,
    role,
    leagueId: leagueId ?? null,
    secretHash: fingerprint(key),
    createdAt: now(),
    revokedAt: null,
  };
  write.put("Key", row);
  return { ...viewKey(row), key };
}

/** Makes an admin key if there has never been one. */
export async function createFirstKey(write: Write): Promise<(Key & { key: string }) | null> {
  return (await exists(write, "Key", { role: "admin" }))
    ? null
    : createKey(write, { name: "First admin key", role: "admin" });
}

export const getKey = async (source: Source, id: string): Promise<Key> => viewKey(await keyRow(source, id));

export const listKeys = (source: Snapshot, paging: Paging): Promise<Page<Key>> =>
  pageById(paging, (page) => source.prisma.key.findMany(page), viewKey);

export async function renameKey(write: Write, id: string, changes: KeyChanges): Promise<Key> {
  const row = { ...(await keyRow(write, id)), ...changes };
  write.put("Key", row);
  return viewKey(row);
}

export async function revokeKey(write: Write, id: string): Promise<void> {
  const row = await keyRow(write, id);
  write.put("Key", { ...row, revokedAt: row.revokedAt ?? now() });
}

export async function revokeKeysOf(write: Write, leagueId: string): Promise<void> {
  for (const key of await write.find("Key", { where: { leagueId, revokedAt: null } }))
    write.put("Key", { ...key, revokedAt: now() });
}

/** For a key that nobody has seen. */
export const forgetKey = async (write: Write, id: string): Promise<void> =>
  write.delete("Key", await keyRow(write, id));

/** Returns a function that tells whose key it is given. The admin key from the settings is never stored. */
export function keyIdentifier(
  database: Database,
  adminKey: string | undefined,
): (key: string) => Promise<Caller | null> {
  const adminHash = adminKey && fingerprint(adminKey);
  const admin: Caller = {
    id: `setting-${fingerprint(`id ${adminKey}`).slice(0, 8)}`,
    name: "TALLYHOUSE_ADMIN_KEY",
    role: "admin",
    leagueId: null,
  };
  return async (key) => {
    const hash = fingerprint(key);
    if (hash === adminHash) return admin;
    const id = KEY_FORMAT.exec(key)?.[1];
    const row = id && (await database.read((source) => source.get("Key", id)));
    return row && row.secretHash === hash && !row.revokedAt
      ? { id, name: row.name, role: row.role as Role, leagueId: row.leagueId }
      : null;
  };
}
