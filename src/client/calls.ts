// The API, typed from openapi.yaml.
import createFetchClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./generated/api.ts";

export type Schemas = components["schemas"];
export type Paths = paths;
export type TallyhouseClient = Client<paths>;

export interface ClientOptions {
  /** Such as http://127.0.0.1:3000. */
  baseUrl: string;
  /** An API key, or a gamer's or a session's token. */
  key?: string;
  /** How often to try again after a lost connection or a busy server. 4 by default. */
  retries?: number;
}

const WORTH_RETRYING = [429, 502, 503, 504];
const LONGEST_WAIT_MS = 60_000;

/** `crypto.randomUUID` is missing from pages served over plain HTTP, as they are in most halls. */
export const newIdempotencyKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function waitAfter(attempt: number, response: Response | undefined): Promise<void> {
  const asked = Number(response?.headers.get("retry-after")) * 1000;
  return new Promise((resolve) =>
    setTimeout(resolve, Math.min(LONGEST_WAIT_MS, asked || 100 * 2 ** attempt) * (1 + Math.random() / 4)),
  );
}

async function fetchWithRetries(request: Request, retries: number): Promise<Response> {
  const hasKey = request.headers.has("authorization");
  if (request.method !== "GET" && hasKey && !request.headers.has("idempotency-key"))
    request.headers.set("idempotency-key", newIdempotencyKey());
  // The server can't tell a repeated POST from a new one unless it comes with a key.
  const attempts = request.method === "POST" && !hasKey ? 0 : retries;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const response = await fetch(request.clone()).catch(() => request.signal.throwIfAborted() as undefined);
    if (response && !WORTH_RETRYING.includes(response.status)) return response;
    await response?.body?.cancel();
    await waitAfter(attempt, response);
  }
  return fetch(request);
}

/** Each write made with a key gets an Idempotency-Key, which is what makes trying it again safe. */
export const createClient = ({ baseUrl, key, retries = 4 }: ClientOptions): TallyhouseClient =>
  createFetchClient<paths>({
    baseUrl,
    headers: key ? { authorization: `Bearer ${key}` } : {},
    fetch: (request) => fetchWithRetries(request, retries),
  });

export class TallyhouseError extends Error {
  constructor(readonly problem: Schemas["Problem"]) {
    super(problem.detail);
  }
}

/** The answer of a call, or else its problem, thrown as a `TallyhouseError`. */
export async function answerOf<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (response.ok) return data as T;
  if (typeof error === "object" && error !== null && "code" in error)
    throw new TallyhouseError(error as Schemas["Problem"]);
  throw new Error(`The server answered ${response.status} ${response.statusText}`);
}

/** Every item of a list. `page` is given the `limit` and `cursor` to send. */
export async function allItems<T>(
  page: (paging: {
    limit: number;
    cursor?: string;
  }) => Promise<{ data?: { items: T[]; nextCursor: string | null }; error?: unknown; response: Response }>,
): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const answer = await answerOf(page({ limit: 200, cursor }));
    items.push(...answer.items);
    cursor = answer.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
