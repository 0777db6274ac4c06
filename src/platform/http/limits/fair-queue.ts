import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";

const REQUESTS_PER_TURN = 16;
/** While connections keep arriving, requests are let through only this often. */
const HOLD_MS = 100;

/**
 * Lets requests without a key onto the main thread a few at a time, each address in turn. However many of them arrive
 * together, a turn of the event loop then stays short, and a referee's request passes them all.
 */
export class FairQueue {
  private readonly queues = new Map<string, (() => void)[]>();
  private connections = 0;
  private isTurning = false;

  constructor(server: Server) {
    server.on("connection", () => this.connections++);
  }

  pass(address: string): Promise<void> {
    return new Promise((resolve) => {
      const queue = this.queues.get(address);
      if (queue) queue.push(resolve);
      else this.queues.set(address, [resolve]);
      if (!this.isTurning) void this.turn();
    });
  }

  private async turn(): Promise<void> {
    this.isTurning = true;
    for (let lastAt = performance.now(); this.queues.size > 0; ) {
      const before = this.connections;
      await nextTurn();
      // Node accepts one connection in a turn. A referee's may be behind thousands, so those are taken in first.
      if (this.connections > before && performance.now() - lastAt < HOLD_MS) continue;
      lastAt = performance.now();
      this.letSomeThrough();
    }
    this.isTurning = false;
  }

  private letSomeThrough(): void {
    let room = REQUESTS_PER_TURN;
    for (const [address, queue] of this.queues) {
      if (room <= 0) return;
      const some = queue.splice(0, Math.ceil(room / this.queues.size));
      room -= some.length;
      this.queues.delete(address);
      if (queue.length > 0) this.queues.set(address, queue);
      for (const letThrough of some) letThrough();
    }
  }
}
