import Type from "typebox";
import type { Config } from "../platform/config.ts";
import type { Api } from "../platform/http/api.ts";
import type { Guard } from "../platform/http/operation.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import { Problem } from "../platform/problem.ts";
import { Caller, CreatedKey, Key, KeyChanges, NewKey, RevokedKeys } from "./keys.schemas.ts";
import { createKey, getKey, KEYS, listKeys, renameKey } from "./keys.ts";
import { LAST_ADMIN_KEY } from "./problems.ts";
import { type Revocation, revokeKey } from "./revoking.ts";
import { isGamerToken } from "./roles.ts";
import type { Holder } from "./rules/ownership.ts";
import { managesRole } from "./rules/reach.ts";

/** What the two routes that revoke a key share. */
export const REVOKING = {
  description:
    "The keys of the same role that it gave are revoked with it, except your own. The answer lists them, and is 204 where there are none.",
  scopes: [KEYS],
  query: { keepGiven: Type.Optional(Type.Boolean({ description: "Keeps the keys that it gave, for a rotation." })) },
  answer: RevokedKeys,
  answerOptional: true as const,
  problems: [LAST_ADMIN_KEY],
};

export const revocationOf = (config: Config, caller: { id: string }, keepGiven?: boolean): Revocation => ({
  revokerId: caller.id,
  keepGiven,
  mayBeLast: Boolean(config.TALLYHOUSE_ADMIN_KEY),
});

export const listIfAny = (alsoRevoked: Key[]) => (alsoRevoked.length > 0 ? { alsoRevoked } : undefined);

function refuseUnlessManaged(caller: Holder, role: string): void {
  if (!managesRole(caller, role))
    throw new Problem(
      "forbidden",
      "A manager looks after the keys of secretaries and lanes. For any other, ask an admin.",
    );
}

const managesKey: Guard = async (source, { caller, params }) =>
  refuseUnlessManaged(caller, (await getKey(source, params.id)).role);

const MANAGED = { access: "manager", guard: managesKey } as const;

export function keyRoutes(api: Api, config: Config): void {
  api.write(
    "POST /keys",
    {
      id: "createKey",
      summary: "Create a key",
      description:
        "A manager makes, lists, renames and revokes the keys of secretaries and lanes. A key for a court that names no tournament loses another referee's tournament a day after its end.",
      access: "manager",
      guard: async (_source, { caller, body }) => refuseUnlessManaged(caller, (body as NewKey).role),
      body: NewKey,
      status: 201,
      answer: CreatedKey,
      scopes: [KEYS],
    },
    (write, { caller, body }) => createKey(write, caller.id, body),
  );

  api.read(
    "GET /keys",
    { id: "listKeys", summary: "List keys", access: "manager", query: PAGING, answer: listOf(Key) },
    (source, { caller, query }) => listKeys(source, caller, query),
  );

  api.resource(
    "GET /keys/:id",
    {
      id: "getKey",
      summary: "Get a key",
      ...MANAGED,
      answer: Key,
      tagOf: async (source, { params }) => ({ ...(await getKey(source, params.id)), lastUsedAt: null }),
    },
    (source, { params }) => getKey(source, params.id),
  );

  api.write(
    "PATCH /keys/:id",
    { id: "renameKey", summary: "Rename a key", ...MANAGED, body: KeyChanges, answer: Key, scopes: [KEYS] },
    (write, { params, body }) => renameKey(write, params.id, body),
  );

  api.write(
    "DELETE /keys/:id",
    { id: "revokeKey", summary: "Revoke a key", ...MANAGED, ...REVOKING },
    async (write, { caller, params, query }) =>
      listIfAny(await revokeKey(write, params.id, revocationOf(config, caller, query.keepGiven))),
  );

  api.read(
    "GET /me",
    {
      id: "getCaller",
      summary: "Whose key this is",
      access: "public",
      answer: Caller,
      problems: ["key-required", "forbidden"],
    },
    (_source, { caller, bearer }) => {
      if (isGamerToken(bearer))
        throw new Problem("forbidden", "That is a gamer's token, and not a key. GET /v1/gamers/me says whose it is.");
      if (!caller) throw new Problem("key-required", "Send a key as Authorization: Bearer <key>.");
      return caller;
    },
  );
}
