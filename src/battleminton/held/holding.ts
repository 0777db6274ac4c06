// Keeps the contacts that can't be counted, so that none is lost.

import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import type { BattleRow } from "../battles/battles.rows.ts";
import { sideOf } from "../battles/battles.rows.ts";
import type { Contact, NewContact } from "../battles/battles.schemas.ts";
import { reportOf, type Uncounted } from "../battles/counting.ts";
import { isSameHit } from "../rules/hits.ts";
import type { HoldReason } from "../rules/hold-reasons.ts";
import { idOfFirstSet } from "../rules/tournament/sets.ts";
import { noteChange } from "../tournaments/sync-battles.ts";
import { tournamentRow } from "../tournaments/tournaments.rows.ts";

export type HeldRow = Row<"HeldContact">;

/** The most held contacts of one tournament, or of one battle outside a tournament. */
const MAX_OPEN = 1000;

/** Where a hit was made, as far as that is known. */
export interface Whereabouts extends Pick<HeldRow, "tournamentId" | "battleId" | "court" | "westName" | "eastName"> {
  /** Undefined if the battle no longer exists. */
  battle?: BattleRow;
}

export function whereaboutsIn(battle: BattleRow): Whereabouts {
  const { id, tournamentId, court, westName, eastName } = battle;
  return { battleId: id, tournamentId, court, westName, eastName, battle };
}

/** Also works for a battle that a new draw has removed, and for a set that so far exists only on a pad. */
export async function whereaboutsOf(source: Source, battleId: string): Promise<Whereabouts | undefined> {
  const battle = await source.get("Battle", battleId);
  if (battle) return whereaboutsIn(battle);
  const [call] = await source.find("PastCall", { where: { battleId }, orderBy: { id: "desc" }, take: 1 });
  const known =
    call ?? (idOfFirstSet(battleId) === battleId ? undefined : await whereaboutsOf(source, idOfFirstSet(battleId)));
  if (!known?.tournamentId) return undefined;
  const { tournamentId, court, westName, eastName } = known;
  return { battleId, tournamentId, court, westName, eastName };
}

function heldRowFor(caller: Caller, hit: NewContact, { battle, ...where }: Whereabouts, reason: HoldReason): HeldRow {
  const scorer = (battle && sideOf(battle, hit)) ?? hit.scorer;
  return {
    id: newId(),
    ...where,
    ...reportOf(hit, scorer, caller.id),
    scorer: scorer ?? null,
    keyId: caller.id,
    player: hit.player ?? null,
    reason,
    status: "open",
    createdAt: now(),
  };
}

/**
 * Holds contacts that a late hit has pushed past the finish. They may belong to the next set, or count again after a
 * correction.
 */
export const holdOvertaken = (write: Write, caller: Caller, battle: BattleRow, contacts: Contact[]): Promise<void> =>
  storeHeld(
    write,
    contacts.map((contact) =>
      heldRowFor(
        caller,
        { ...contact, occurredAt: contact.occurredAt ?? contact.createdAt },
        whereaboutsIn(battle),
        "finished",
      ),
    ),
  );

const listOf = ({ tournamentId, battleId }: Whereabouts) => (tournamentId ? { tournamentId } : { battleId });

/** Returns a function that finds the held contact, accepted or not, for the same hit as one of these. */
export async function heldFinder(source: Source, caller: Caller, where: Whereabouts, hits: NewContact[]) {
  const hitIds = hits.flatMap(({ hitId }) => hitId ?? []);
  const rows =
    hitIds.length > 0 ? await source.find("HeldContact", { where: { ...listOf(where), hitId: { in: hitIds } } }) : [];
  return (hit: NewContact, { battleId, court }: Whereabouts, added: HeldRow[] = []): HeldRow | undefined => {
    const report = reportOf(hit, hit.player ?? hit.scorer, caller.id);
    // Two courts' sensors may well use the same ids.
    const isThere = (row: HeldRow): boolean =>
      battleId && row.battleId ? row.battleId === battleId : row.court === court;
    return [...rows, ...added].find(
      (row) => isThere(row) && isSameHit({ ...row, scorer: row.player ?? row.scorer }, report),
    );
  };
}

/** The contacts must all belong to one tournament, or to one battle. */
export async function holdContacts(
  write: Write,
  caller: Caller,
  uncounted: (Uncounted & { hit: NewContact; where: Whereabouts })[],
): Promise<void> {
  const [first] = uncounted;
  if (!first) return;
  const heldAlready = await heldFinder(
    write,
    caller,
    first.where,
    uncounted.map(({ hit }) => hit),
  );
  const added: HeldRow[] = [];
  for (const { hit, where, reason } of uncounted)
    if (!heldAlready(hit, where, added)) added.push(heldRowFor(caller, hit, where, reason));
  if (added.length === 0) return;
  const open = await write.find("HeldContact", { where: { ...listOf(first.where), status: "open" }, select: ["id"] });
  if (open.length + added.length > MAX_OPEN)
    throw first.problem.reworded(
      `${first.problem.message} Nothing was recorded, since at most 1,000 contacts can wait for a referee.`,
    );
  await storeHeld(write, added);
}

/** Gives the tournament a new version, so that its pages update. */
export async function storeHeld(write: Write, rows: HeldRow[]): Promise<void> {
  for (const row of rows) write.put("HeldContact", row);
  if (rows[0]?.tournamentId) noteChange(write, await tournamentRow(write, rows[0].tournamentId));
}
