import type { Api } from "../../platform/http/api.ts";
import { listOf } from "../../platform/http/paging.ts";
import { postsToBattle } from "../guards.ts";
import { BATTLE_FINISHED, BATTLE_FULL, BRACKET_MOVED_ON, TIME_UP } from "../problems.ts";
import { REFEREEING } from "./battles.routes.ts";
import {
  Battle,
  Contact,
  ContactOrder,
  NewContact,
  NewContacts,
  PostedContact,
  PostedContacts,
} from "./battles.schemas.ts";
import { correctContact, getContact, listContacts } from "./contacts.ts";
import { postContact, postContacts, routeToBattle } from "./posting.ts";
import { contactReceipt } from "./receipts.ts";

export const CONTACT_PROBLEMS = [BATTLE_FINISHED, BATTLE_FULL, TIME_UP, BRACKET_MOVED_ON];

export const HOLDING = "One that can't be counted gets 409, and is held for a referee to accept or dismiss.";

const POSTING = { ...REFEREEING, access: "sensor", guard: postsToBattle } as const;

export function contactRoutes(api: Api): void {
  api.write(
    "POST /battles/:id/contacts",
    {
      id: "postContact",
      summary: "Record a contact",
      description: `${HOLDING} Two reports are one hit if they have the same \`hitId\`, scorer, parts and time. If their keys or \`source\` differ, the times may be a second apart. The later one gets the first contact, with \`duplicate: true\`. A \`hitId\` is looked for among the battle's last 2,000 contacts. If a late contact ends the battle sooner, the contacts after it are voided and held. A battle that waits for a court still takes contacts, since its referee may have been offline.`,
      ...POSTING,
      receipt: contactReceipt("battle"),
      body: NewContact,
      status: 201,
      answer: PostedContact,
      problems: CONTACT_PROBLEMS,
    },
    async (write, input) => postContact(write, input, await routeToBattle(write, input.params.id, [input.body])),
  );

  api.write(
    "POST /battles/:id/contacts/batch",
    {
      id: "postContacts",
      summary: "Record several contacts",
      description:
        "`leftOut` lists the duplicates and those that are held. With `upToFinish: false`, all are counted or none.",
      ...POSTING,
      body: NewContacts,
      status: 201,
      answer: PostedContacts,
      problems: CONTACT_PROBLEMS,
    },
    async (write, input) =>
      postContacts(write, input, await routeToBattle(write, input.params.id, input.body.contacts), input.body),
  );

  api.read(
    "GET /battles/:id/contacts",
    {
      id: "listContacts",
      summary: "List a battle's contacts, by default oldest first",
      access: "public",
      query: ContactOrder.properties,
      answer: listOf(Contact),
    },
    (source, { caller, params, query }) => listContacts(source, caller, params.id, query),
  );

  api.read(
    "GET /battles/:id/contacts/:contactId",
    { id: "getContact", summary: "Get a contact", access: "public", answer: Contact },
    (source, { caller, params }) => getContact(source, caller, params.id, params.contactId),
  );

  api.write(
    "POST /battles/:id/contacts/:contactId/void",
    {
      id: "voidContact",
      summary: "Void a contact",
      description:
        "A battle that the referee finished stays finished, perhaps with another winner. If it is now tied and needs a winner, it is reopened.",
      ...REFEREEING,
      answer: Battle,
      problems: [BRACKET_MOVED_ON],
    },
    (write, input) => correctContact(write, input, input.params, "void"),
  );

  api.write(
    "POST /battles/:id/contacts/:contactId/restore",
    {
      id: "restoreContact",
      summary: "Restore a voided contact",
      ...REFEREEING,
      answer: Battle,
      problems: [BRACKET_MOVED_ON],
    },
    (write, input) => correctContact(write, input, input.params, "restore"),
  );
}
