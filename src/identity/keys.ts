import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { getMany, type Snapshot, type Source, type Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { idAfter, newId } from "../platform/ids.ts";
import { found } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { type GrantColumns, grantColumns, viewGrant } from "./grants.ts";
import type { CreatedKey, Key, KeyChanges, NewKey } from "./keys.schemas.ts";
import { SETTING_KEY_NAME } from "./roles.ts";
import type { Holder } from "./rules/ownership.ts";
import { MANAGED_ROLES } from "./rules/reach.ts";

export const KEYS = "keys";

export const idIn = (key: string): string | undefined => idAfter("th_", key);

export const viewKey = (row: Row<"Key">): Key => ({
  id: row.id,
  ...viewGrant(row),
  createdAt: row.createdAt,
  createdBy: row.createdBy,
  lastUsedAt: row.lastUsedAt,
  revokedAt: row.revokedAt,
});

export const keyRow = async (source: Source, id: string): Promise<Row<"Key">> =>
  found(await source.get("Key", id), "key", id);

export function issueKey(write: Write, id: string, grant: GrantColumns, createdBy: string): CreatedKey {
  const key = `th_${id}_${newSecret()}`;
  const row = {
    id,
    ...grant,
    secretHash: fingerprint(key),
    createdAt: now(),
    createdBy,
    lastUsedAt: null,
    revokedAt: null,
  };
  write.put("Key", row);
  return { ...viewKey(row), key };
}

export const createKey = async (write: Write, createdBy: string, wanted: NewKey): Promise<CreatedKey> =>
  issueKey(write, newId(), await grantColumns(write, wanted), createdBy);

export const getKey = async (source: Source, id: string): Promise<Key> => viewKey(await keyRow(source, id));

export const listKeys = (source: Snapshot, caller: Holder, paging: Paging): Promise<Page<Key>> =>
  pageById(
    paging,
    (page) =>
      source.prisma.key.findMany({
        ...page,
        where: { ...page.where, ...(caller.role !== "admin" && { role: { in: MANAGED_ROLES } }) },
      }),
    viewKey,
  );

/** Returns a function that names each of these keys. Only the one from the settings is not stored. */
export async function keyNames(source: Source, ids: string[]): Promise<(id: string) => string> {
  const keys = await getMany(source, "Key", ids);
  return (id) => keys.get(id)?.name ?? SETTING_KEY_NAME;
}

export async function renameKey(write: Write, id: string, changes: KeyChanges): Promise<Key> {
  const row = { ...(await keyRow(write, id)), ...changes };
  write.put("Key", row);
  return viewKey(row);
}

/** For a season that is deleted while its league goes on. */
export async function moveKeys(write: Write, leagueId: string, toLeagueId: string): Promise<void> {
  for (const key of await write.find("Key", { where: { leagueId } }))
    write.put("Key", { ...key, leagueId: toLeagueId });
  for (const invitation of await write.find("Invitation", { where: { leagueId } }))
    write.put("Invitation", { ...invitation, leagueId: toLeagueId });
}
