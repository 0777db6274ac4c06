import type { Config } from "../platform/config.ts";
import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING } from "../platform/http/paging.ts";
import { Problem } from "../platform/problem.ts";
import { Caller, CreatedKey, Key, KeyChanges, NewKey } from "./keys.schemas.ts";
import { createKey, getKey, KEYS, listKeys, renameKey, revokeKey } from "./keys.ts";
import { LAST_ADMIN_KEY } from "./problems.ts";

export function keyRoutes(api: Api, config: Config): void {
  api.write(
    "POST /keys",
    {
      id: "createKey",
      summary: "Create a key",
      access: "admin",
      body: NewKey,
      status: 201,
      answer: CreatedKey,
      secret: true,
      scopes: [KEYS],
    },
    (write, { body }) => createKey(write, body),
  );

  api.read(
    "GET /keys",
    { id: "listKeys", summary: "List keys", access: "admin", query: PAGING, answer: listOf(Key) },
    (source, { query }) => listKeys(source, query),
  );

  api.resource(
    "GET /keys/:id",
    {
      id: "getKey",
      summary: "Get a key",
      access: "admin",
      answer: Key,
      tagOf: async (source, { params }) => ({ ...(await getKey(source, params.id)), lastUsedAt: null }),
    },
    (source, { params }) => getKey(source, params.id),
  );

  api.write(
    "PATCH /keys/:id",
    { id: "renameKey", summary: "Rename a key", access: "admin", body: KeyChanges, answer: Key, scopes: [KEYS] },
    (write, { params, body }) => renameKey(write, params.id, body),
  );

  api.write(
    "DELETE /keys/:id",
    { id: "revokeKey", summary: "Revoke a key", access: "admin", scopes: [KEYS], problems: [LAST_ADMIN_KEY] },
    (write, { params }) => revokeKey(write, params.id, { mayBeLast: Boolean(config.TALLYHOUSE_ADMIN_KEY) }),
  );

  api.read(
    "GET /me",
    { id: "getCaller", summary: "Whose key this is", access: "public", answer: Caller, problems: ["key-required"] },
    (_source, { caller }) => {
      if (!caller) throw new Problem("key-required", "Send a key as Authorization: Bearer <key>.");
      return caller;
    },
  );
}
