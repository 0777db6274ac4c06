import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import {
  Battle,
  BattleChanges,
  BattleFilter,
  Contact,
  Forfeit,
  NewBattle,
  NewContact,
  NewContacts,
  PostedContact,
  PostedContacts,
} from "./battles.schemas.ts";
import {
  correctBattle,
  deleteBattle,
  finishBattle,
  forfeitBattle,
  getBattle,
  listBattles,
  reopenBattle,
  startBattle,
} from "./battles.ts";
import { getContact, listContacts, postContact, postContacts, voidContact } from "./contacts.ts";
import { BATTLE_FINISHED, BATTLE_FULL, BATTLE_LEVEL, BRACKET_MOVED_ON } from "./problems.ts";
import { CONTACT_RECEIPT } from "./receipts.ts";
import { battleScope, battleScopes, PLAYERS } from "./scopes.ts";

/** Any referee may change any battle. */
const REFEREEING = { access: "referee", guard: null, scopes: battleScopes } as const;

export function battleRoutes(api: Api): void {
  api.write(
    "POST /battles",
    {
      id: "startBattle",
      summary: "Start a battle",
      access: "referee",
      scopes: [PLAYERS],
      body: NewBattle,
      status: 201,
      answer: Battle,
    },
    (write, { body }) => startBattle(write, body),
  );

  api.read(
    "GET /battles",
    {
      id: "listBattles",
      summary: "List battles",
      access: "public",
      query: BattleFilter.properties,
      answer: listOf(Battle),
    },
    (source, { query }) => listBattles(source, query),
  );

  api.read(
    "GET /battles/:id",
    {
      id: "getBattle",
      summary: "Get a battle",
      access: "public",
      dependsOn: ({ params }) => [battleScope(params.id)],
      answer: Battle,
    },
    (source, { params }) => getBattle(source, params.id),
  );

  api.stream(
    "GET /battles/:id/stream",
    { id: "watchBattle", summary: "Watch a battle", event: Battle },
    ({ params }) => ({
      scope: battleScope(params.id),
      state: (source) => getBattle(source, params.id),
    }),
  );

  api.write(
    "PATCH /battles/:id",
    {
      id: "correctBattle",
      summary: "Correct who played",
      ...REFEREEING,
      scopes: async (target, source) => [PLAYERS, ...(await battleScopes(target, source))],
      body: BattleChanges,
      answer: Battle,
      problems: ["in-use"],
    },
    (write, { params, body }) => correctBattle(write, params.id, body),
  );

  api.write(
    "DELETE /battles/:id",
    {
      id: "deleteBattle",
      summary: "Delete a battle and its contacts",
      ...REFEREEING,
      heavy: true,
      problems: ["in-use"],
    },
    (write, { params }) => deleteBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/finish",
    { id: "finishBattle", summary: "Finish a battle", ...REFEREEING, answer: Battle, problems: [BATTLE_LEVEL] },
    (write, { params }) => finishBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/forfeit",
    {
      id: "forfeitBattle",
      summary: "Record that a player gave up",
      ...REFEREEING,
      body: Forfeit,
      answer: Battle,
      problems: [BATTLE_FINISHED],
    },
    (write, { params, body }) => forfeitBattle(write, params.id, body.by),
  );

  api.write(
    "POST /battles/:id/reopen",
    {
      id: "reopenBattle",
      summary: "Take back a finish or a forfeit",
      ...REFEREEING,
      answer: Battle,
      problems: [BATTLE_FINISHED, BRACKET_MOVED_ON],
    },
    (write, { params }) => reopenBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/contacts",
    {
      id: "postContact",
      summary: "Record a contact",
      ...REFEREEING,
      receipt: CONTACT_RECEIPT,
      body: NewContact,
      status: 201,
      answer: PostedContact,
      problems: [BATTLE_FINISHED, BATTLE_FULL],
    },
    (write, { params, body }) => postContact(write, params.id, body),
  );

  api.write(
    "POST /battles/:id/contacts/batch",
    {
      id: "postContacts",
      summary: "Record several contacts, all or none",
      ...REFEREEING,
      body: NewContacts,
      status: 201,
      answer: PostedContacts,
      problems: [BATTLE_FINISHED, BATTLE_FULL],
    },
    (write, { params, body }) => postContacts(write, params.id, body.contacts),
  );

  api.read(
    "GET /battles/:id/contacts",
    {
      id: "listContacts",
      summary: "List a battle's contacts, oldest first",
      access: "public",
      query: PAGING,
      answer: listOf(Contact),
    },
    (source, { params, query }) => listContacts(source, params.id, query),
  );

  api.read(
    "GET /battles/:id/contacts/:contactId",
    { id: "getContact", summary: "Get a contact", access: "public", answer: Contact },
    (source, { params }) => getContact(source, params.id, params.contactId),
  );

  api.write(
    "POST /battles/:id/contacts/:contactId/void",
    { id: "voidContact", summary: "Void a contact", ...REFEREEING, answer: Battle, problems: [BRACKET_MOVED_ON] },
    (write, { params }) => voidContact(write, params.id, params.contactId),
  );
}
