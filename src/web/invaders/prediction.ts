import { InputQueue, MAX_LEAD_TICKS, type TimedControls } from "../../invaders/rules/input-queue.ts";
import { advance } from "../../invaders/rules/play.ts";
import { type Controls, type Game, type Ruleset, TICKS_PER_SECOND } from "../../invaders/rules/ruleset.ts";

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** Covers the jitter of the network. */
const MARGIN_TICKS = 3;

export interface Snapshot {
  game: Game;
  applied: number;
  held: Controls;
}

/**
 * Runs the server's engine a round trip ahead of the server, so that an input shows at once and still arrives in
 * time for its tick. Each snapshot replaces the past, and the inputs that it has not seen are played again on top.
 */
export class Prediction {
  game: Game;
  roundTripMs = 0;
  private queue = new InputQueue();
  private unconfirmed: TimedControls[] = [];
  private confirmed = { inputs: 0, tick: 0 };
  private held: Controls = {};
  /** The tick to show is the time in ticks plus this. */
  private offset = Number.NaN;

  constructor(
    private readonly rules: Ruleset,
    first: Snapshot,
    now: number,
  ) {
    this.game = first.game;
    this.correct(first, now);
  }

  correct({ game, applied, held }: Snapshot, now: number): void {
    const shownTick = this.game.tick;
    this.unconfirmed.splice(0, applied - this.confirmed.inputs);
    this.confirmed = { inputs: applied, tick: game.tick };
    this.game = game;
    this.queue = new InputQueue(held, [...this.unconfirmed]);
    const ideal = game.tick + MARGIN_TICKS + (this.roundTripMs - now) * TICKS_PER_MS;
    this.offset = Math.abs(ideal - this.offset) < 10 ? this.offset + (ideal - this.offset) / 4 : ideal;
    this.runTo(shownTick);
  }

  /** Moves on to this frame. Returns the input to send, if the controls have changed. */
  frame(now: number, { move, fire }: Controls): TimedControls | undefined {
    const changed = move !== this.held.move || fire !== this.held.fire;
    const input = changed ? { tick: this.game.tick, move, fire } : undefined;
    if (input) {
      this.held = input;
      this.unconfirmed.push(input);
      this.queue.waiting.push(input);
    }
    // A change always gets a tick, so that it shows in this very frame.
    this.runTo(Math.max(Math.floor(now * TICKS_PER_MS + this.offset), this.game.tick + Number(changed)));
    return input;
  }

  private runTo(tick: number): void {
    const limit = Math.min(tick, this.confirmed.tick + MAX_LEAD_TICKS);
    while (this.game.tick < limit && !this.game.over)
      advance(this.rules, this.game, this.queue.controlsAt(this.game.tick));
  }
}
