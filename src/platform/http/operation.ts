import type { IncomingHttpHeaders } from "node:http";
import type { Static, TObject, TProperties, TSchema } from "typebox";
import type { Scope } from "../database/scopes.ts";
import type { Queries, Source } from "../database/source.ts";
import type { ProblemCode } from "../problem.ts";

export const BODY_LIMIT = 256_000;

export type Endpoint = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;

/** The key that a request was made with. The module that issues keys adds to this, and to `Roles`. */
export interface Caller {
  id: string;
}

/** @public */
export interface Roles {
  admin: true;
}

/** Anyone, the holder of a session's token or of a gamer's, any key, or a key with this role. An admin has every role. */
type Access = "public" | "token" | "gamer" | "key" | keyof Roles;

/** Besides an admin's, the roles that may do all that another may. */
const ROLES_ABOVE: Partial<Record<Access, Access[]>> = {
  secretary: ["manager"],
  lanes: ["secretary", "manager"],
  sensor: ["referee"],
};

export const rolesFor = (access: Access): Access[] => [
  ...new Set([access, ...(ROLES_ABOVE[access] ?? []), "admin" as const]),
];

/** Throws unless the key may act on what the request names. */
export type Guard<E extends Endpoint = "GET /:id"> = (
  source: Source,
  target: Target<E> & { caller: Caller },
) => Promise<unknown>;

/** All there is to know of a route. Validation, the handler's types and openapi.yaml come from it. */
export interface Operation<E extends Endpoint = Endpoint> {
  id: string;
  summary: string;
  description?: string;
  access: Access;
  /** Also admits a gamer's token, with no `caller`. The guard or the handler must check the token. */
  orGamer?: true;
  /**
   * Runs before the handler, on the same data. A route with a role and a resource id must have one, or null to admit
   * everyone with the role.
   */
  guard?: Guard<E> | null;
  /** It can take more than a few milliseconds, so it runs in a worker. A write is planned there without a lock. */
  heavy?: true;
  /** For a monitor. It has no rate limit, and gets no snapshot, so that it answers while the database is away. */
  probe?: true;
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
  /** The handler may give none, and the status is then 204. */
  answerOptional?: true;
  /** The answer is not JSON but one of these media types. */
  produces?: string[];
  /** Refusals beyond those that follow from the fields above. */
  problems?: ProblemCode[];
  /** How many of these may be under way at once, for an operation that takes much memory. */
  concurrency?: number;
}

export interface ReadOperation<E extends Endpoint = Endpoint> extends Operation<E> {
  /**
   * The answer is cached, separately for each key, until one of these scopes changes. The handler then sees no header.
   */
  dependsOn?(target: Target<E>): Scope[];
  /** What else a remembered answer depends on, such as the date. */
  variesBy?(): string;
}

export interface ResourceOperation<E extends Endpoint = Endpoint> extends ReadOperation<E> {
  /** What the ETag stands for, where the answer would not do: it is paged, costly, or changes without being edited. */
  tagOf?(source: Source, target: Target<E>): Promise<unknown>;
}

/** A short form of an answer, from which the request's repeat can make the same answer again. */
export interface Receipt<Whole = unknown, Request = unknown> {
  /** Null for an answer that has to be stored whole. */
  pack(answer: Whole): string | null;
  unpack(receipt: string, request: Request): Whole;
}

export interface WriteOperation<E extends Endpoint = Endpoint> extends Operation<E> {
  /** For a route so busy that the size of its stored answers counts. They are not encrypted, so must be public. */
  receipt?: Receipt;
  /** A token's every answer is kept, as a key's are. For a route that limits how often one token may succeed. */
  everyAnswer?: true;
  /** The secret that stands in for a key on a public route, so that its request can be repeated. */
  credential?(target: Target<E>): string;
  /** Its worker threads, for work so long that the domain's other writes must not wait behind it. */
  pool?: string;
  /** The scopes that it is known to change. Nobody else writes there meanwhile. */
  scopes: readonly Scope[] | ((target: Target<E>, source: Queries) => Scope[] | Promise<Scope[]>);
}

type ParamsOf<R extends string> = R extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : R extends `${string}:${infer Name}`
    ? Name
    : never;

/** Who asks, and about what. */
export interface Target<E extends Endpoint = Endpoint> {
  params: Record<ParamsOf<E>, string>;
  query: unknown;
  body: unknown;
  caller: Caller | null;
  /** Whatever came after `Bearer`. */
  bearer: string;
  ip: string;
}

type Shape = Pick<
  Operation,
  "access" | "orGamer" | "params" | "query" | "body" | "consumes" | "answer" | "answerOptional"
>;

export interface Input<E extends Endpoint = Endpoint, O extends Shape = Shape> extends Target<E> {
  params: Record<ParamsOf<E>, string> & (O["params"] extends TProperties ? Static<TObject<O["params"]>> : unknown);
  query: O["query"] extends TProperties ? Static<TObject<O["query"]>> : unknown;
  body: O["body"] extends TSchema ? Static<O["body"]> : O["consumes"] extends string[] ? Buffer : unknown;
  caller: O extends { access: keyof Roles | "key"; orGamer?: undefined } ? Caller : Caller | null;
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  /** Sets a header of the answer. */
  setHeader(name: string, value: string): void;
  /**
   * For a route that is usually quick, but not this time. Starts the request again as a `heavy` one, unless it is heavy
   * already.
   */
  restartAsHeavy(): void;
}

export type Answer<O extends Shape> = O["answer"] extends TSchema
  ? Static<O["answer"]> | (O["answerOptional"] extends true ? undefined : never)
  : unknown;

export const successStatus = ({ status, answer, produces }: Operation): number =>
  status ?? (answer || produces ? 200 : 204);

export const takesGamer = ({ access, orGamer }: Operation): boolean => access === "gamer" || orGamer === true;

/** A page of a list can be long, or take long to find. So without a key it is `heavy`, unless it is remembered. */
export const isHeavyWithoutKey = (operation: ReadOperation): boolean =>
  operation.access === "public" && operation.query?.cursor !== undefined && !operation.dependsOn;
