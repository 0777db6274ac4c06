import { STATUS_CODES } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import Type from "typebox";
import { asProblemIfOutage } from "../database/failures.ts";
import { Problem, type ProblemKind } from "../problem.ts";
import { SheetPreview } from "../sheets/preview.schemas.ts";
import { named, oneOf } from "./schemas.ts";

export const PROBLEM_TYPE = "application/problem+json";

export const FaultSchema = named("Fault", {
  field: Type.Optional(Type.String()),
  sheet: Type.Optional(Type.String()),
  row: Type.Optional(Type.Integer()),
  column: Type.Optional(Type.String()),
  message: Type.String(),
});

export const problemSchema = (kinds: ProblemKind[]) =>
  named(
    "Problem",
    {
      type: Type.String(),
      title: Type.String(),
      status: Type.Integer(),
      code: oneOf(kinds.map(({ code }) => code).sort(), "Stable, for programs to act on."),
      detail: Type.String({ description: "The cause and the remedy, for people." }),
      errors: Type.Array(FaultSchema),
      sheets: Type.Optional(Type.Array(SheetPreview, { description: "Of a file that was refused." })),
    },
    {
      type: "about:blank",
      title: "Bad Request",
      status: 400,
      code: "invalid-input",
      detail: "games[1] must be from 0 to 300.",
      errors: [{ field: "games[1]", message: "must be from 0 to 300" }],
    },
  );

function toProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  const { statusCode = 500, message } = error as { statusCode?: number; message?: string };
  if (statusCode === 413)
    return new Problem(
      "too-large",
      `The body is over this route's limit of ${request.routeOptions.bodyLimit.toLocaleString("en")} bytes. Send less at a time.`,
    );
  if (statusCode === 415)
    return new Problem(
      "unsupported-media-type",
      "This route does not take that Content-Type. Send JSON as application/json, and a file as text/csv or xlsx.",
    );
  if (statusCode === 404) return noSuchRoute(request);
  if (statusCode < 500) return new Problem("invalid-input", `The request can't be read: ${message}.`);
  return new Problem(
    "internal-error",
    `Something went wrong on the server. Its log has the cause, under the request id ${request.id}.`,
    [],
    { cause: error },
  );
}

export const noSuchRoute = ({ method, url }: FastifyRequest): Problem =>
  new Problem(
    "not-found",
    `There is nothing at ${method} ${url.split("?")[0]?.slice(0, 200)}. /docs lists the routes.`,
  );

/** Answers with an RFC 9457 problem. */
export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, faults, extensions, cause, retryAfter } = toProblem(asProblemIfOutage(error), request);
  if (cause) request.log.error({ reqId: request.id, err: cause }, code);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 429 || status === 503) reply.header("retry-after", retryAfter);
  reply
    .code(status)
    .type(PROBLEM_TYPE)
    .send(
      JSON.stringify({
        type: "about:blank",
        title: STATUS_CODES[status],
        status,
        code,
        detail: message,
        errors: faults,
        ...extensions,
      }),
    );
}
