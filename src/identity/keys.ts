import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, getMany, type Snapshot, type Source, type Write } from "../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../platform/http/paging.ts";
import { idAfter, newId } from "../platform/ids.ts";
import { found, Problem } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { type GrantColumns, grantColumns, viewGrant } from "./grants.ts";
import type { CreatedKey, Key, KeyChanges, NewKey } from "./keys.schemas.ts";
import { LAST_ADMIN_KEY } from "./problems.ts";
import { SETTING_KEY_NAME } from "./roles.ts";

export const KEYS = "keys";

export const idIn = (key: string): string | undefined => idAfter("th_", key);

const viewKey = (row: Row<"Key">): Key => ({
  id: row.id,
  ...viewGrant(row),
  createdAt: row.createdAt,
  lastUsedAt: row.lastUsedAt,
  revokedAt: row.revokedAt,
});

const keyRow = async (source: Source, id: string): Promise<Row<"Key">> => found(await source.get("Key", id), "key", id);

export function issueKey(write: Write, id: string, grant: GrantColumns): CreatedKey {
  const key = `th_${id}_${newSecret()}`;
  const row = { id, ...grant, secretHash: fingerprint(key), createdAt: now(), lastUsedAt: null, revokedAt: null };
  write.put("Key", row);
  return { ...viewKey(row), key };
}

export const createKey = async (write: Write, wanted: NewKey): Promise<CreatedKey> =>
  issueKey(write, newId(), await grantColumns(write, wanted));

export const getKey = async (source: Source, id: string): Promise<Key> => viewKey(await keyRow(source, id));

export const listKeys = (source: Snapshot, paging: Paging): Promise<Page<Key>> =>
  pageById(paging, (page) => source.prisma.key.findMany(page), viewKey);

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

export async function isLastAdminKey(source: Source, id: string): Promise<boolean> {
  const { role, revokedAt } = await keyRow(source, id);
  return role === "admin" && !revokedAt && !(await exists(source, "Key", { role, revokedAt: null, id: { not: id } }));
}

export const WAY_BACK_IN = 'With no admin key, the way back in is to run "tallyhouse keys create" on the server.';

/** The invitations that it made and that are still open go with it. */
export async function revokeKey(write: Write, id: string, { mayBeLast = false } = {}): Promise<void> {
  if (!mayBeLast && (await isLastAdminKey(write, id)))
    throw new Problem(
      LAST_ADMIN_KEY,
      `This is the last admin key, so revoking it would lock every admin out. Create another first. ${WAY_BACK_IN}`,
    );
  const row = await keyRow(write, id);
  write.put("Key", { ...row, revokedAt: row.revokedAt ?? now() });
  for (const invitation of await write.find("Invitation", { where: { invitedBy: id, acceptedAt: null } }))
    write.delete("Invitation", invitation);
}

/** For a league or a tournament that is deleted. */
export async function revokeKeysFor(
  write: Write,
  limit: { leagueId: string } | { tournamentId: string },
): Promise<void> {
  for (const key of await write.find("Key", { where: { ...limit, revokedAt: null } }))
    write.put("Key", { ...key, revokedAt: now() });
  for (const invitation of await write.find("Invitation", { where: { ...limit, acceptedAt: null } }))
    write.delete("Invitation", invitation);
}

/** For a season that is deleted while its league goes on. */
export async function moveKeys(write: Write, leagueId: string, toLeagueId: string): Promise<void> {
  for (const key of await write.find("Key", { where: { leagueId } }))
    write.put("Key", { ...key, leagueId: toLeagueId });
  for (const invitation of await write.find("Invitation", { where: { leagueId } }))
    write.put("Invitation", { ...invitation, leagueId: toLeagueId });
}
