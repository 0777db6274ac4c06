// Takes a read or a write from its request to its answer. It knows nothing of Fastify, so a worker can run it too.

import type { Database } from "../database/database.ts";
import type { Source, Write } from "../database/source.ts";
import type { Route } from "./api.ts";
import type { RawBody } from "./bodies.ts";
import { once } from "./idempotency.ts";
import type { Caller, Input } from "./operation.ts";
import { refuseIfChanged } from "./preconditions.ts";

/** A request, as far as it can cross to another thread. Its body is not read yet. */
export type Call = Omit<Input, "body" | "setHeader" | "turnHeavy"> & { body: RawBody | undefined; turnedHeavy?: true };

export class TurnedHeavy extends Error {}

export interface Reply {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

const JSON_TYPE = "application/json; charset=utf-8";

export function inputOf(route: Route, call: Call, answerHeaders: Reply["headers"] = {}): Input {
  const { method, url, params, query, headers, caller, bearer, ip } = call;
  const setHeader = (name: string, value: string): void => {
    answerHeaders[name] = value;
  };
  const turnHeavy = (): void => {
    if (!call.turnedHeavy && !route.operation.heavy) throw new TurnedHeavy();
  };
  const body = route.readBody(call.body);
  return { method, url, params, query, headers, caller, bearer, ip, body, setHeader, turnHeavy };
}

/** A tag may stay the same while derived fields change, so no cache may take it to mean that its copy is fresh. */
const tagHeaders = (etag: string): Reply["headers"] => ({ etag, "cache-control": "no-store" });

export async function perform(database: Database, route: Route<"read" | "write">, call: Call): Promise<Reply> {
  const { answer: isJson, guard } = route.operation;
  const headers: Reply["headers"] = isJson ? { "content-type": JSON_TYPE } : {};
  const input = inputOf(route, call, headers);
  const toBody = (answer: unknown): string =>
    answer === undefined ? "" : isJson ? JSON.stringify(route.pickFields(answer)) : (answer as string);
  const admit = (source: Source) => guard?.(source, input as Input & { caller: Caller });
  const { etag } = route;

  if (route.kind === "read") {
    return database.read(async (snapshot) => {
      if (guard) await admit(snapshot);
      const answer = await route.handle(snapshot, input);
      if (etag) Object.assign(headers, tagHeaders(await etag(snapshot, input, answer)));
      return { headers, body: toBody(answer) };
    });
  }

  const { operation, readFile, method } = route;
  const { scopes: declared, heavy = call.turnedHeavy } = operation;
  const scopes = typeof declared === "function" ? await database.read(async (s) => declared(input, s)) : declared;
  // Nobody's file is read who has no right to send it.
  if (readFile && guard) await database.read(async (snapshot) => admit(snapshot));
  const file = readFile && (await readFile(input));
  const ifMatch = input.headers["if-match"];
  const work = once(
    operation,
    input,
    async (write) => {
      if (guard) await admit(write);
      if (etag && ifMatch !== undefined) await refuseIfChanged(method, ifMatch, etag(write, input));
      return route.handle(write, input, file);
    },
    toBody,
  );
  const reply = async (write: Write): Promise<Reply> => {
    const { text, isRepeat } = await work(write);
    // The resource may have changed since a repeat's answer, so that gets no tag.
    const isTagged = etag && method !== "DELETE" && !isRepeat;
    return { headers: isTagged ? { ...headers, ...tagHeaders(await etag(write, input)) } : headers, body: text };
  };
  return heavy ? database.writeInBulk(scopes, reply) : database.write(scopes, reply);
}
