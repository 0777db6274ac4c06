import { MAX_LEAD_TICKS, type TimedControls } from "../../invaders/rules/input-queue.ts";
import { advance } from "../../invaders/rules/play.ts";
import { type Controls, type Game, type Ruleset, TICKS_PER_SECOND } from "../../invaders/rules/ruleset.ts";

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** After a longer gap between frames the game loses the time, rather than play what nobody saw. */
const MAX_FRAME_MS = 200;
const TELL_EVERY_TICKS = 6;

type Message = ({ type: "input" } & TimedControls) | { type: "played"; tick: number };

/**
 * Runs the server's engine ahead of the server, so that an input shows at once. The server plays no further than it has
 * been told, so every input takes effect in the tick in which it was shown, however late it arrives.
 */
export class Prediction {
  private readonly inputs: TimedControls[] = [];
  private unsent: TimedControls[] = [];
  private readonly firstTick: number;
  /** As last heard. */
  serverTick: number;
  private toldTick: number;
  private dueTick: number;
  private frameAt: number | undefined;

  constructor(
    private readonly rules: Ruleset,
    readonly game: Game,
  ) {
    this.firstTick = this.serverTick = this.toldTick = this.dueTick = game.tick;
  }

  /**
   * Queues the inputs that a new socket's `stored` game lacks, to be sent again. False if that game was played on
   * elsewhere.
   */
  rejoin(stored: Game): boolean {
    if (stored.tick < this.firstTick) return false;
    const game = structuredClone(stored);
    while (game.tick < this.game.tick && !game.over) advance(this.rules, game, this.heldAt(game.tick));
    if (JSON.stringify(game) !== JSON.stringify(this.game)) return false;
    const { tick } = stored;
    // A socket starts with no controls held.
    this.unsent = [{ ...this.heldAt(tick), tick }, ...this.inputs.filter((input) => input.tick > tick)];
    this.serverTick = this.toldTick = tick;
    return true;
  }

  /** Moves on to this frame. */
  frame(now: number, { move, fire }: Controls): void {
    const { game } = this;
    const elapsed = now - (this.frameAt ?? now);
    this.frameAt = now;
    if (game.over || game.tick >= this.furthestTick) return;
    this.dueTick = Math.min(this.furthestTick, this.dueTick + Math.min(elapsed, MAX_FRAME_MS) * TICKS_PER_MS);
    const held = this.heldAt(game.tick);
    if (move !== held.move || fire !== held.fire) {
      const input = { tick: game.tick, move, fire };
      this.inputs.push(input);
      // The server takes one input in a tick, so this replaces the one that a new socket was to start with.
      this.unsent = [...this.unsent.filter(({ tick }) => tick < input.tick), input];
      // A change always gets a tick, so that it shows in this very frame.
      advance(this.rules, game, input);
    }
    while (game.tick + 1 <= this.dueTick && !game.over) advance(this.rules, game, { move, fire });
  }

  /** The time until the next frame is not played. */
  rest(): void {
    this.frameAt = undefined;
  }

  /** What the server has yet to be told. How far the game has come is told now and then, or `atOnce`. */
  takeMessages(atOnce = false): Message[] {
    const tick = Math.min(this.game.tick, this.furthestTick);
    const inputs = this.unsent.splice(0, this.unsent.findLastIndex((input) => input.tick < tick) + 1);
    const messages = inputs.map((input): Message => ({ type: "input", ...input }));
    if (tick - this.toldTick < (atOnce || this.game.over ? 1 : TELL_EVERY_TICKS)) return messages;
    this.toldTick = tick;
    return [...messages, { type: "played", tick }];
  }

  private get furthestTick(): number {
    return this.serverTick + MAX_LEAD_TICKS;
  }

  private heldAt(tick: number): Controls {
    return this.inputs.findLast((input) => input.tick <= tick) ?? {};
  }
}
