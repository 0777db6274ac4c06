import type { FastifyReply, FastifyRequest } from "fastify";
import type { Static, TObject, TProperties, TSchema } from "typebox";
import type { Caller, Role } from "../../identity/roles.ts";
import type { ProblemCode } from "../problem.ts";

export const BODY_LIMIT = 256_000;

export type Route = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;

/** Anyone, the holder of a session's token, or a key with this role. An admin has every role. */
export type Access = "public" | "token" | Role;

/** All there is to know of a route. Validation, the handler's types and openapi.yaml come from it. */
export interface Operation {
  id: string;
  summary: string;
  description?: string;
  access: Access;
  /** Outside the rate limit, so that a busy address still passes a health check. */
  unmetered?: true;
  /** Path parameters are ids, unless they are given here. */
  params?: TProperties;
  query?: TProperties;
  headers?: TProperties;
  body?: TSchema;
  /** The body may be left out. */
  bodyOptional?: true;
  bodyLimit?: number;
  /** The body is a file of one of these media types. */
  consumes?: string[];
  /** 200 by default, or 204 where there is no answer. */
  status?: 101 | 201;
  answer?: TSchema;
  /** The answer is not JSON but one of these media types. */
  produces?: string[];
  /** The answer may run to megabytes. */
  largeAnswer?: true;
  /** The answer holds a key or a token. */
  secret?: true;
  /** Refusals beyond those that follow from the fields above. */
  problems?: ProblemCode[];
  /** How many of these may be under way at once, for an operation that takes much memory. */
  concurrency?: number;
}

type ParamsOf<R extends string> = R extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : R extends `${string}:${infer Name}`
    ? Name
    : never;

export interface Input<R extends Route = Route, O extends Operation = Operation> {
  params: Record<ParamsOf<R>, string> & (O["params"] extends TProperties ? Static<TObject<O["params"]>> : unknown);
  query: O["query"] extends TProperties ? Static<TObject<O["query"]>> : unknown;
  body: O["body"] extends TSchema ? Static<O["body"]> : O["consumes"] extends string[] ? Buffer : unknown;
  caller: O["access"] extends Role ? Caller : Caller | null;
  /** Whatever came after `Bearer`. */
  bearer: string;
  request: FastifyRequest;
  reply: FastifyReply;
}

export type Answer<O extends Operation> = O["answer"] extends TSchema ? Static<O["answer"]> : unknown;

export const successStatus = ({ status, answer, produces }: Operation): number =>
  status ?? (answer || produces ? 200 : 204);
