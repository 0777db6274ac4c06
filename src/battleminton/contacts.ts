import { keyNames } from "../identity/keys.ts";
import type { Caller } from "../identity/roles.ts";
import { refereesAt } from "../identity/rules/reach.ts";
import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../platform/http/paging.ts";
import { newId } from "../platform/ids.ts";
import { found, Problem } from "../platform/problem.ts";
import { type BattleRow, battleRow, stateOf, viewBattle, viewContact, withPoints } from "./battles.rows.ts";
import type { Battle, Contact, NewContact } from "./battles.schemas.ts";
import { refuseIfFinished, saveBattle } from "./battles.ts";
import { mustHaveWinner } from "./brackets.ts";
import { recordDecision } from "./decisions.ts";
import { BATTLE_FINISHED, BATTLE_FULL } from "./problems.ts";
import { isFinished, isLevel } from "./rules/battle.ts";

const MAX_CONTACTS = 1_000_000;

export async function postContacts(
  write: Write,
  caller: Caller,
  battleId: string,
  posted: NewContact[],
): Promise<{ contacts: Contact[]; battle: Battle }> {
  const before = await battleRow(write, battleId);
  refuseIfFinished(before);
  if (before.contactCount + posted.length > MAX_CONTACTS)
    throw new Problem(BATTLE_FULL, "A battle holds at most 1,000,000 contacts. Finish it and start another.");

  let battle = before;
  const contacts = posted.map(({ scorer, shuttlecockPart, bodyPart }, index) => {
    if (isFinished(stateOf(battle)))
      throw new Problem(
        BATTLE_FINISHED,
        `Contact ${index} of ${posted.length} ends the battle, so none was recorded. Send the batch without those after it.`,
      );
    const row = {
      id: newId(),
      battleId,
      number: before.contactCount + index + 1,
      scorer,
      shuttlecockPart,
      bodyPart,
      voided: false,
      createdAt: now(),
      keyId: caller.id,
    };
    write.put("Contact", row);
    const contact = viewContact(battle, row);
    battle = withPoints(battle, scorer, contact.points);
    if (isFinished(stateOf(battle))) recordDecision(write, caller, battleId, "finish", row.number);
    return contact;
  });
  return {
    contacts,
    battle: await saveBattle(write, before, {
      ...battle,
      contactCount: before.contactCount + posted.length,
      lastContact: JSON.stringify(contacts.at(-1)),
    }),
  };
}

export async function postContact(
  write: Write,
  caller: Caller,
  battleId: string,
  posted: NewContact,
): Promise<Contact & { battle: Battle }> {
  const { contacts, battle } = await postContacts(write, caller, battleId, [posted]);
  return Object.assign(contacts[0] as Contact, { battle });
}

async function contactRow(source: Source, battleId: string, id: string): Promise<Row<"Contact">> {
  const contact = await source.get("Contact", id);
  return found(contact?.battleId === battleId ? contact : null, "contact in this battle", id);
}

/** Returns a function that shows each of these contacts, and to the battle's referees who posted it. */
async function viewerFor(
  source: Source,
  caller: Caller | null,
  battle: BattleRow,
  rows: Row<"Contact">[],
): Promise<(row: Row<"Contact">) => Contact> {
  if (!refereesAt(caller, battle)) return (row) => viewContact(battle, row);
  const nameOf = await keyNames(
    source,
    rows.flatMap(({ keyId }) => keyId ?? []),
  );
  return (row) => ({ ...viewContact(battle, row), ...(row.keyId && { keyId: row.keyId, keyName: nameOf(row.keyId) }) });
}

export async function getContact(
  source: Source,
  caller: Caller | null,
  battleId: string,
  id: string,
): Promise<Contact> {
  const [battle, row] = [await battleRow(source, battleId), await contactRow(source, battleId, id)];
  return (await viewerFor(source, caller, battle, [row]))(row);
}

export async function listContacts(
  source: Source,
  caller: Caller | null,
  battleId: string,
  paging: Paging,
): Promise<Page<Contact>> {
  const battle = await battleRow(source, battleId);
  const [after] = readCursor(paging, "count") ?? [0];
  const rows = await source.find("Contact", {
    where: { battleId, number: { gt: after } },
    orderBy: { number: "asc" },
    take: rowsToFetch(paging),
  });
  return toPage(rows, paging, (row) => [row.number], await viewerFor(source, caller, battle, rows));
}

/** As the battle's row stores it: the latest contact that is not voided. */
export async function lastContactOf(source: Source, battle: BattleRow): Promise<string | null> {
  const [last] = await source.find("Contact", {
    where: { battleId: battle.id, voided: false },
    orderBy: { number: "desc" },
    take: 1,
  });
  return last ? JSON.stringify(viewContact(battle, last)) : null;
}

export async function voidContact(write: Write, caller: Caller, battleId: string, id: string): Promise<Battle> {
  const before = await battleRow(write, battleId);
  const row = await contactRow(write, battleId, id);
  if (row.voided) return viewBattle(before);
  write.put("Contact", { ...row, voided: true });
  recordDecision(write, caller, battleId, "void", row.number);

  const { scorer, points } = viewContact(before, row);
  const battle = withPoints(before, scorer, -points);
  const needsDecider = isLevel(stateOf(battle).scores) && (await mustHaveWinner(write, battle));
  return saveBattle(write, before, {
    ...battle,
    called: battle.called && !needsDecider,
    lastContact: await lastContactOf(write, battle),
  });
}
