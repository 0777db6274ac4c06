import { once } from "node:events";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import Type from "typebox";
import type { Database } from "../database/database.ts";
import type { Scope } from "../database/scopes.ts";
import type { Snapshot, Source } from "../database/source.ts";
import { POLL_MS, wakeUps } from "../database/wake-ups.ts";
import { Problem } from "../problem.ts";
import type { AdmitConnection } from "./limits/addresses.ts";
import type { Operation } from "./operation.ts";

const HEARTBEAT_MS = 10_000;
const MAX_UNREAD_BYTES = 64_000;

const HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store",
  "x-accel-buffering": "no",
  connection: "close",
};
const HEARTBEAT = Buffer.from(": heartbeat\n\n");

/** What every stream's operation has in common. */
export const STREAM = {
  description:
    "Server-sent events, whose `id` is the version and whose `data` is the whole resource. The current state comes first, also on a reconnect. A comment is sent every ten seconds.",
  access: "public",
  headers: { "Last-Event-ID": Type.Optional(Type.String()) },
  produces: ["text/event-stream"],
  problems: ["too-many-open"],
} satisfies Partial<Operation>;

interface Versioned {
  /** A numeric version only rises. A text version only differs. */
  version: number | string;
}

/** Something to watch, which has a scope of its own. Once it is gone, `state` throws `not-found`. */
export interface Subject {
  scope: Scope;
  /** Tells it from other views of the same scope. */
  view?: string;
  /** For a state that also changes with time. It is read again whenever this gives something else. */
  variesBy?(): string;
  state(source: Source): Promise<Versioned>;
}

/** Events that a viewer must get all of, in order. Each has the id to resume from. */
export interface Log {
  scope: Scope;
  /** Tells it from other views of the same scope. */
  view: string;
  from: string;
  after(source: Snapshot, id: string): Promise<LogPage>;
}

interface LogPage {
  events: { id: string; data: unknown }[];
  /** It can be past the last event, where later ones are not in this view. */
  lastId: string;
  hasMore: boolean;
}

interface Channel {
  subject: Subject;
  /** The scope's version when the state was last read. */
  scopeVersion?: string;
  /** What `variesBy` gave then. */
  moment?: string;
  version: Versioned["version"];
  event: Buffer;
  viewers: Set<ServerResponse>;
}

const eventFor = (state: Versioned): Buffer => Buffer.from(`id: ${state.version}\ndata: ${JSON.stringify(state)}\n\n`);

function send(viewer: ServerResponse, bytes: Buffer): void {
  if (viewer.writableLength > MAX_UNREAD_BYTES) viewer.destroy();
  else if (!viewer.writableEnded) viewer.write(bytes);
}

/** Server-sent events. Each event of a subject is its whole state, so a viewer that missed some needs only the latest. */
export class Streams {
  private readonly channels = new Map<string, Channel>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private readonly poller = setInterval(() => this.poll(), POLL_MS).unref();
  private readonly followers = new Set<ServerResponse>();
  private readonly wakeUps = new Map<Scope, () => Promise<void>>();
  /** Followers that are at the same place in the same view share one reading. */
  private readonly pages = new WeakMap<Snapshot, Map<string, Promise<LogPage>>>();
  private polling: Promise<unknown> | undefined;
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly admit: AdmitConnection,
  ) {
    database.onCommit((scopes) => this.refreshAll(scopes));
  }

  get viewerCount(): number {
    return [...this.channels.values()].reduce((sum, { viewers }) => sum + viewers.size, this.followers.size);
  }

  async open(reply: FastifyReply, subject: Subject): Promise<void> {
    const state = await this.database.read((source) => subject.state(source));
    const viewer = this.begin(reply);
    if (!viewer) return;

    const key = `${subject.scope} ${subject.view ?? ""}`;
    const channel = this.channels.get(key) ?? {
      subject,
      version: state.version,
      event: eventFor(state),
      viewers: new Set(),
    };
    this.channels.set(key, channel);
    this.publish(channel, state);
    channel.viewers.add(viewer);
    viewer.write(channel.event);
    viewer.once("close", () => {
      channel.viewers.delete(viewer);
      if (channel.viewers.size === 0) this.channels.delete(key);
    });
    // A commit may have come between reading the state and joining the channel.
    await this.refresh(channel);
  }

  async follow(reply: FastifyReply, log: Log): Promise<void> {
    let version = await this.database.versionOf([log.scope]);
    let page = await this.pageOf(log, log.from);
    const viewer = this.begin(reply);
    if (!viewer) return;
    const wakeUp = this.wakeUps.get(log.scope) ?? wakeUps(this.database, [log.scope]);
    this.wakeUps.set(log.scope, wakeUp);
    const gone = new AbortController();
    this.followers.add(viewer);
    viewer.once("close", () => this.followers.delete(viewer) && gone.abort());
    const hasMore = async (): Promise<boolean> => {
      if (page.hasMore) return true;
      const known = version;
      version = await this.database.versionOf([log.scope]);
      return version !== known;
    };
    try {
      while (!viewer.writableEnded && !gone.signal.aborted) {
        const events = page.events.map(({ id, data }) => `id: ${id}\ndata: ${JSON.stringify(data)}\n\n`);
        // An id without data moves the viewer's Last-Event-ID on.
        if (!viewer.write(`${events.join("")}id: ${page.lastId}\n\n`))
          await once(viewer, "drain", { signal: gone.signal });
        while (!gone.signal.aborted && !(await hasMore())) await wakeUp();
        if (!gone.signal.aborted) page = await this.pageOf(log, page.lastId);
      }
    } catch {
      // The viewer reconnects where it was, and learns then what is wrong.
      this.end(viewer);
    }
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    clearInterval(this.poller);
    for (const viewer of this.viewers()) this.end(viewer);
  }

  /** Undefined where the stream has ended already. */
  private begin(reply: FastifyReply): ServerResponse | undefined {
    const { request, raw: viewer } = reply;
    this.admit(request);
    reply.hijack();
    // The stream ends with its connection, so it needs no chunk framing, and each event is one write.
    viewer.useChunkedEncodingByDefault = false;
    viewer.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    return this.closed || request.method === "HEAD" || request.socket.destroyed ? void viewer.end() : viewer;
  }

  private pageOf(log: Log, after: string): Promise<LogPage> {
    return this.database.read((snapshot) => {
      const pages = this.pages.get(snapshot) ?? new Map<string, Promise<LogPage>>();
      const key = `${log.scope} ${log.view} ${after}`;
      const page = pages.get(key) ?? log.after(snapshot, after);
      this.pages.set(snapshot, pages.set(key, page));
      return page;
    });
  }

  private *viewers(): Generator<ServerResponse> {
    for (const { viewers } of this.channels.values()) yield* viewers;
    yield* this.followers;
  }

  /** While the database is silent, polls must not pile up. */
  private poll(): void {
    this.polling ??= Promise.all([...this.channels.values()].map((channel) => this.refresh(channel))).finally(() => {
      this.polling = undefined;
    });
  }

  private refreshAll(scopes: Iterable<Scope>): void {
    const changed = new Set(scopes);
    for (const channel of this.channels.values()) if (changed.has(channel.subject.scope)) void this.refresh(channel);
  }

  private async refresh(channel: Channel): Promise<void> {
    const { subject } = channel;
    try {
      await this.database.read(async (snapshot) => {
        const scopeVersion = await snapshot.versionOf([subject.scope]);
        const moment = subject.variesBy?.();
        const isLater = moment !== channel.moment;
        if (scopeVersion === channel.scopeVersion && !isLater) return;
        this.publish(channel, await subject.state(snapshot), isLater);
        channel.scopeVersion = scopeVersion;
        channel.moment = moment;
      });
    } catch (error) {
      // After an outage, the next poll catches up. Otherwise, viewers that reconnect learn what is wrong.
      if (!(error instanceof Problem && error.code === "database-unavailable"))
        for (const viewer of channel.viewers) this.end(viewer);
    }
  }

  /** Only time can change a state without changing its version. */
  private publish(channel: Channel, state: Versioned, isLater = false): void {
    const { version } = state;
    if (typeof version === "number" && version < Number(channel.version)) return;
    if (version === channel.version && (!isLater || eventFor(state).equals(channel.event))) return;
    channel.version = state.version;
    channel.event = eventFor(state);
    for (const viewer of channel.viewers) send(viewer, channel.event);
  }

  private end(viewer: ServerResponse): void {
    if (viewer.writableLength > 0) viewer.destroy();
    else viewer.end();
  }

  private beat(): void {
    for (const viewer of this.viewers()) send(viewer, HEARTBEAT);
  }
}
