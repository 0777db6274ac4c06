import type { WebSocket } from "@fastify/websocket";
import type { TProperties, TSchema } from "typebox";
import type { Snapshot, Source, Write } from "../database/source.ts";
import type { Problem } from "../problem.ts";
import { fieldPicker } from "./answers.ts";
import { bodyReader, type RawBody } from "./bodies.ts";
import type {
  Answer,
  Endpoint,
  Input,
  Operation,
  ReadOperation,
  ResourceOperation,
  WriteOperation,
} from "./operation.ts";
import { etagOf } from "./preconditions.ts";
import { Id } from "./schemas.ts";
import { type Log, STREAM, type Subject } from "./streams.ts";

type Handling =
  | { kind: "read"; operation: ReadOperation; handle(snapshot: Snapshot, input: Input): unknown }
  | {
      kind: "write";
      operation: WriteOperation;
      readFile?(input: Input): Promise<unknown>;
      handle(write: Write, input: Input, file: unknown): Promise<unknown>;
    }
  | { kind: "stream"; operation: Operation; subject(input: Input): Subject | Log }
  | {
      kind: "socket";
      operation: Operation;
      admit(snapshot: Snapshot, input: Input): Promise<(socket: WebSocket) => void>;
    };

export type Route<Kind extends Handling["kind"] = Handling["kind"]> = Extract<Handling, { kind: Kind }> & {
  method: string;
  url: string;
  tag: string;
  params: TProperties;
  readBody(raw: RawBody | undefined): unknown;
  /** Leaves out of an answer whatever its schema does not list. */
  pickFields(answer: unknown): unknown;
  /** The ETag of the resource at this path, for its GET and for the writes that edit it. */
  etag?(source: Source, input: Input, answer?: unknown): Promise<string>;
  /** What a write's If-Match is held against: its own resource's tag or, for a POST, that of the nearest one above. */
  conditionTag?(source: Source, input: Input): Promise<string>;
};

/** How a domain declares its routes. Each gets its key checked, its input validated and its place in openapi.yaml. */
export class Api {
  constructor(
    private readonly routes: Route[],
    private readonly tag: string,
    private readonly prefix = "/v1",
  ) {}

  read<E extends Endpoint, O extends ReadOperation<E>>(
    endpoint: E,
    operation: O,
    handle: (snapshot: Snapshot, input: Input<E, O>) => Promise<Answer<O>> | Answer<O>,
  ): void {
    if (operation.dependsOn && operation.access !== "public")
      throw new Error(`${endpoint} is not public, so its answer can't be remembered`);
    this.add(endpoint, { kind: "read", operation, handle });
  }

  /** A read of something that can be edited. It has an ETag, and writes on and below its path honour If-Match. */
  resource<E extends Endpoint, O extends ResourceOperation<E>>(
    endpoint: E,
    operation: O,
    // Without `tagOf`, writes run this too, to check If-Match.
    handle: (source: O extends { tagOf: unknown } ? Snapshot : Source, input: Input<E, O>) => Promise<Answer<O>>,
  ): void {
    const read = handle as (source: Source, input: Input<E, O>) => Promise<Answer<O>>;
    this.read(endpoint, operation, read);
    const route = this.routes.at(-1) as Route;
    route.etag = async (source, untyped, answer) => {
      const input = untyped as Input<E, O>;
      // From the fields that this caller is shown, since a hash of a private one could be guessed.
      return etagOf(
        await (operation.tagOf?.(source, input) ?? route.pickFields(answer ?? (await read(source, input)))),
      );
    };
  }

  /** A problem that `handle` throws undoes what it wrote. One that it returns is answered once that is stored. */
  write<E extends Endpoint, O extends WriteOperation<E>>(
    endpoint: E,
    operation: O,
    handle: (write: Write, input: Input<E, O>) => Promise<Answer<O> | Problem>,
  ): void {
    this.add(endpoint, { kind: "write", operation, handle });
  }

  /** A write whose file is read, or other long work done, once and beforehand, however often `handle` has to run. */
  upload<E extends Endpoint, O extends WriteOperation<E>, File>(
    endpoint: E,
    operation: O,
    readFile: (input: Input<E, O>) => Promise<File>,
    handle: (write: Write, input: Input<E, O>, file: File) => Promise<Answer<O>>,
  ): void {
    this.add(endpoint, { kind: "write", operation, readFile, handle });
  }

  /** Server-sent events, each of which is an `event`. */
  stream<
    E extends Endpoint,
    O extends Pick<Operation, "id" | "summary" | "description" | "params" | "query" | "problems"> & { event: TSchema },
  >(endpoint: E, { event, ...naming }: O, subject: (input: Input<E, O & { access: "public" }>) => Subject | Log): void {
    this.add(endpoint, { kind: "stream", operation: { ...STREAM, ...naming }, subject }, event);
  }

  /** `admit` may refuse with a problem before the upgrade. What it returns takes the socket. */
  socket<E extends Endpoint, O extends Operation<E>>(
    endpoint: E,
    operation: O,
    admit: (snapshot: Snapshot, input: Input<E, O>) => Promise<(socket: WebSocket) => void>,
  ): void {
    this.add(endpoint, { kind: "socket", operation, admit });
  }

  /** From here on, validation stands for the types that the declaration had. */
  private add(endpoint: Endpoint, typed: object, event?: TSchema): void {
    const handling = typed as Handling;
    const { operation } = handling;
    const [method, path] = endpoint.split(" ") as [string, string];
    const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
    const needsGuard = operation.orGamer || !["public", "admin"].includes(operation.access);
    if (names.length > 0 && needsGuard && operation.guard === undefined)
      throw new Error(`${endpoint} needs a guard, or null for one if every ${operation.access} may call it`);
    const url = this.prefix + path;
    const isEdit = method !== "GET" && method !== "POST";
    const [nearest] = this.routes
      .filter((route) => route.method === "GET" && route.etag && `${url}/`.startsWith(`${route.url}/`))
      .sort((a, b) => b.url.length - a.url.length);
    const etag = isEdit && nearest?.url === url ? nearest.etag : undefined;
    if (isEdit && !etag) throw new Error(`${endpoint} needs the resource GET ${path} to be declared before it`);
    this.routes.push({
      ...handling,
      method,
      url,
      etag,
      conditionTag: handling.kind === "write" ? nearest?.etag : undefined,
      tag: this.tag,
      params: { ...Object.fromEntries(names.map((name) => [name, Id])), ...operation.params },
      readBody: bodyReader(operation),
      pickFields: fieldPicker(event ?? operation.answer ?? {}),
    });
  }
}
