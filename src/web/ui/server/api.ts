import type { Middleware } from "openapi-fetch";
import { createClient, type Schemas, type TallyhouseClient, TallyhouseError } from "../../../client/index.ts";
import { resending } from "./resending.ts";
import { session, setSession } from "./session.ts";

export { allItems, answerOf, newIdempotencyKey, type Schemas, TallyhouseError } from "../../../client/index.ts";

const PATIENCE_MS = 15_000;
const PATIENCE_WITH_A_FILE_MS = 120_000;

const hasFile = ({ headers }: Request): boolean => headers.get("content-type")?.startsWith("text/csv") ?? false;

const givingUpAfter = (milliseconds: number): Middleware => ({
  onRequest: ({ request }) =>
    new Request(request, {
      signal: AbortSignal.timeout(hasFile(request) ? PATIENCE_WITH_A_FILE_MS : milliseconds),
    }),
});

/**
 * A device is signed out only when the server refuses its key, never for being offline. Public data is then read
 * without a key.
 */
const asThisDevice: Middleware = {
  onRequest({ request }) {
    const { key } = session();
    if (key) request.headers.set("authorization", `Bearer ${key}`);
  },
  onResponse({ request, response }) {
    const sent = request.headers.get("authorization");
    if (response.status !== 401 || !sent) return undefined;
    if (sent === `Bearer ${session().key}`) setSession({ wasRevoked: true });
    return request.method === "GET" ? fetch(request.url, { signal: request.signal }) : undefined;
  },
};

function clientUsing(middleware: Middleware[], key: string | undefined, retries: number): TallyhouseClient {
  const client = createClient({ baseUrl: location.origin, key, retries });
  client.use(...middleware);
  return client;
}

/** With this key or token, or with none. */
export const clientWith = (key?: string): TallyhouseClient =>
  clientUsing([givingUpAfter(PATIENCE_MS), resending], key, 2);

/** With this device's key. */
export const deviceClient = (patienceMs: number, retries: number): TallyhouseClient =>
  clientUsing([asThisDevice, givingUpAfter(patienceMs), resending], undefined, retries);

export const api = deviceClient(PATIENCE_MS, 2);

/** The request options for a resource's id, and for a query. */
export const at = <Q = undefined>(id: string, query?: Q) => ({ params: { path: { id }, query: query as Q } });

/** The request options for sending a file as it is. The types call such a body a string. */
export const fileBody = (file: File) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "content-type": "text/csv" },
});

export const problemIn = (error: unknown): Schemas["Problem"] | undefined =>
  error instanceof TallyhouseError ? error.problem : undefined;
