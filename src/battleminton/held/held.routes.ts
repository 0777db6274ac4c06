import type { Scope } from "../../platform/database/scopes.ts";
import type { Queries } from "../../platform/database/source.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Guard } from "../../platform/http/operation.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { battleRow } from "../battles/battles.rows.ts";
import { CONTACT_PROBLEMS } from "../battles/contacts.routes.ts";
import { refuseUnlessReached } from "../guards.ts";
import { BATTLE_UNCLEAR } from "../problems.ts";
import { scopeOfHeld } from "../scopes.ts";
import { tournamentRow } from "../tournaments/tournaments.rows.ts";
import { Acceptance, HeldContact } from "./held.schemas.ts";
import { acceptHeld, battleFor, dismissHeld, heldRow, listHeld } from "./held.ts";

const refereesHeld: Guard = async (source, { caller, params }) =>
  refuseUnlessReached(source, caller, await heldRow(source, params.id));

const acceptsHeld: Guard = async (source, target) => {
  await refereesHeld(source, target);
  const held = await heldRow(source, target.params.id);
  if (held.status !== "accepted")
    await refuseUnlessReached(source, target.caller, await battleFor(source, held, target.body as Acceptance));
};

async function scopes({ params }: { params: { id: string } }, source: Queries): Promise<Scope[]> {
  const held = await source.get("HeldContact", params.id);
  return held ? [scopeOfHeld(held)] : [];
}

const LISTING = { access: "public", query: PAGING, answer: listOf(HeldContact) } as const;

export function heldRoutes(api: Api): void {
  api.read(
    "GET /tournaments/:id/held-contacts",
    { id: "listTournamentHeldContacts", summary: "List a tournament's contacts that wait for a referee", ...LISTING },
    async (source, { params, query }) =>
      pageOf(await listHeld(source, { tournamentId: (await tournamentRow(source, params.id)).id }), query),
  );

  api.read(
    "GET /battles/:id/held-contacts",
    { id: "listHeldContacts", summary: "List a battle's contacts that wait for a referee", ...LISTING },
    async (source, { params, query }) =>
      pageOf(await listHeld(source, { battleId: (await battleRow(source, params.id)).id }), query),
  );

  api.write(
    "POST /held-contacts/:id/accept",
    {
      id: "acceptHeldContact",
      summary: "Count a held contact",
      description: "A later battle that rests on another result is drawn again, unless it has begun.",
      access: "referee",
      guard: acceptsHeld,
      scopes,
      body: Acceptance,
      bodyOptional: true,
      answer: HeldContact,
      problems: [...CONTACT_PROBLEMS, BATTLE_UNCLEAR],
    },
    (write, input) => acceptHeld(write, input, input.params.id, input.body),
  );

  api.write(
    "POST /held-contacts/:id/dismiss",
    {
      id: "dismissHeldContact",
      summary: "Dismiss a held contact",
      access: "referee",
      guard: refereesHeld,
      scopes,
      answer: HeldContact,
    },
    (write, { params }) => dismissHeld(write, params.id),
  );
}
