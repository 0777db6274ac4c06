import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import {
  Battle,
  BattleChanges,
  BattleFilter,
  BattleOwner,
  Contact,
  Decision,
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
  getBattleOwner,
  listBattles,
  reopenBattle,
  startBattle,
} from "./battles.ts";
import { getContact, listContacts, postContact, postContacts, voidContact } from "./contacts.ts";
import { listDecisions } from "./decisions.ts";
import { correctsBattle, ownsBattle, refereesBattle, startsBattles } from "./guards.ts";
import { BATTLE_FINISHED, BATTLE_FULL, BATTLE_LEVEL, BRACKET_MOVED_ON } from "./problems.ts";
import { CONTACT_RECEIPT } from "./receipts.ts";
import { battleScope, battleScopes, PLAYERS } from "./scopes.ts";

const REFEREEING = { access: "referee", guard: refereesBattle, scopes: battleScopes } as const;

export function battleRoutes(api: Api): void {
  api.write(
    "POST /battles",
    {
      id: "startBattle",
      summary: "Start a battle",
      access: "referee",
      guard: startsBattles,
      scopes: [PLAYERS],
      body: NewBattle,
      status: 201,
      answer: Battle,
    },
    (write, { caller, body }) => startBattle(write, caller, body),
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

  api.resource(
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
      summary: "Correct who played, or put a battle on a court",
      ...REFEREEING,
      guard: correctsBattle,
      scopes: async (target, source) => [PLAYERS, ...(await battleScopes(target, source))],
      body: BattleChanges,
      answer: Battle,
      problems: ["in-use"],
    },
    (write, { caller, params, body }) => correctBattle(write, caller, params.id, body),
  );

  api.write(
    "DELETE /battles/:id",
    {
      id: "deleteBattle",
      summary: "Delete a battle and its contacts",
      ...REFEREEING,
      guard: ownsBattle,
      heavy: true,
      problems: ["in-use"],
    },
    (write, { params }) => deleteBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/finish",
    { id: "finishBattle", summary: "Finish a battle", ...REFEREEING, answer: Battle, problems: [BATTLE_LEVEL] },
    (write, { caller, params }) => finishBattle(write, caller, params.id),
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
    (write, { caller, params, body }) => forfeitBattle(write, caller, params.id, body.by),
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
    (write, { caller, params }) => reopenBattle(write, caller, params.id),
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
    (write, { caller, params, body }) => postContact(write, caller, params.id, body),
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
    (write, { caller, params, body }) => postContacts(write, caller, params.id, body.contacts),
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
    (source, { caller, params, query }) => listContacts(source, caller, params.id, query),
  );

  api.read(
    "GET /battles/:id/contacts/:contactId",
    { id: "getContact", summary: "Get a contact", access: "public", answer: Contact },
    (source, { caller, params }) => getContact(source, caller, params.id, params.contactId),
  );

  api.write(
    "POST /battles/:id/contacts/:contactId/void",
    { id: "voidContact", summary: "Void a contact", ...REFEREEING, answer: Battle, problems: [BRACKET_MOVED_ON] },
    (write, { caller, params }) => voidContact(write, caller, params.id, params.contactId),
  );

  api.read(
    "GET /battles/:id/decisions",
    {
      id: "listDecisions",
      summary: "List who voided, ended, reopened, moved or corrected what, oldest first",
      access: "referee",
      guard: refereesBattle,
      query: PAGING,
      answer: listOf(Decision),
    },
    (source, { params, query }) => listDecisions(source, params.id, query),
  );

  api.read(
    "GET /battles/:id/owner",
    {
      id: "getBattleOwner",
      summary: "Whose battle this is, and so who may delete it",
      access: "referee",
      guard: refereesBattle,
      answer: BattleOwner,
    },
    (source, { params }) => getBattleOwner(source, params.id),
  );
}
