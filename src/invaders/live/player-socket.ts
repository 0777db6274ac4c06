import type { WebSocket } from "@fastify/websocket";
import { Problem } from "../../platform/problem.ts";
import { type ClientMessage, readMessage } from "./protocol.ts";

const MAX_MESSAGES_PER_SECOND = 150;
const MAX_UNREAD_BYTES = 256_000;
const PING_MS = 5000;
const SILENCE_MS = 1000;
/** A client that is quiet for this long is asked for a sign of life, which its WebSocket gives by itself. */
const QUIET_MS = 300;
/** A client that does not answer a close is cut off after this. */
const CLOSE_MS = 1000;

/** One client's socket, with the bounds that keep it from harming anyone else. */
export class PlayerSocket {
  onMessage: (message: ClientMessage) => void = () => {};
  onEnd: () => void = () => {};
  ended = false;

  private secondBegan = 0;
  private messagesThisSecond = 0;
  private awaitingPong = false;
  private heardAt = performance.now();
  private askedAt = 0;
  private readonly heartbeat = setInterval(() => this.checkAlive(), PING_MS);

  constructor(private readonly socket: WebSocket) {
    socket.on("message", (data) => this.receive(() => this.onMessage(readMessage(String(data)))));
    socket.on("ping", () => this.receive(() => {}));
    socket.on("pong", () =>
      this.receive(() => {
        this.awaitingPong = false;
      }),
    );
    socket.on("close", () => this.end());
  }

  send(message: object): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
    else if (!this.ended) this.socket.send(JSON.stringify(message));
  }

  /** Whether nothing has come for a second, though it was asked for. That holds only if this is called all the while. */
  isSilent(): boolean {
    const now = performance.now();
    if (now - Math.max(this.heardAt, this.askedAt) >= QUIET_MS) {
      this.askedAt = now;
      this.socket.ping();
    }
    return now - this.heardAt >= SILENCE_MS;
  }

  /** Says why, and closes with 4000 plus the problem's HTTP status. */
  refuse(error: unknown): void {
    const { code, status, message } =
      error instanceof Problem ? error : new Problem("internal-error", "Something went wrong on the server.");
    this.send({ type: "error", code, detail: message });
    this.close(4000 + status, code);
  }

  close(code: number, reason: string): void {
    if (this.ended) return;
    this.socket.close(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_MS).unref();
    this.end();
  }

  /** To the client, this is a line that has dropped. */
  cutOff(): void {
    this.socket.terminate();
    this.end();
  }

  private receive(handle: () => void): void {
    const now = performance.now();
    this.heardAt = now;
    if (now - this.secondBegan > 1000) [this.secondBegan, this.messagesThisSecond] = [now, 0];
    const flooding = ++this.messagesThisSecond > MAX_MESSAGES_PER_SECOND;
    if (this.ended) {
      if (flooding) this.socket.pause();
      return;
    }
    try {
      if (flooding)
        throw new Problem(
          "rate-limited",
          `Send at most ${MAX_MESSAGES_PER_SECOND} messages a second: one when the controls change.`,
        );
      handle();
    } catch (error) {
      this.refuse(error);
    }
  }

  private checkAlive(): void {
    if (this.awaitingPong) this.socket.terminate();
    else this.socket.ping();
    this.awaitingPong = true;
  }

  private end(): void {
    if (this.ended) return;
    this.ended = true;
    clearInterval(this.heartbeat);
    this.onEnd();
  }
}
