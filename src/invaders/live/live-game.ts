import type { Database } from "../../platform/database/database.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { InputQueue, MAX_LEAD_TICKS, type TimedControls } from "../rules/input-queue.ts";
import { advance, type Input, record, stateOf } from "../rules/play.ts";
import { type Game, type Ruleset, TICKS_PER_SECOND } from "../rules/ruleset.ts";
import { rulesetFor } from "../rules/rulesets.ts";
import { sessionScope } from "../scopes.ts";
import { gameIn, getSession, type SessionRow } from "../sessions.ts";
import { saveProgress } from "./control.ts";
import type { PlayerSocket } from "./player-socket.ts";
import type { ClientMessage, Join } from "./protocol.ts";

const SEND_EVERY_TICKS = 6;
const SAVE_EVERY_TICKS = 52;
/** With this much unsaved the game waits for the database, so a crash never costs more. */
const MAX_UNSAVED_TICKS = 120;
const MAX_WAITING_INPUTS = 120;
/** Waiting for longer than this counts as a pause. Otherwise a player could think for as long as they liked. */
const MAX_WAITED_TICKS = 30 * TICKS_PER_SECOND;

/** One session while a socket plays it. */
export class LiveGame {
  private readonly rules: Ruleset;
  private readonly game: Game;
  private readonly queue = new InputQueue();
  private unsaved: Input[] = [];
  /** Ticks up to here have been handed to the database, and up to `savedTick` it has them. */
  private handedTick: number;
  private savedTick: number;
  private saving: Promise<boolean> = Promise.resolve(true);
  /** How far a client that leads has played. For any other, the game goes by the clock alone. */
  private playedTick: number;
  /** Ticks that the clock has allowed and the game has not used. Those of a late client are kept for it, up to a limit. */
  private ticksInHand: number;
  private hasPinged = false;
  private ticksWaited = 0;
  private stopping: Promise<boolean> | undefined;

  constructor(
    private readonly database: Database,
    private readonly session: SessionRow,
    readonly player: PlayerSocket,
    private readonly join: Pick<Join, "view" | "leads">,
    private readonly onStop: () => void,
  ) {
    this.rules = rulesetFor(session);
    this.game = gameIn(session);
    this.handedTick = this.game.tick;
    this.savedTick = this.game.tick;
    this.playedTick = join.leads ? this.game.tick : Number.POSITIVE_INFINITY;
    this.ticksInHand = join.leads ? MAX_LEAD_TICKS : 0;
    player.onMessage = (message) => this.receive(message);
    player.onEnd = () => void this.stop();
  }

  tick(maySave: boolean): void {
    if (this.stopping) return;
    if (this.isHeldUp()) return void this.wait();
    this.ticksInHand = Math.min(this.ticksInHand + 1, this.join.leads ? MAX_LEAD_TICKS : 1);
    this.playOn();
    if (maySave && !this.stopping && this.game.tick - this.handedTick >= SAVE_EVERY_TICKS) this.save(false);
  }

  sendState(): void {
    const { game, queue } = this;
    const picture = this.join.view === "game" ? { game } : { state: stateOf(this.rules, game) };
    this.player.send({ type: "state", tick: game.tick, applied: queue.applied, held: queue.held, ...picture });
  }

  /** Pauses the game, and resolves with whether all that was played is saved. */
  stop(excused = false): Promise<boolean> {
    this.stopping ??= this.save(excused).finally(this.onStop);
    return this.stopping;
  }

  private isHeldUp(): boolean {
    if (!this.join.leads) return this.hasPinged && this.player.isSilent();
    return this.game.tick >= this.playedTick && this.ticksInHand === MAX_LEAD_TICKS;
  }

  private playOn(): void {
    const { game } = this;
    while (!this.stopping && this.ticksInHand > 0) {
      if (game.tick >= Math.min(this.playedTick, this.savedTick + MAX_UNSAVED_TICKS)) return;
      this.ticksInHand--;
      const controls = this.queue.controlsAt(game.tick);
      advance(this.rules, game, controls);
      record(this.unsaved, controls, 1);
      if (game.over) return void this.finish();
      if (game.tick % SEND_EVERY_TICKS === 0) this.sendState();
    }
  }

  /** The socket stays open, so a client that was only slow to read loses nothing. */
  private wait(): void {
    if (++this.ticksWaited > MAX_WAITED_TICKS) this.player.cutOff();
    else if (this.game.tick > this.handedTick) this.save(false);
  }

  private receive(message: ClientMessage): void {
    if (message.type === "join") throw new Problem("invalid-input", "This socket has joined already.");
    if (message.type === "ping") {
      this.hasPinged = true;
      this.player.send({ type: "pong", id: message.id });
    } else if (message.type === "played") this.follow(message.tick);
    else this.enqueue({ ...message, tick: message.tick ?? this.game.tick });
  }

  private follow(tick: number): void {
    if (!this.join.leads) throw new Problem("invalid-input", 'To send "played", join with "leads": true.');
    this.refuseIfFarAhead(tick);
    this.playedTick = Math.max(this.playedTick, tick);
    this.playOn();
  }

  private refuseIfFarAhead(tick: number): void {
    if (tick > this.game.tick + MAX_LEAD_TICKS)
      throw invalidField("tick", `is more than ${MAX_LEAD_TICKS} ahead of the game, which is at ${this.game.tick}`);
  }

  private enqueue({ tick, move, fire }: TimedControls): void {
    this.refuseIfFarAhead(tick);
    if (this.queue.waiting.length >= MAX_WAITING_INPUTS)
      throw new Problem("rate-limited", "Inputs are coming faster than the game takes them, which is one a tick.");
    this.queue.waiting.push({ tick, move, fire });
  }

  /** The end is announced only once it is saved. */
  private async finish(): Promise<void> {
    if (!(await this.stop())) return;
    try {
      const session = await this.database.read((source) => getSession(source, this.session.id));
      this.sendState();
      this.player.send({ type: "over", session });
      this.player.close(1000, "over");
    } catch (error) {
      this.player.refuse(error);
    }
  }

  /** Saves go in order, and none follows one that failed: the stored inputs must have no gap. */
  private save(excused: boolean): Promise<boolean> {
    const { tick } = this.game;
    const progress = { fromTick: this.handedTick, inputs: this.unsaved, game: JSON.stringify(this.game), excused };
    this.unsaved = [];
    this.handedTick = tick;
    this.saving = this.saving.then(async (unbroken) => {
      if (!unbroken) return false;
      try {
        await this.database.write([sessionScope(this.session.id)], (write) =>
          saveProgress(write, this.session.id, this.session.controller ?? "", progress),
        );
        this.savedTick = tick;
        return true;
      } catch (error) {
        this.player.refuse(error);
        return false;
      }
    });
    return this.saving;
  }
}
