// What one address may hold at a time without a key.
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Problem } from "../problem.ts";
import { answered } from "./answered.ts";
import { BODY_LIMIT, type Operation } from "./operation.ts";

const MAX_BYTES_UNDER_WAY = 32_000_000;
const LARGE_ANSWER_BYTES = 8_000_000;
/** Bodies up to this size are bounded by the number of connections. */
const SMALL_BODY_BYTES = 4000;

/** An IPv6 client can choose from a whole /64, so that counts as one address. A closed connection has none. */
export const addressOf = ({ ip }: { ip?: string }): string => normalizeIP(ip ?? "");

class Holdings {
  private readonly amounts = new Map<string, number>();

  constructor(
    private readonly limit: number,
    private readonly refusal: () => Problem,
  ) {}

  /** Refuses the request, or counts the amount against its address and returns a function that gives it back. */
  take(request: FastifyRequest, amount: number): () => void {
    const address = addressOf(request);
    const held = (): number => this.amounts.get(address) ?? 0;
    if (held() + amount > this.limit) throw this.refusal();
    this.amounts.set(address, held() + amount);
    return () => {
      if (held() > amount) this.amounts.set(address, held() - amount);
      else this.amounts.delete(address);
    };
  }
}

/** Refuses a stream or socket, or counts it until its connection closes. */
export type AdmitConnection = (request: FastifyRequest) => void;

export function limitConnections(limit: number): AdmitConnection {
  const open = new Holdings(
    limit,
    () =>
      new Problem(
        "too-many-open",
        `This address has ${limit} streams and sockets open, which is the limit. Close one first.`,
      ),
  );
  return (request) => {
    if (!request.caller && limit > 0 && !request.socket.destroyed) request.socket.once("close", open.take(request, 1));
  };
}

/** The memory that a request can keep in use for as long as its client is slow to send or to read. */
function bytesAtStake({ headers }: FastifyRequest, reply: FastifyReply, operation: Operation): number {
  const { bodyLimit = BODY_LIMIT, largeAnswer } = operation;
  const body = headers["transfer-encoding"] ? bodyLimit : Math.min(Number(headers["content-length"] ?? 0), bodyLimit);
  // An answer has no socket while an earlier one on the same connection is still unread.
  const answer = largeAnswer ? LARGE_ANSWER_BYTES : reply.raw.socket ? 0 : BODY_LIMIT;
  return (body > SMALL_BODY_BYTES ? body : 0) + answer;
}

/** Returns a function that refuses a request, or counts its bytes until it is answered. */
export function limitBytes(): (request: FastifyRequest, reply: FastifyReply, operation: Operation) => void {
  const underWay = new Holdings(
    MAX_BYTES_UNDER_WAY,
    () =>
      new Problem(
        "rate-limited",
        "This address has too many large requests under way without a key. Wait for them to end, or send a key.",
      ),
  );
  return (request, reply, operation) => {
    const bytes = bytesAtStake(request, reply, operation);
    if (bytes > 0) void answered(reply).then(underWay.take(request, bytes));
  };
}
