import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import { STREAM, type Streams } from "../platform/http/streams.ts";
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
  battleToWatch,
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

export function battleRoutes(api: Api, streams: Streams): void {
  api.write(
    "POST /battles",
    { id: "startBattle", summary: "Start a battle", access: "referee", body: NewBattle, status: 201, answer: Battle },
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
    { id: "getBattle", summary: "Get a battle", access: "public", answer: Battle },
    (source, { params }) => getBattle(source, params.id),
  );

  api.custom("GET /battles/:id/stream", { id: "watchBattle", summary: "Watch a battle", ...STREAM }, (input) =>
    streams.open(input, battleToWatch(input.params.id)),
  );

  api.write(
    "PATCH /battles/:id",
    {
      id: "correctBattle",
      summary: "Correct who played",
      access: "referee",
      body: BattleChanges,
      answer: Battle,
      problems: ["in-use"],
    },
    (write, { params, body }) => correctBattle(write, params.id, body),
  );

  api.write(
    "DELETE /battles/:id",
    { id: "deleteBattle", summary: "Delete a battle and its contacts", access: "referee", problems: ["in-use"] },
    (write, { params }) => deleteBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/finish",
    { id: "finishBattle", summary: "Finish a battle", access: "referee", answer: Battle, problems: ["battle-level"] },
    (write, { params }) => finishBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/forfeit",
    {
      id: "forfeitBattle",
      summary: "Record that a player gave up",
      access: "referee",
      body: Forfeit,
      answer: Battle,
      problems: ["battle-finished"],
    },
    (write, { params, body }) => forfeitBattle(write, params.id, body.by),
  );

  api.write(
    "POST /battles/:id/reopen",
    {
      id: "reopenBattle",
      summary: "Take back a finish or a forfeit",
      access: "referee",
      answer: Battle,
      problems: ["battle-finished", "bracket-moved-on"],
    },
    (write, { params }) => reopenBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/contacts",
    {
      id: "postContact",
      summary: "Record a contact",
      access: "referee",
      body: NewContact,
      status: 201,
      answer: PostedContact,
      problems: ["battle-finished", "battle-full"],
    },
    (write, { params, body }) => postContact(write, params.id, body),
  );

  api.write(
    "POST /battles/:id/contacts/batch",
    {
      id: "postContacts",
      summary: "Record several contacts, all or none",
      access: "referee",
      body: NewContacts,
      status: 201,
      answer: PostedContacts,
      problems: ["battle-finished", "battle-full"],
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
    { id: "voidContact", summary: "Void a contact", access: "referee", answer: Battle, problems: ["bracket-moved-on"] },
    (write, { params }) => voidContact(write, params.id, params.contactId),
  );
}
