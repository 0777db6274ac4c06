import type { FastifyRequest } from "fastify";
import { Problem } from "../problem.ts";

/** Counts the streams and sockets that each address holds open without a key. */
export class OpenConnections {
  private readonly counts = new Map<string, number>();

  constructor(private readonly limit: number) {}

  /** Refuses the request, or counts it until its connection closes. */
  admit({ ip, caller, socket }: FastifyRequest): void {
    if (caller || this.limit === 0 || socket.destroyed) return;
    const open = this.counts.get(ip) ?? 0;
    if (open >= this.limit)
      throw new Problem(
        "too-many-open",
        `This address has ${open} streams and sockets open, which is the limit. Close one first.`,
      );
    this.counts.set(ip, open + 1);
    socket.once("close", () => {
      const left = (this.counts.get(ip) ?? 1) - 1;
      if (left > 0) this.counts.set(ip, left);
      else this.counts.delete(ip);
    });
  }
}
