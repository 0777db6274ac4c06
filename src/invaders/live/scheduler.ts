import { TICKS_PER_SECOND } from "../rules/ruleset.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the games lose the time, rather than race through it while their players watch. */
const MAX_CATCH_UP_MS = 500;

/** The one clock of all live games. It runs only while there are any. */
export class Scheduler {
  /** Game ticks so far, and those of them that ran a tick or more after they were due. */
  readonly ticks = { all: 0, late: 0 };

  private readonly games = new Set<{ tick(): void }>();
  private due = 0;
  private timer: NodeJS.Timeout | undefined;

  add(game: { tick(): void }): void {
    this.games.add(game);
    if (this.timer) return;
    this.due = performance.now() + TICK_MS;
    this.wait();
  }

  remove(game: { tick(): void }): void {
    this.games.delete(game);
  }

  private wait(): void {
    this.timer =
      this.games.size > 0 ? setTimeout(() => this.run(), Math.ceil(this.due - performance.now())) : undefined;
  }

  private run(): void {
    const began = performance.now();
    for (this.due = Math.max(this.due, began - MAX_CATCH_UP_MS); this.due <= began; this.due += TICK_MS) {
      for (const game of this.games) {
        if (performance.now() - this.due >= TICK_MS) this.ticks.late++;
        game.tick();
      }
      this.ticks.all += this.games.size;
    }
    this.wait();
  }
}
