// Takes a read or a write from its request to its answer. It knows nothing of Fastify, so a worker can run it too.
import type { Database } from "../database/database.ts";
import type { Source, Write } from "../database/source.ts";
import type { Route } from "./api.ts";
import type { RawBody } from "./bodies.ts";
import { once } from "./idempotency.ts";
import type { Input } from "./operation.ts";

/** A request, as far as it can cross to another thread. Its body is not read yet. */
export type Call = Omit<Input, "body" | "setHeader"> & { body: RawBody | undefined };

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
  return { method, url, params, query, headers, caller, bearer, ip, body: route.readBody(call.body), setHeader };
}

export async function perform(database: Database, route: Route<"read" | "write">, call: Call): Promise<Reply> {
  const { answer: isJson, guard } = route.operation;
  const headers: Reply["headers"] = isJson ? { "content-type": JSON_TYPE } : {};
  const input = inputOf(route, call, headers);
  const toBody = (answer: unknown): string =>
    isJson ? JSON.stringify(route.pickFields(answer)) : ((answer as string | undefined) ?? "");
  const guarded = async <S extends Source>(source: S, handle: (source: S) => unknown): Promise<unknown> => {
    if (guard) await guard(source, input);
    return handle(source);
  };
  if (route.kind === "read")
    return {
      headers,
      body: toBody(await database.read((snapshot) => guarded(snapshot, (s) => route.handle(s, input)))),
    };

  const { operation, readFile } = route;
  const { scopes: declared, heavy } = operation;
  const scopes = typeof declared === "function" ? await database.read(async (s) => declared(input, s)) : declared;
  // Nobody's file is read who has no right to send it.
  if (readFile && guard) await database.read((snapshot) => guard(snapshot, input));
  const file = readFile && (await readFile(input));
  const answer = (write: Write) => guarded(write, () => route.handle(write, input, file));
  const work = once(operation, input, answer, toBody);
  return { headers, body: await (heavy ? database.writeInBulk(scopes, work) : database.write(scopes, work)) };
}
