// Puts a declared route on Fastify.

import type { WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest, RouteOptions } from "fastify";
import type { Database } from "../database/database.ts";
import { Problem, type ProblemKind } from "../problem.ts";
import { answered } from "./answered.ts";
import type { Route } from "./api.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { describe } from "./docs/openapi.ts";
import { type AdmitConnection, addressOf, type BytesUnderWay } from "./limits/addresses.ts";
import type { FairQueue } from "./limits/fair-queue.ts";
import { BODY_LIMIT, type Caller, type Operation, successStatus } from "./operation.ts";
import { type Call, inputOf } from "./perform.ts";
import { noSuchRoute } from "./problems.ts";
import { object } from "./schemas.ts";
import type { Streams } from "./streams.ts";
import { faultFinder, refuseFaults } from "./validation.ts";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

/** Decides who is calling and whether they may, before any of the body is read. */
export type Gate = (request: FastifyRequest, operation: Operation) => Promise<Caller | null>;

export interface Serving {
  database: Database;
  gate: Gate;
  dispatcher: Dispatcher;
  streams: Streams;
  admit: AdmitConnection;
  bytes: BytesUnderWay;
  fairQueue: FairQueue;
  /** The domains' own, for openapi.yaml. */
  problems: ProblemKind[];
}

/** What clients add to an address to get past a cache. */
const CACHE_BUSTERS = { patternProperties: { "^(_.*|t|ts|v|cb|rand(om)?|no[cC]ache|cache_?[bB]ust(er)?)$": {} } };

export const bearerOf = (request: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";

/** Returns a function that checks a request's path and query, and takes from it what a handler may know. */
function callReader({ method, params, operation }: Route): (request: FastifyRequest) => Call {
  const paramFaults = faultFinder(object(params), "query");
  // An unknown parameter is refused. If it were ignored, the caller might think that a filter or `dryRun` had been
  // applied.
  const queryFaults = faultFinder(object(operation.query ?? {}, method === "GET" ? CACHE_BUSTERS : {}), "query");
  return (request) => {
    const [badParam] = paramFaults(request.params);
    if (badParam)
      throw new Problem("not-found", `${noSuchRoute(request).message} The ${badParam.field} ${badParam.message}.`);
    refuseFaults(queryFaults(request.query));
    const { url, params: given, query, body, headers, caller, ip } = request;
    return { method, url, params: given, query, body, headers, caller, bearer: bearerOf(request), ip } as Call;
  };
}

function handlersFor(route: Route, serving: Serving): Pick<RouteOptions, "handler" | "preHandler" | "wsHandler"> {
  const callOf = callReader(route);
  if (route.kind === "stream") {
    return {
      handler(request, reply) {
        const watched = route.subject(inputOf(route, callOf(request)));
        if ("after" in watched) return serving.streams.follow(reply, watched);
        const { state, ...subject } = watched;
        const picked: typeof state = async (source) => route.pickFields(await state(source)) as { version: number };
        return serving.streams.open(reply, { ...subject, state: picked });
      },
    };
  }
  if (route.kind === "socket") {
    const admitted = new WeakMap<FastifyRequest, (socket: WebSocket) => void>();
    return {
      async preHandler(request) {
        const input = inputOf(route, callOf(request));
        admitted.set(request, await serving.database.read((snapshot) => route.admit(snapshot, input)));
        if (request.ws) serving.admit(request);
      },
      wsHandler: (socket, request) => admitted.get(request)?.(socket),
      handler() {
        throw new Problem("upgrade-required", "This route is a WebSocket. Open it with ws:// or wss://.");
      },
    };
  }
  const status = successStatus(route.operation);
  return {
    async handler(request, reply) {
      // Bodies that were held back could all end at once.
      if (!request.caller && request.body) await serving.fairQueue.pass(addressOf(request));
      const { headers, body } = await serving.dispatcher.answer(route, callOf(request));
      if (!request.caller && route.kind === "read" && body instanceof Uint8Array)
        serving.bytes.countAnswer(reply, body);
      const isEmpty = route.operation.answerOptional && (body as string | Uint8Array).length === 0;
      reply.code(isEmpty ? 204 : status).headers(headers);
      return body;
    },
  };
}

export function mount(app: FastifyInstance, route: Route, serving: Serving): void {
  const { method, url, operation } = route;
  const { bodyLimit = BODY_LIMIT, concurrency } = operation;
  let underWay = 0;
  app.route({
    method,
    url,
    bodyLimit,
    config: { swaggerTransform: ({ url: path }) => ({ url: path, schema: describe(route, serving.problems) }) },
    async onRequest(request, reply) {
      if (operation.probe) return;
      request.caller = await serving.gate(request, operation);
      if (!request.caller) {
        await serving.fairQueue.pass(addressOf(request));
        serving.bytes.countRequest(reply, operation);
      }
      if (concurrency === undefined) return;
      if (underWay >= concurrency)
        throw new Problem("overloaded", `${concurrency} such requests are under way already. Try again shortly.`);
      underWay++;
      void answered(reply).then(() => underWay--);
    },
    ...handlersFor(route, serving),
  });
}
