import { type State, stateOf } from "../../invaders/rules/play.ts";
import type { Controls, Game, Ruleset } from "../../invaders/rules/ruleset.ts";
import { rulesetFor } from "../../invaders/rules/rulesets.ts";
import { answerOf, at, clientWith, problemIn, type Schemas } from "../ui/server/api.ts";
import { Prediction } from "./prediction.ts";

const PING_MS = 250;
/** After this long without a word from the server, the game waits for it. */
const STALL_MS = 600;
const LOST_MS = 5000;
const AGAIN_MS = 1000;

type Session = Schemas["Session"];

type ServerMessage =
  | { type: "state"; game: Game }
  | { type: "joined" | "over"; session: Session }
  | { type: "pong" }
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

/** Plays one live session. Joining may use up one of a ranked game's resumes, so it joins only when the player asks. */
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
    if (status.phase === "playing") {
      prediction.frame(now, controls);
      this.tell();
    }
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
    this.timer = setInterval(() => {
      const silence = performance.now() - heardAt;
      if (silence > LOST_MS) return void this.recover();
      if (this.status.phase === "connecting") return;
      if (silence > STALL_MS && this.status.phase === "playing") this.report({ phase: "stalled" });
      this.send({ type: "ping", id: 0 });
    }, PING_MS);

    socket.onopen = () => this.send({ type: "join", token: this.token, view: "game", leads: true });
    socket.onmessage = ({ data }) => {
      heardAt = performance.now();
      this.receive(JSON.parse(data as string) as ServerMessage);
    };
    socket.onclose = () => (this.status.phase === "over" ? this.hangUp() : this.recover());
  }

  /** The server pauses a game whose socket closes. */
  pause(): void {
    const { phase } = this.status;
    // The server may have counted a join, or ended the game, without that being heard of.
    if (phase === "connecting" || phase === "stalled") void this.recover();
    else if (phase === "playing") {
      this.tell(true);
      this.hangUp();
      this.report({ phase: "paused" });
    }
  }

  /** Closes the connection without reporting anything. */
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
      if (this.prediction && session.state.tick > this.prediction.game.tick) this.prediction = undefined;
      this.report({ phase: restingAt(session), session });
    } catch (error) {
      if (signal.aborted) return;
      if (problemIn(error)?.status === 404) this.report({ phase: "gone" });
      else this.timer = setTimeout(() => this.recover(), AGAIN_MS);
    }
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") this.follow(message.game);
    else if (message.type === "pong" && this.status.phase === "stalled") this.report({ phase: "playing" });
    else if (message.type === "joined") this.report({ session: message.session });
    else if (message.type === "over") this.report({ phase: "over", session: message.session });
    else if (message.type === "error") this.report({ reason: message.detail });
  }

  private follow(game: Game): void {
    const { prediction, status } = this;
    if (!prediction || (status.phase === "connecting" && !prediction.rejoin(game)))
      this.prediction = new Prediction(this.rules, game);
    else prediction.serverTick = game.tick;
    if (status.phase !== "playing") this.report({ phase: "playing" });
  }

  private tell(atOnce?: boolean): void {
    for (const message of this.prediction?.takeMessages(atOnce) ?? []) this.send(message);
  }

  private send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private report(change: Partial<LiveStatus>): void {
    if (change.phase) this.prediction?.rest();
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }
}
