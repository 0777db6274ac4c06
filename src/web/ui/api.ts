import { createClient, type Schemas, TallyhouseError } from "../../client/index.ts";
import { stored } from "./storage.ts";

export { allItems, answerOf, newIdempotencyKey, type Schemas, TallyhouseError } from "../../client/index.ts";

/** The key that this device has signed in with, and whose it was when last asked. */
export const signedIn = stored<{ key: string; caller: Schemas["Caller"] } | null>("key", null);

export const clientWith = (key?: string, retries = 2) => createClient({ baseUrl: location.origin, key, retries });

export let api = clientWith(signedIn.get()?.key);

export function switchKey(session: ReturnType<typeof signedIn.get>): void {
  signedIn.set(session);
  api = clientWith(session?.key);
}

/** The request options for a resource's id, and for a query. */
export const at = <Q = undefined>(id: string, query?: Q) => ({ params: { path: { id }, query: query as Q } });

/** The request options for sending a file as it is. The types call such a body a string. */
export const fileBody = (file: File, charset = "utf-8") => ({
  body: "",
  bodySerializer: () => file,
  headers: { "content-type": `text/csv; charset=${charset}` },
});

export const problemIn = (error: unknown): Schemas["Problem"] | undefined =>
  error instanceof TallyhouseError ? error.problem : undefined;
