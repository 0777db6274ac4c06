import { type State, stateOf } from "../../invaders/rules/play.ts";
import type { Controls, Ruleset } from "../../invaders/rules/ruleset.ts";
import { rulesetFor } from "../../invaders/rules/rulesets.ts";
import type { Schemas } from "../ui/api.ts";
import { Prediction, type Snapshot } from "./prediction.ts";

const PING_MS = 1000;
const SILENCE_MS = 5000;
const RECONNECT_MS = 1000;

type Session = Schemas["Session"];

type ServerMessage =
  | ({ type: "state" } & Snapshot)
  | { type: "joined" | "over"; session: Session }
  | { type: "pong"; id: number }
  | { type: "error"; detail: string };

export interface LiveStatus {
  phase: "connecting" | "playing" | "paused" | "over";
  session: Session;
  /** Why the server paused it, if it did. */
  reason?: string;
}

/** Plays one live session, and comes back by itself after a lost connection. */
export class LiveClient {
  private readonly rules: Ruleset;
  private status: LiveStatus;
  private socket: WebSocket | undefined;
  private prediction: Prediction | undefined;
  private timer: number | undefined;

  constructor(
    session: Session,
    readonly token: string,
    private readonly onStatus: (status: LiveStatus) => void,
  ) {
    this.rules = rulesetFor(session);
    this.status = { phase: session.state.status === "over" ? "over" : "paused", session };
    onStatus(this.status);
  }

  stateAt(now: number, controls: Controls): State {
    const { prediction, status } = this;
    if (!prediction || status.phase === "over") return status.session.state;
    const input = status.phase === "playing" && prediction.frame(now, controls);
    if (input) this.send({ type: "input", ...input });
    return stateOf(this.rules, prediction.game);
  }

  resume(): void {
    this.hangUp();
    this.report({ phase: "connecting", reason: undefined });
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/v1/invaders/sessions/${this.status.session.id}/live`,
    );
    this.socket = socket;
    let heardAt = performance.now();
    let joinSentAt = 0;
    this.timer = setInterval(() => {
      if (performance.now() - heardAt > SILENCE_MS) this.resume();
      else if (this.status.phase === "playing") this.send({ type: "ping", id: performance.now() });
    }, PING_MS);

    socket.onopen = () => {
      joinSentAt = performance.now();
      this.send({ type: "join", token: this.token, view: "game" });
    };
    socket.onmessage = ({ data }) => {
      heardAt = performance.now();
      this.receive(JSON.parse(data as string) as ServerMessage, heardAt, heardAt - joinSentAt);
    };
    socket.onclose = ({ code }) => {
      this.hangUp();
      if (this.status.phase === "over") return;
      const wasRefused = code >= 4400 && code < 4500;
      this.report({ phase: wasRefused ? "paused" : "connecting" });
      if (!wasRefused) this.timer = setTimeout(() => this.resume(), RECONNECT_MS);
    };
  }

  /** The server pauses a game whose socket closes. */
  pause(): void {
    this.hangUp();
    if (this.status.phase !== "over") this.report({ phase: "paused" });
  }

  private receive(message: ServerMessage, now: number, sinceJoin: number): void {
    if (message.type === "state" && this.status.phase === "connecting") {
      this.prediction = new Prediction(this.rules, message, now);
      this.prediction.roundTripMs = Math.min(sinceJoin, 300);
      this.report({ phase: "playing" });
    } else if (message.type === "state") this.prediction?.correct(message, now);
    else if (message.type === "pong" && this.prediction)
      this.prediction.roundTripMs += (now - message.id - this.prediction.roundTripMs) / 2;
    else if (message.type === "joined") this.report({ session: message.session });
    else if (message.type === "over") this.report({ phase: "over", session: message.session });
    else if (message.type === "error") this.report({ reason: message.detail });
  }

  private send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private report(change: Partial<LiveStatus>): void {
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }
}
