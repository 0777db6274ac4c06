// Contacts as they come in, from a pad or from sensors.
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { BATTLE_FINISHED, BATTLE_FULL } from "../problems.ts";
import { isFinished } from "../rules/battle.ts";
import { afterAction, isRefusal } from "../rules/refereeing.ts";
import { type BattleRow, stateOf, viewBattle, viewContact, withState } from "./battles.rows.ts";
import type { Contact, NewContact, NewContacts, PostedContact, PostedContacts } from "./battles.schemas.ts";
import { type Referee, saveBattle } from "./battles.ts";
import { recordDecision } from "./decisions.ts";
import { instantOf, momentOf, problemFor } from "./refereeing.ts";

type ContactRow = Row<"Contact">;

const MAX_CONTACTS = 1_000_000;
/** A hit id is looked for among this many of the latest contacts, which needs no index of its own. */
const HITS_REMEMBERED = 2000;

export const contactRowOf = (
  { scorer, shuttlecockPart, bodyPart, occurredAt, source, hitId }: NewContact,
  record: Pick<ContactRow, "id" | "battleId" | "number" | "keyId" | "createdAt">,
): ContactRow => ({
  ...record,
  scorer,
  shuttlecockPart,
  bodyPart,
  voided: false,
  occurredAt: instantOf(occurredAt) ?? null,
  source: source ?? null,
  hitId: hitId ?? null,
});

/** The battle's contacts that have the hit id of one of these. */
export async function earlierReports(source: Source, battle: BattleRow, posted: NewContact[]): Promise<ContactRow[]> {
  const hitIds = posted.flatMap(({ hitId }) => hitId ?? []);
  if (hitIds.length === 0) return [];
  const number = { gt: battle.contactCount - HITS_REMEMBERED };
  return source.find("Contact", { where: { battleId: battle.id, number, hitId: { in: hitIds } } });
}

/** For each contact of a batch, why it belongs to another battle, if it does. */
export type Elsewhere = ("duplicate" | "otherBattle" | null)[];

export async function postContacts(
  write: Write,
  referee: Referee,
  before: BattleRow,
  { contacts: posted, upToFinish }: NewContacts,
  elsewhere: Elsewhere = [],
): Promise<PostedContacts> {
  const hitIds = new Set((await earlierReports(write, before, posted)).map(({ hitId }) => hitId));
  const contacts: Contact[] = [];
  const leftOut: PostedContacts["leftOut"] = [];
  let state = stateOf(before);
  let endedWith = 0;

  for (const [index, each] of posted.entries()) {
    const reason = elsewhere[index] ?? (each.hitId && hitIds.has(each.hitId) ? "duplicate" : null);
    if (reason === "otherBattle" && !upToFinish) throw twoBattles();
    if (reason) {
      leftOut.push({ index, reason });
      continue;
    }
    const number = before.contactCount + contacts.length + 1;
    const row = contactRowOf(each, {
      id: newId(),
      battleId: before.id,
      number,
      keyId: referee.caller.id,
      createdAt: now(),
    });
    const contact = viewContact(before, row);
    const after = afterAction(
      state,
      { kind: "contact", scorer: each.scorer, points: contact.points },
      momentOf(before, row.occurredAt),
    );
    if (isRefusal(after)) {
      if (!upToFinish) throw endedWith ? pastTheFinish(endedWith, posted.length) : problemFor(after);
      leftOut.push({ index, reason: after === "timeUp" ? after : "finished" });
      continue;
    }
    if (number > MAX_CONTACTS)
      throw new Problem(BATTLE_FULL, "A battle holds at most 1,000,000 contacts. Finish it and start another.");
    write.put("Contact", row);
    hitIds.add(row.hitId);
    contacts.push(contact);
    state = after;
    if (!isFinished(state)) continue;
    endedWith = index + 1;
    recordDecision(write, referee.caller, before.id, "finish", number);
  }

  const last = contacts.at(-1);
  if (!last) return { contacts, battle: viewBattle(before), leftOut };
  const after = { ...withState(before, state), contactCount: last.number, lastContact: JSON.stringify(last) };
  return { contacts, battle: await saveBattle(write, referee, before, after), leftOut };
}

const twoBattles = (): Problem =>
  new Problem(
    BATTLE_FINISHED,
    "These contacts happened in different battles, so none was recorded. Send the batch with upToFinish.",
  );

const pastTheFinish = (endedWith: number, count: number): Problem =>
  new Problem(
    BATTLE_FINISHED,
    `Contact ${endedWith} of ${count} ends the battle, so none was recorded. Send the batch with upToFinish to keep those up to it.`,
  );

export async function postContact(
  write: Write,
  referee: Referee,
  before: BattleRow,
  posted: NewContact,
): Promise<PostedContact> {
  const { contacts, battle } = await postContacts(write, referee, before, { contacts: [posted] });
  if (contacts[0]) return Object.assign(contacts[0], { battle });
  const [first] = await earlierReports(write, before, [posted]);
  return { ...viewContact(before, first as ContactRow), battle, duplicate: true };
}
