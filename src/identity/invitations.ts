import { ago, DAY_MS, fromNow, now } from "../platform/clock.ts";
import { byId } from "../platform/collections.ts";
import type { Row } from "../platform/database/model.ts";
import { getMany, type Source, type Write } from "../platform/database/source.ts";
import type { Expiry } from "../platform/housekeeping.ts";
import { type Page, type Paging, pageOf } from "../platform/http/paging.ts";
import { newId } from "../platform/ids.ts";
import { found, Problem } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { grantColumns, viewGrant } from "./grants.ts";
import type { Invitation } from "./invitations.schemas.ts";
import type { CreatedKey, Key, NewKey } from "./keys.schemas.ts";
import { issueKey } from "./keys.ts";
import { INVITATION_USED } from "./problems.ts";
import { type Revocation, revokeKey } from "./revoking.ts";
import type { Caller } from "./roles.ts";
import { MANAGED_ROLES } from "./rules/reach.ts";

type InvitationRow = Row<"Invitation">;

const VALID_MS = 7 * DAY_MS;
const MAX_OPEN = 200;

/** An expired invitation is kept for a while, so that its maker can see that it was not used. */
export const OLD_INVITATIONS: Expiry<"Invitation"> = {
  table: "Invitation",
  where: () => ({ acceptedAt: null, expiresAt: { lt: ago(VALID_MS) } }),
  rowsPerWrite: 100,
};

function statusOf({ expiresAt }: InvitationRow, key: Row<"Key"> | null): Invitation["status"] {
  if (key) return key.revokedAt ? "revoked" : "accepted";
  return expiresAt > now() ? "open" : "expired";
}

const viewInvitation = (row: InvitationRow, key: Row<"Key"> | null): Invitation => ({
  id: row.id,
  ...viewGrant(key ?? row),
  status: statusOf(row, key),
  invitedBy: row.invitedBy,
  createdAt: row.createdAt,
  expiresAt: row.expiresAt,
  lastUsedAt: key?.lastUsedAt ?? null,
});

export const invitationRow = async (source: Source, id: string): Promise<InvitationRow> =>
  found(await source.get("Invitation", id), "invitation", id);

export async function invite(write: Write, invitedBy: string, wanted: NewKey): Promise<Invitation & { code: string }> {
  const grant = await grantColumns(write, wanted);
  const open = await write.find("Invitation", {
    where: { invitedBy, acceptedAt: null, expiresAt: { gt: now() } },
    select: [],
  });
  if (open.length >= MAX_OPEN)
    throw new Problem("in-use", `You have ${MAX_OPEN} open invitations, which is the limit. Withdraw some first.`);
  const id = newId();
  const code = `${id}.${newSecret()}`;
  const row = {
    id,
    ...grant,
    codeHash: fingerprint(code),
    invitedBy,
    createdAt: now(),
    expiresAt: fromNow(VALID_MS),
    acceptedAt: null,
  };
  write.put("Invitation", row);
  return { ...viewInvitation(row, null), code };
}

export async function accept(write: Write, code: string): Promise<CreatedKey> {
  const id = /^[0-9a-z]+/.exec(code)?.[0];
  const row = id ? await write.get("Invitation", id) : null;
  if (row?.codeHash !== fingerprint(code))
    throw new Problem("not-found", "This invitation was withdrawn, or its link is not whole. Ask for a new one.");
  if (row.acceptedAt)
    throw new Problem(INVITATION_USED, "This invitation has been used, and works only once. Ask for a new one.");
  if (row.expiresAt <= now()) throw new Problem("not-found", "This invitation has expired. Ask for a new one.");
  write.put("Invitation", { ...row, acceptedAt: now() });
  const { name, role, leagueId, tournamentId, court, boards } = row;
  return issueKey(write, row.id, { name, role, leagueId, tournamentId, court, boards }, row.invitedBy);
}

/** Those that the caller made, and those that their invitees made in turn. An admin has them all, and a manager those of secretaries too. */
export async function invitationsOf(source: Source, caller: Caller): Promise<InvitationRow[]> {
  if (caller.role === "admin") return source.find("Invitation", { where: {}, orderBy: { id: "asc" } });
  const all =
    caller.role === "manager" ? await source.find("Invitation", { where: { role: { in: MANAGED_ROLES } } }) : [];
  for (let inviters = [caller.id]; inviters.length > 0; ) {
    const made = await source.find("Invitation", { where: { invitedBy: { in: inviters } } });
    all.push(...made);
    inviters = made.filter(({ acceptedAt }) => acceptedAt).map(({ id }) => id);
  }
  return [...byId(all).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function listInvitations(source: Source, caller: Caller, paging: Paging): Promise<Page<Invitation>> {
  const { items, nextCursor } = pageOf(await invitationsOf(source, caller), paging);
  const keys = await getMany(
    source,
    "Key",
    items.map(({ id }) => id),
  );
  return { items: items.map((row) => viewInvitation(row, keys.get(row.id) ?? null)), nextCursor };
}

export const getInvitation = async (source: Source, id: string): Promise<Invitation> =>
  viewInvitation(await invitationRow(source, id), await source.get("Key", id));

/** Returns the other keys that were revoked with the one that it gave. */
export async function withdraw(write: Write, id: string, revocation: Revocation): Promise<Key[]> {
  const row = await invitationRow(write, id);
  if (row.acceptedAt) return revokeKey(write, id, revocation);
  write.delete("Invitation", row);
  return [];
}
