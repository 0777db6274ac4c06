import type { WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { TProperties, TSchema } from "typebox";
import { bearerOf, type Gate } from "../../identity/gate.ts";
import type { Caller } from "../../identity/roles.ts";
import type { Database } from "../database/database.ts";
import type { Source, Write } from "../database/source.ts";
import { Problem } from "../problem.ts";
import { answered } from "./answered.ts";
import { writeOnce } from "./idempotency.ts";
import { describe } from "./openapi.ts";
import { type Answer, BODY_LIMIT, type Input, type Operation, type Route, successStatus } from "./operation.ts";
import { noSuchRoute } from "./problems.ts";
import { Id, object } from "./schemas.ts";
import { faultFinder, refuseFaults } from "./validation.ts";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

const JSON_TYPE = "application/json; charset=utf-8";

const rememberedJson = new WeakMap<object, string>();

/** A frozen answer is a remembered one, which will be sent again. */
function jsonOf(answer: object): string {
  if (!Object.isFrozen(answer)) return JSON.stringify(answer);
  const json = rememberedJson.get(answer) ?? JSON.stringify(answer);
  rememberedJson.set(answer, json);
  return json;
}

/** How a domain declares its routes. Each gets its key checked, its input validated and its place in openapi.yaml. */
export class Api {
  constructor(
    private readonly app: FastifyInstance,
    private readonly gate: Gate,
    readonly database: Database,
    private readonly tag = "",
    private readonly prefix = "/v1",
  ) {}

  /** The same API, for routes under one heading of the docs. */
  section(tag: string, prefix = this.prefix): Api {
    return new Api(this.app, this.gate, this.database, tag, prefix);
  }

  read<R extends Route, O extends Operation>(
    route: R,
    operation: O,
    handle: (source: Source, input: Input<R, O>) => Promise<Answer<O>> | Answer<O>,
  ): void {
    this.custom(route, operation, async (input) => handle(await this.database.current(), input));
  }

  write<R extends Route, O extends Operation>(
    route: R,
    operation: O,
    handle: (write: Write, input: Input<R, O>) => Promise<Answer<O>>,
  ): void {
    this.custom(route, operation, (input, commit) => commit((write) => handle(write, input)));
  }

  /** For a route with work to do outside a read or write. To write, it returns what `commit` does. */
  custom<R extends Route, O extends Operation>(
    route: R,
    operation: O,
    handle: (input: Input<R, O>, commit: (work: (write: Write) => Promise<Answer<O>>) => Promise<unknown>) => unknown,
  ): void {
    const { options, inputOf } = this.prepare(route, operation);
    const status = successStatus(operation);
    this.app.route({
      ...options,
      handler: async (request, reply) => {
        const input = inputOf(request, reply);
        const answer = await handle(input as Input<R, O>, (work) => writeOnce(this.database, operation, input, work));
        if (reply.sent) return undefined;
        reply.code(status);
        if (!operation.answer) return status === 204 ? "" : answer;
        reply.type(JSON_TYPE);
        return typeof answer === "string" ? answer : jsonOf(answer as object);
      },
    });
  }

  /** `admit` may refuse with a problem before the upgrade. What it returns takes the socket. */
  socket<R extends Route, O extends Operation>(
    route: R,
    operation: O,
    admit: (input: Input<R, O>) => Promise<(socket: WebSocket) => void>,
  ): void {
    const { options, inputOf } = this.prepare(route, operation);
    const admitted = new WeakMap<FastifyRequest, (socket: WebSocket) => void>();
    this.app.route({
      ...options,
      preHandler: async (request, reply) =>
        void admitted.set(request, await admit(inputOf(request, reply) as Input<R, O>)),
      wsHandler: (socket, request) => admitted.get(request)?.(socket),
      handler: () => {
        throw new Problem("upgrade-required", "This route is a WebSocket. Open it with ws:// or wss://.");
      },
    });
  }

  private prepare(
    route: Route,
    operation: Operation,
  ): { options: Omit<RouteOptions, "handler">; inputOf(request: FastifyRequest, reply: FastifyReply): Input } {
    const [method, path] = route.split(" ") as [string, string];
    const { body, bodyLimit = BODY_LIMIT, concurrency } = operation;
    const params: TProperties = {
      ...Object.fromEntries([...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, Id])),
      ...operation.params,
    };
    // A misspelt `dryRun` must not go unnoticed, while a stray parameter on a read does no harm.
    const query: TSchema = object(operation.query ?? {}, { additionalProperties: method === "GET" });
    const paramFaults = faultFinder(object(params), "query");
    const queryFaults = faultFinder(query, "query");
    const bodyFaults = faultFinder(body ?? object({}), bodyLimit > BODY_LIMIT ? "largeJson" : "json");
    let underWay = 0;

    return {
      options: {
        method,
        url: this.prefix + path,
        bodyLimit,
        config: { swaggerTransform: ({ url }) => ({ url, schema: describe(method, this.tag, params, operation) }) },
        onRequest: async (request, reply) => {
          if (operation.unmetered) return;
          request.caller = await this.gate(request, reply, operation);
          if (concurrency === undefined) return;
          if (underWay >= concurrency)
            throw new Problem("overloaded", `${concurrency} such requests are under way already. Try again shortly.`);
          underWay++;
          void answered(reply).then(() => underWay--);
        },
      },
      inputOf(request, reply) {
        const [badParam] = paramFaults(request.params);
        if (badParam)
          throw new Problem("not-found", `${noSuchRoute(request).message} The ${badParam.field} ${badParam.message}.`);
        refuseFaults(queryFaults(request.query));
        const given =
          request.body === undefined && (!body || operation.bodyOptional) && !operation.consumes ? {} : request.body;
        if (Buffer.isBuffer(given) !== Boolean(operation.consumes)) {
          throw new Problem(
            "unsupported-media-type",
            `Send the body with the Content-Type ${operation.consumes?.join(" or ") ?? "application/json"}.`,
          );
        }
        if (!operation.consumes) refuseFaults(bodyFaults(given));
        return {
          params: request.params as object,
          query: request.query,
          body: given,
          caller: request.caller,
          bearer: bearerOf(request),
          request,
          reply,
        };
      },
    };
  }
}
