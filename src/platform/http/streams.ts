import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import Type from "typebox";
import type { Database } from "../database/database.ts";
import type { Source } from "../database/source.ts";
import type { AdmitConnection } from "./addresses.ts";
import type { Input, Operation } from "./operation.ts";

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
  version: number;
}

/** Something to watch. `version` is asked after every commit, so it must be cheap. It is null once the thing is gone. */
export interface Subject {
  key: string;
  version(source: Source): Promise<number | null>;
  state(source: Source): Promise<Versioned>;
}

interface Channel {
  subject: Subject;
  version: number;
  event: Buffer;
  viewers: Set<ServerResponse>;
}

const eventFor = (state: Versioned): Buffer => Buffer.from(`id: ${state.version}\ndata: ${JSON.stringify(state)}\n\n`);

function send(viewer: ServerResponse, bytes: Buffer): void {
  if (viewer.writableLength > MAX_UNREAD_BYTES) viewer.destroy();
  else if (!viewer.writableEnded) viewer.write(bytes);
}

/** Server-sent events. Each event is the whole committed state, so a viewer that missed some needs only the latest. */
export class Streams {
  private readonly channels = new Map<string, Channel>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly admit: AdmitConnection,
  ) {
    database.onChange((source) => this.refreshAll(source));
  }

  get viewerCount(): number {
    return [...this.channels.values()].reduce((sum, { viewers }) => sum + viewers.size, 0);
  }

  async open({ request, reply }: Pick<Input, "request" | "reply">, subject: Subject): Promise<void> {
    const state = await this.database.read((source) => subject.state(source));
    this.admit(request);
    reply.hijack();
    const viewer = reply.raw;
    // The stream ends with its connection, so it needs no chunk framing, and each event is one write.
    viewer.useChunkedEncodingByDefault = false;
    viewer.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    if (this.closed || request.method === "HEAD" || request.socket.destroyed) return void viewer.end();

    const channel = this.channels.get(subject.key) ?? {
      subject,
      version: state.version,
      event: eventFor(state),
      viewers: new Set(),
    };
    this.channels.set(subject.key, channel);
    this.publish(channel, state);
    channel.viewers.add(viewer);
    viewer.write(channel.event);
    viewer.once("close", () => {
      channel.viewers.delete(viewer);
      if (channel.viewers.size === 0) this.channels.delete(subject.key);
    });
    // A commit may have come between reading the state and joining the channel.
    await this.database.read((source) => this.refresh(channel, source)).catch(() => viewer.destroy());
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    for (const channel of this.channels.values()) this.end(channel);
  }

  private refreshAll(source: Source): void {
    for (const channel of this.channels.values()) void this.refresh(channel, source);
  }

  private async refresh(channel: Channel, source: Source): Promise<void> {
    try {
      const version = await channel.subject.version(source);
      if (version === null) this.end(channel);
      else if (version > channel.version) this.publish(channel, await channel.subject.state(source));
    } catch {
      // Viewers that reconnect get the current state or an error, which beats leaving them on an old score.
      this.end(channel);
    }
  }

  private publish(channel: Channel, state: Versioned): void {
    if (state.version <= channel.version) return;
    channel.version = state.version;
    channel.event = eventFor(state);
    for (const viewer of channel.viewers) send(viewer, channel.event);
  }

  private end({ viewers }: Channel): void {
    for (const viewer of viewers) {
      if (viewer.writableLength > 0) viewer.destroy();
      else viewer.end();
    }
  }

  private beat(): void {
    for (const { viewers } of this.channels.values()) for (const viewer of viewers) send(viewer, HEARTBEAT);
  }
}
