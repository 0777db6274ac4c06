// A POST that is sent again after a lost answer, even after a reload, is the same request to the server. Once the person
// has moved on, the same address and body mean a new one, such as a rematch.
import type { Middleware } from "openapi-fetch";
import { newIdempotencyKey } from "../../../client/index.ts";
import { stored } from "../storage.ts";

/** The Idempotency-Key of each POST that may or may not have been carried out, by its address and body. */
const unanswered = stored<Record<string, string>>("unanswered", {}, sessionStorage);

/** The keys that were unanswered when each write was sent. */
const keysBefore = new WeakMap<Request, string[]>();

const forget = (keys: (string | null)[]): void =>
  unanswered.set(Object.fromEntries(Object.entries(unanswered.get()).filter(([, key]) => !keys.includes(key))));

/** For when the person gives up on what failed. */
export const forgetUnanswered = (): void => unanswered.set(null);

const needsKey = ({ method, headers }: Request): boolean =>
  method === "POST" && headers.get("content-type") === "application/json" && !headers.has("idempotency-key");

/** It goes after any middleware that replaces the request, since it knows a request by its identity. */
export const resending: Middleware = {
  async onRequest({ request }) {
    // A dry run changes nothing, and comes before each retry, so it must not use up the retry's key.
    if (new URL(request.url).searchParams.get("dryRun") === "true") return;
    if (request.method !== "GET") keysBefore.set(request, Object.values(unanswered.get()));
    if (!needsKey(request)) return;
    const content = `${request.url} ${await request.clone().text()}`;
    const key = unanswered.get()[content] ?? newIdempotencyKey();
    unanswered.set({ ...unanswered.get(), [content]: key });
    request.headers.set("idempotency-key", key);
  },
  onResponse({ request, response }) {
    const earlier = keysBefore.get(request);
    if (!earlier || response.status >= 500 || response.status === 429) return;
    forget([request.headers.get("idempotency-key"), ...(response.ok ? earlier : [])]);
  },
};
