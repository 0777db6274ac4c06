import { TICKS_PER_SECOND } from "../rules/ruleset.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the games lose the time, rather than race through it while their players watch. */
const MAX_CATCH_UP_MS = 500;

/** Games are saved only in one tick of so many. Their saves then share a transaction, which costs more than its rows. */
const TICKS_PER_SAVE_ROUND = 4;

interface Ticking {
  tick(maySave: boolean): void;
}

/** The one clock of all live games. It runs only while there are any. */
export class Scheduler {
  /** Game ticks so far, and those of them that ran a tick or more after they were due. */
  readonly ticks = { all: 0, late: 0 };

  private readonly games = new Set<Ticking>();
  private due = 0;
  private round = 0;
  private timer: NodeJS.Timeout | undefined;

  add(game: Ticking): void {
    this.games.add(game);
    if (this.timer) return;
    this.due = performance.now() + TICK_MS;
    this.wait();
  }

  remove(game: Ticking): void {
    this.games.delete(game);
  }

  private wait(): void {
    this.timer =
      this.games.size > 0 ? setTimeout(() => this.run(), Math.ceil(this.due - performance.now())) : undefined;
  }

  private run(): void {
    const began = performance.now();
    for (this.due = Math.max(this.due, began - MAX_CATCH_UP_MS); this.due <= began; this.due += TICK_MS) {
      const maySave = ++this.round % TICKS_PER_SAVE_ROUND === 0;
      for (const game of this.games) {
        if (performance.now() - this.due >= TICK_MS) this.ticks.late++;
        game.tick(maySave);
      }
      this.ticks.all += this.games.size;
    }
    this.wait();
  }
}
