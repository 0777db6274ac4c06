import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import Type from "typebox";
import { isOutage, outageProblem } from "../database/failures.ts";
import { Problem, type ProblemKind } from "../problem.ts";
import { SheetPreview } from "../sheets/preview.schemas.ts";
import { isFromUntrustedProxy, UNTRUSTED_PROXY } from "./limits/addresses.ts";
import { named, oneOf } from "./schemas.ts";

export const PROBLEM_TYPE = "application/problem+json";

const FaultAnswer = named("FaultAnswer", {
  label: Type.String({ description: "The answer in words, for a button." }),
  parameter: Type.String({ description: "To give the answer, send the file again with this query parameter." }),
  values: Type.Array(Type.String(), { description: "Repeat the parameter for each." }),
  fillIn: Type.Optional(Type.Boolean({ description: "The value has a `<placeholder>` to fill in." })),
});

export const FaultSchema = named("Fault", {
  field: Type.Optional(Type.String()),
  sheet: Type.Optional(Type.String()),
  row: Type.Optional(Type.Integer()),
  column: Type.Optional(Type.String()),
  message: Type.String(),
  answers: Type.Optional(Type.Array(FaultAnswer, { description: "Where the fault is a question about a file." })),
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
      ...Object.assign({}, ...kinds.map(({ fields }) => fields)),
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
  if (statusCode === 412)
    return new Problem("changed-meanwhile", "The file is not as the request's condition says. Fetch it again.");
  if (statusCode === 416)
    return new Problem("range-not-satisfiable", "The file has none of that range. Ask for less, or for all of it.");
  if (statusCode === 404) return noSuchRoute(request);
  if (statusCode < 500) return new Problem("invalid-input", `The request can't be read: ${message}.`);
  // This comes last, since a client that hangs up gives the same socket errors as a database that does.
  if (isOutage(error)) return outageProblem(error);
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

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] as const;

/** For a request that no route has taken. Its path may have routes for other methods. */
export function refuseUnrouted(request: FastifyRequest, reply: FastifyReply): void {
  const { server, method, url } = request;
  const allowed = METHODS.filter((other) => server.findRoute({ method: other, url })).join(", ");
  // A file that is listed but not there has a route for this very method.
  const isWrongMethod = allowed && !server.findRoute({ method: method as "GET", url });
  if (isWrongMethod) reply.header("allow", allowed);
  const detail = `This address does not take ${method}. It takes ${allowed}.`;
  sendProblem(isWrongMethod ? new Problem("wrong-method", detail) : noSuchRoute(request), request, reply);
}

/** An RFC 9457 problem. */
const documentOf = ({ status, code, message, faults, extensions }: Problem, hint = ""): string =>
  JSON.stringify({
    type: "about:blank",
    title: STATUS_CODES[status],
    status,
    code,
    detail: message + hint,
    errors: faults,
    ...extensions,
  });

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = toProblem(error, request);
  const { status, code, cause, retryAfter } = problem;
  if (cause) request.log.error({ reqId: request.id, err: cause }, code);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 416) reply.headers((error as { headers: Record<string, string> }).headers);
  if (status === 426) reply.headers({ upgrade: "websocket", connection: "upgrade" });
  if (status === 429 || status === 503) reply.header("retry-after", retryAfter);
  const hint = status === 429 && isFromUntrustedProxy(request) ? ` ${UNTRUSTED_PROXY}` : "";
  reply.code(status).type(PROBLEM_TYPE).send(documentOf(problem, hint));
}

/** For what Node could not read as a request, so that there is only a socket to answer on. */
export function refuseConnection({ code }: { code?: string }, socket: Socket): void {
  const problem =
    code === "HPE_HEADER_OVERFLOW"
      ? new Problem(
          "headers-too-large",
          "The address and headers are over 16 KB together. Send fewer, such as cookies.",
        )
      : code === "ERR_HTTP_REQUEST_TIMEOUT"
        ? new Problem("timed-out", "The request took too long to arrive. Send it again.")
        : new Problem("invalid-input", "The request can't be read as HTTP/1.1.");
  const body = documentOf(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    "Connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}
