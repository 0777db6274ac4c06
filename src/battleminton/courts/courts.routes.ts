import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { Name } from "../../platform/http/schemas.ts";
import { NewContact, NewContacts, PostedContact, PostedContacts } from "../battles/battles.schemas.ts";
import { CONTACT_PROBLEMS, HOLDING } from "../battles/contacts.routes.ts";
import { postContact, postContacts } from "../battles/posting.ts";
import { contactReceipt } from "../battles/receipts.ts";
import { postsToCourt } from "../guards.ts";
import { BATTLE_UNCLEAR, COURT_EMPTY } from "../problems.ts";
import { courtScope, ownTournament } from "../scopes.ts";
import { Court } from "./courts.schemas.ts";
import { getCourt, listCourts } from "./courts.ts";
import { routeFromCourt } from "./sensors.ts";

const params = { court: Name };

const SENSING = {
  access: "sensor",
  guard: postsToCourt,
  scopes: ownTournament,
  params,
  status: 201,
  problems: [...CONTACT_PROBLEMS, COURT_EMPTY, BATTLE_UNCLEAR] as typeof CONTACT_PROBLEMS,
} as const;

export function courtRoutes(api: Api): void {
  api.read(
    "GET /tournaments/:id/courts",
    {
      id: "listCourts",
      summary: "List the courts, with what is on each",
      access: "public",
      dependsOn: ownTournament,
      query: PAGING,
      answer: listOf(Court),
    },
    async (source, { params, query }) => pageOf(await listCourts(source, params.id), query),
  );

  api.read(
    "GET /tournaments/:id/courts/:court",
    {
      id: "getCourt",
      summary: "Get a court's battle, and the one before",
      access: "public",
      dependsOn: ownTournament,
      params,
      answer: Court,
    },
    (source, { params }) => getCourt(source, params),
  );

  api.stream(
    "GET /tournaments/:id/courts/:court/stream",
    { id: "watchCourt", summary: "Watch a court, from one battle to the next", params, event: Court },
    ({ params }) => ({ scope: courtScope(params.id, params.court), state: (source) => getCourt(source, params) }),
  );

  api.write(
    "POST /tournaments/:id/courts/:court/contacts",
    {
      id: "postCourtContact",
      summary: "Record a contact in the battle that is on a court",
      ...SENSING,
      description: `${HOLDING} With \`occurredAt\`, it can go to any of the court's last five battles. Without, it is held for 30 seconds after a battle ends, unless the next has begun.`,
      receipt: contactReceipt("court"),
      body: NewContact,
      answer: PostedContact,
    },
    async (write, input) => postContact(write, input, await routeFromCourt(write, input, [input.body])),
  );

  api.write(
    "POST /tournaments/:id/courts/:court/contacts/batch",
    {
      id: "postCourtContacts",
      summary: "Record several contacts in the battle that is on a court",
      ...SENSING,
      body: NewContacts,
      answer: PostedContacts,
    },
    async (write, input) =>
      postContacts(write, input, await routeFromCourt(write, input, input.body.contacts), input.body),
  );
}
