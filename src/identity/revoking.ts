import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { exists, type Source, type Write } from "../platform/database/source.ts";
import type { Replaced } from "../platform/domain.ts";
import { Problem } from "../platform/problem.ts";
import type { Key } from "./keys.schemas.ts";
import { keyRow, viewKey } from "./keys.ts";
import { LAST_ADMIN_KEY } from "./problems.ts";
import { ROLES } from "./roles.ts";
import { givesRole, keysGivenBy } from "./rules/given-keys.ts";

export const WAY_BACK_IN = 'With no admin key, the way back in is to run "tallyhouse keys create" on the server.';

export interface Revocation {
  /** The id of the key that asks for it. */
  revokerId: string;
  /** Leaves the keys that it gave. */
  keepGiven?: boolean;
  /** Whether it may leave no admin key. */
  mayBeLast: boolean;
}

export const hasAdminKey = (source: Source): Promise<boolean> =>
  exists(source, "Key", { role: "admin", revokedAt: null });

/** Also withdraws the open invitations that these keys made. */
async function revokeAll(write: Write, keys: Row<"Key">[]): Promise<Row<"Key">[]> {
  const revoked = keys.map((key) => ({ ...key, revokedAt: key.revokedAt ?? now() }));
  for (const key of revoked) write.put("Key", key);
  const where = { invitedBy: { in: keys.map(({ id }) => id) }, acceptedAt: null };
  for (const invitation of await write.find("Invitation", { where })) write.delete("Invitation", invitation);
  return revoked;
}

/** Returns the other keys that were revoked with it. */
export async function revokeKey(write: Write, id: string, revocation: Revocation): Promise<Key[]> {
  const key = await keyRow(write, id);
  const givable = ROLES.filter((role) => givesRole(key.role, role));
  const others = revocation.keepGiven ? [] : await write.find("Key", { where: { role: { in: givable } } });
  const hadAdminKey = await hasAdminKey(write);
  const [, ...given] = await revokeAll(write, [key, ...keysGivenBy(key, others, revocation.revokerId)]);
  if (hadAdminKey && !revocation.mayBeLast && !(await hasAdminKey(write)))
    throw new Problem(
      LAST_ADMIN_KEY,
      given.length > 0
        ? `The other admin keys were given by this one, and would be revoked with it. That would lock every admin out. To keep them, add ?keepGiven=true.`
        : `This is the last admin key, so revoking it would lock every admin out. Create another first. ${WAY_BACK_IN}`,
    );
  return given.map(viewKey);
}

/** For a league or a tournament that is deleted. */
export async function revokeKeysFor(
  write: Write,
  limit: { leagueId: string } | { tournamentId: string },
): Promise<void> {
  await revokeAll(write, await write.find("Key", { where: { ...limit, revokedAt: null } }));
  for (const invitation of await write.find("Invitation", { where: { ...limit, acceptedAt: null } }))
    write.delete("Invitation", invitation);
}

/** A key that was revoked stays so after a restore, and an invitation that was used or withdrawn does not open again. */
export async function carryOverRevocations(replaced: Replaced, restored: Write): Promise<string[]> {
  const names: string[] = [];
  for (const revoked of await replaced.find("Key", { where: { revokedAt: { not: null } } })) {
    const key = await restored.get("Key", revoked.id);
    if (key && !key.revokedAt) names.push(key.name);
    // A key that this backup lacks may be in a later backup, which could be restored next.
    restored.put("Key", { ...(key ?? revoked), revokedAt: key?.revokedAt ?? revoked.revokedAt });
  }
  for (const invitation of await restored.find("Invitation", { where: { acceptedAt: null } }))
    if ((await replaced.get("Invitation", invitation.id))?.acceptedAt !== null)
      restored.delete("Invitation", invitation);
  if (names.length === 0) return [];
  const notes = [`These keys were revoked since the backup, and stay revoked: ${names.join(", ")}.`];
  return (await hasAdminKey(restored)) ? notes : [...notes, WAY_BACK_IN];
}

/**
 * Keys that still work although the key that gave them is revoked. One may be that key's replacement, so an admin has
 * to decide.
 */
export async function keysOfRevokedKeys(source: Source): Promise<string[]> {
  const keys = await source.find("Key", { where: {} });
  return keys
    .filter(({ revokedAt }) => revokedAt)
    .flatMap((giver) =>
      keysGivenBy(giver, keys).map(
        ({ id, name, role }) =>
          `The ${role} key "${name}" came from "${giver.name}", which is revoked. Unless it should go on working, run: tallyhouse keys revoke ${id}`,
      ),
    );
}
