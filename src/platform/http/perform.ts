// Takes a read or a write from its request to its answer. It knows nothing of Fastify, so a worker can run it too.

import type { Readable } from "node:stream";
import type { Database } from "../database/database.ts";
import type { Row } from "../database/model.ts";
import type { Source, Write } from "../database/source.ts";
import { Problem } from "../problem.ts";
import { finishTask } from "../tasks.ts";
import type { Route } from "./api.ts";
import type { RawBody } from "./bodies.ts";
import { refusalAsText, refusalIn, storedAnswerFor } from "./idempotency.ts";
import type { Caller, Input } from "./operation.ts";
import { checkPreconditions } from "./preconditions.ts";

/** A request, as far as it can cross to another thread. Its body is not read yet. */
export type Call = Omit<Input, "body" | "setHeader" | "restartAsHeavy"> & {
  body: RawBody | undefined;
  /** It goes to a worker, although its route is not declared `heavy`. */
  isHeavy?: true;
};

/** Thrown by `restartAsHeavy`, so that the request starts again on a worker. */
export class NeedsWorker extends Error {}

export interface Reply {
  headers: Record<string, string>;
  /** A stream can come only from a route that is neither heavy nor remembered. */
  body: string | Uint8Array | Readable;
}

const JSON_TYPE = "application/json; charset=utf-8";

export function inputOf(route: Route, call: Call, answerHeaders: Reply["headers"] = {}): Input {
  const { method, url, params, query, headers, caller, bearer, ip } = call;
  const setHeader = (name: string, value: string): void => {
    answerHeaders[name] = value;
  };
  const restartAsHeavy = (): void => {
    if (!call.isHeavy && !route.operation.heavy) throw new NeedsWorker();
  };
  const body = route.readBody(call.body);
  return { method, url, params, query, headers, caller, bearer, ip, body, setHeader, restartAsHeavy };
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
    if (route.operation.probe) return { headers, body: toBody(await route.handle(undefined as never, input)) };
    return database.read(async (snapshot) => {
      if (guard) await admit(snapshot);
      const answer = await route.handle(snapshot, input);
      if (etag) Object.assign(headers, tagHeaders(await etag(snapshot, input, answer)));
      return { headers, body: toBody(answer) };
    });
  }

  const { operation, readFile, method, conditionTag } = route;
  const { scopes: declared, heavy = call.isHeavy } = operation;
  const stored = storedAnswerFor(operation, input, toBody);
  const scopes = typeof declared === "function" ? await declared(input, database.latest) : declared;
  if (readFile) {
    // No file is read a second time, nor for anyone who has no right to send it.
    const first = await database.read(async (snapshot) => stored?.recall(snapshot));
    if (first !== undefined) return { headers, body: first };
    await database.read(async (snapshot) => admit(snapshot));
  }
  const file = readFile && (await readFile(input));

  const work = async (write: Write): Promise<unknown> => {
    if (guard) await admit(write);
    await checkPreconditions(method, input.headers, conditionTag && (() => conditionTag(write, input)));
    return route.handle(write, input, file);
  };
  let tasks: Row<"Task">[] = [];
  const reply = async (write: Write): Promise<Reply | Problem> => {
    const recalling = stored?.recall(write);
    // Repeats are rare, so light work starts at once, and its first queries travel with that one.
    const working = heavy ? undefined : work(write);
    working?.catch(() => {});
    const first = await recalling;
    if (first !== undefined) {
      write.discard();
      // The resource may have changed since, so a repeat gets no tag.
      return refusalIn(first) ?? { headers, body: first };
    }
    const answer = await (working ?? work(write));
    tasks = write.changesTo("Task").flatMap(({ after }) => after ?? []);
    const body = answer instanceof Problem ? refusalAsText(answer) : toBody(answer);
    stored?.store(write, answer, body);
    if (answer instanceof Problem) return answer;
    const isTagged = etag && method !== "DELETE";
    return { headers: isTagged ? { ...headers, ...tagHeaders(await etag(write, input)) } : headers, body };
  };
  const outcome = await (heavy ? database.writeInBulk(scopes, reply) : database.write(scopes, reply));
  for (const task of tasks) await finishTask(database, task);
  if (outcome instanceof Problem) throw outcome;
  return outcome;
}
