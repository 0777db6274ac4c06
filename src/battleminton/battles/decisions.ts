// Who decided what in a battle, besides posting its contacts.
import { keyNames } from "../../identity/keys.ts";
import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Snapshot, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { battleRow } from "./battles.rows.ts";
import type { Decision } from "./battles.schemas.ts";

export function recordDecision(
  write: Write,
  caller: Caller,
  battleId: string,
  kind: Decision["kind"],
  contactNumber: number | null = null,
): void {
  write.put("Decision", { id: newId(), battleId, kind, contactNumber, keyId: caller.id, createdAt: now() });
}

export async function listDecisions(source: Snapshot, battleId: string, paging: Paging): Promise<Page<Decision>> {
  await battleRow(source, battleId);
  const { items, nextCursor } = await pageById(
    paging,
    (page) => source.prisma.decision.findMany({ ...page, where: { ...page.where, battleId } }),
    (row) => row,
  );
  const nameOf = await keyNames(
    source,
    items.map(({ keyId }) => keyId),
  );
  return {
    items: items.map((row) => ({ ...row, kind: row.kind as Decision["kind"], keyName: nameOf(row.keyId) })),
    nextCursor,
  };
}
