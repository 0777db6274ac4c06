import { STATUS_CODES } from "node:http";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance, FastifySchema } from "fastify";
import Type from "typebox";
import { groupBy } from "../../collections.ts";
import { VERSION } from "../../package.ts";
import { GENERAL_PROBLEMS, kindOf, type ProblemCode, type ProblemKind } from "../../problem.ts";
import type { Route } from "../api.ts";
import { IDEMPOTENCY_KEY } from "../idempotency.ts";
import { isHeavyWithoutKey, type Operation, rolesFor, successStatus } from "../operation.ts";
import { PROBLEM_TYPE, problemSchema } from "../problems.ts";
import { nameSchemas } from "./named-schemas.ts";
import { DOCS_PAGE } from "./swagger-ui.ts";

const IdempotencyKey = Type.Optional(
  Type.String({
    pattern: IDEMPOTENCY_KEY.source,
    description: "A repeat with the same key gets the first answer and writes nothing.",
  }),
);

const IfMatch = Type.Optional(
  Type.String({
    description:
      "The ETag that a GET gave of this path or, for a POST, of the resource above it. If that has changed, nothing is written.",
  }),
);

const IfNoneMatch = Type.Optional(Type.String({ description: "With `*`, nothing is written if this exists already." }));

const ETAG = { ETag: { type: "string", description: "For If-Match." } };

const files = (types: string[]) => ({
  content: Object.fromEntries(types.map((type) => [type, { schema: { type: "string", contentMediaType: type } }])),
});

function securityFor({ access, orGamer }: Operation): Record<string, string[]>[] {
  if (access === "public") return [{}, { key: [] }];
  if (access === "key") return [{ key: [] }];
  if (access === "token" || access === "gamer") return [{ [access]: [] }];
  return [...rolesFor(access).map((role) => ({ key: [role] })), ...(orGamer ? [{ gamer: [] }] : [])];
}

function problemsOf({ kind, method, params, operation }: Route): ProblemCode[] {
  const { access, heavy, problems = [] } = operation;
  const when = (condition: boolean, ...codes: ProblemCode[]): ProblemCode[] => (condition ? codes : []);
  return [
    ...new Set<ProblemCode>([
      "invalid-input",
      "unknown-key",
      ...when(access !== "public", "key-required", "forbidden"),
      ...when(Object.keys(params).length > 0, "not-found"),
      ...when(method !== "GET", "too-large", "unsupported-media-type"),
      ...when(method !== "GET", "idempotency-key-reused"),
      ...when(kind === "write", "changed-meanwhile"),
      ...when(heavy === true || isHeavyWithoutKey(operation), "too-large"),
      "overloaded",
      "rate-limited",
      "database-unavailable",
      ...problems,
    ]),
  ];
}

/** An operation as @fastify/swagger takes it. */
export function describe(route: Route, ownProblems: ProblemKind[]): FastifySchema {
  const { method, tag, params, etag, conditionTag, operation } = route;
  const { id, summary, description, query, body, consumes, answer, produces } = operation;
  const status = successStatus(operation);
  const success = answer
    ? { content: { "application/json": { schema: answer } } }
    : produces
      ? files(produces)
      : { type: "null" };
  const kinds = problemsOf(route).map(kindOf);
  const problem = { [PROBLEM_TYPE]: { schema: problemSchema([...GENERAL_PROBLEMS, ...ownProblems]) } };
  const refusals = [...groupBy(kinds, (kind) => kind.status)].map(([refusal, some]) => [
    refusal,
    { description: some.map(({ code }) => code).join(", "), content: problem },
  ]);
  return {
    operationId: id,
    summary,
    description,
    tags: [tag],
    security: securityFor(operation),
    params: Type.Object(params),
    querystring: query && Type.Object(query),
    headers: Type.Object({
      ...operation.headers,
      ...(method !== "GET" && { "Idempotency-Key": IdempotencyKey }),
      ...(conditionTag && { "If-Match": IfMatch }),
      ...(method === "PUT" && { "If-None-Match": IfNoneMatch }),
    }),
    body: consumes ? files(consumes) : body,
    response: {
      [status]: {
        description: STATUS_CODES[status],
        ...success,
        ...(etag && method !== "DELETE" && { headers: ETAG }),
      },
      ...(operation.answerOptional && { 204: { description: STATUS_CODES[204], type: "null" } }),
      ...Object.fromEntries(refusals),
    },
    ...(operation.bodyOptional && { "x-body-optional": true }),
  };
}

export async function registerDocs(
  app: FastifyInstance,
  description: string,
  tags: { name: string; description: string }[],
): Promise<void> {
  await app.register(swagger, {
    hideUntagged: true,
    openapi: {
      openapi: "3.1.0",
      info: { title: "Tallyhouse", version: VERSION, description, license: { name: "MIT", identifier: "MIT" } },
      servers: [{ url: "/" }],
      tags,
      components: {
        securitySchemes: {
          key: {
            type: "http",
            scheme: "bearer",
            description: "An API key. Each operation lists the roles that may call it.",
          },
          token: { type: "http", scheme: "bearer", description: "The token of one game session." },
          gamer: { type: "http", scheme: "bearer", description: "The token of a gamer." },
        },
      },
    },
    transformObject(document) {
      if (!("openapiObject" in document)) return document.swaggerObject;
      const { paths, components } = document.openapiObject;
      const schemas = {};
      return {
        ...document.openapiObject,
        paths: nameSchemas(paths, schemas),
        components: { ...components, schemas },
      } as typeof document.openapiObject;
    },
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    staticCSP: "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
    theme: { title: "Tallyhouse API" },
    uiConfig: DOCS_PAGE,
  });
  app.get("/openapi.yaml", (_request, reply) =>
    reply.type("text/yaml; charset=utf-8").send(app.swagger({ yaml: true })),
  );
}
