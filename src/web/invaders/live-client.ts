import { type State, stateOf } from "../../invaders/rules/play.ts";
import type { Controls, Ruleset } from "../../invaders/rules/ruleset.ts";
import { rulesetFor } from "../../invaders/rules/rulesets.ts";
import { answerOf, at, clientWith, problemIn, type Schemas } from "../ui/api.ts";
import { Prediction, type Snapshot } from "./prediction.ts";

const PING_MS = 250;
/** The server sends ten states a second. After this long without one, the player can't see what they are doing. */
const STALL_MS = 600;
const LOST_MS = 5000;
const AGAIN_MS = 1000;
/** A slower answer tells of a stall, and not of the line's usual delay. */
const MAX_ROUND_TRIP_MS = 500;

type Session = Schemas["Session"];

type ServerMessage =
  | ({ type: "state" } & Snapshot)
  | { type: "joined" | "over"; session: Session }
  | { type: "pong"; id: number }
  | { type: "error"; detail: string };

export interface LiveStatus {
  /** A stalled game still has its socket, and an offline one has lost it. */
  phase: "connecting" | "playing" | "stalled" | "offline" | "paused" | "over" | "gone";
  session: Session;
  /** Why it is paused, unless the player paused it. */
  reason?: string;
}

export const fetchSession = (id: string): Promise<Session> =>
  answerOf(clientWith().GET("/v1/invaders/sessions/{id}", at(id)));

const restingAt = (session: Session): LiveStatus["phase"] => (session.state.status === "over" ? "over" : "paused");

/** Plays one live session. Joining may cost a ranked game one of its resumes, so only the player has it join. */
export class LiveClient {
  private readonly rules: Ruleset;
  private status: LiveStatus;
  private socket: WebSocket | undefined;
  private prediction: Prediction | undefined;
  private timer: number | undefined;
  private asking: AbortController | undefined;

  constructor(
    session: Session,
    readonly token: string,
    private readonly onStatus: (status: LiveStatus) => void,
  ) {
    this.rules = rulesetFor(session);
    this.status = { phase: restingAt(session), session };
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
      const silence = performance.now() - heardAt;
      if (silence > LOST_MS) void this.recover();
      else if (this.status.phase !== "playing") return;
      // Falling silent too has the server wait, even if only one direction of the line has failed.
      else if (silence > STALL_MS) this.report({ phase: "stalled" });
      else this.send({ type: "ping", id: performance.now() });
    }, PING_MS);

    socket.onopen = () => {
      joinSentAt = performance.now();
      this.send({ type: "join", token: this.token, view: "game" });
    };
    socket.onmessage = ({ data }) => {
      heardAt = performance.now();
      this.receive(JSON.parse(data as string) as ServerMessage, heardAt, heardAt - joinSentAt);
    };
    socket.onclose = () => (this.status.phase === "over" ? this.hangUp() : this.recover());
  }

  /** The server pauses a game whose socket closes. */
  pause(): void {
    const { phase } = this.status;
    // The server may have counted a join, or ended the game, without that being heard of.
    if (phase === "connecting" || phase === "stalled") void this.recover();
    else if (phase === "playing") {
      this.hangUp();
      this.report({ phase: "paused" });
    }
  }

  /** Ends whatever is under way, without a word. */
  hangUp(): void {
    clearTimeout(this.timer);
    this.asking?.abort();
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  /** Asks how the game stands, until the server answers. */
  private async recover(): Promise<void> {
    this.hangUp();
    this.asking = new AbortController();
    const { signal } = this.asking;
    this.report({ phase: "offline", reason: this.status.reason ?? "The connection was lost." });
    try {
      const session = await fetchSession(this.status.session.id);
      if (signal.aborted) return;
      this.prediction = undefined;
      this.report({ phase: restingAt(session), session });
    } catch (error) {
      if (signal.aborted) return;
      if (problemIn(error)?.status === 404) this.report({ phase: "gone" });
      else this.timer = setTimeout(() => this.recover(), AGAIN_MS);
    }
  }

  private receive(message: ServerMessage, now: number, sinceJoin: number): void {
    if (message.type === "state") {
      if (this.status.phase === "connecting") {
        this.prediction = new Prediction(this.rules, message, now);
        this.prediction.roundTripMs = Math.min(sinceJoin, 300);
      } else this.prediction?.correct(message, now);
      if (this.status.phase !== "playing") this.report({ phase: "playing" });
    } else if (message.type === "pong" && this.prediction)
      this.prediction.roundTripMs += (Math.min(now - message.id, MAX_ROUND_TRIP_MS) - this.prediction.roundTripMs) / 2;
    else if (message.type === "joined") {
      this.report({ session: message.session });
      // The server waits for a silent client only once that has pinged.
      this.send({ type: "ping", id: now });
    } else if (message.type === "over") this.report({ phase: "over", session: message.session });
    else if (message.type === "error") this.report({ reason: message.detail });
  }

  private send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private report(change: Partial<LiveStatus>): void {
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }
}
