// What one address may hold at a time without a key.
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Problem } from "../../problem.ts";
import { answered } from "../answered.ts";
import { BODY_LIMIT, type Operation } from "../operation.ts";

const MAX_BYTES_UNDER_WAY = 32_000_000;
/** No answer counts for more, so that the longest can still be sent. */
const MAX_ANSWER_BYTES = 8_000_000;
/** Bodies up to this size are bounded by the number of connections. */
const SMALL_BODY_BYTES = 4000;

/** An IPv6 client can choose from a whole /64, so that counts as one address. A closed connection has none. */
export const addressOf = ({ ip }: { ip?: string }): string => normalizeIP(ip ?? "");

/** Every client of such a proxy has the proxy's address. */
export const isFromUntrustedProxy = ({ headers, ip, socket }: FastifyRequest): boolean =>
  headers["x-forwarded-for"] !== undefined && ip === socket.remoteAddress;

export const UNTRUSTED_PROXY =
  "Requests come through a proxy that is not trusted, so all of its visitors share one address and its limits. Whoever runs the server should set TALLYHOUSE_TRUST_PROXY to the proxy's address.";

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

/** The memory that an address keeps in use for as long as its clients are slow to send or to read. */
export class BytesUnderWay {
  private readonly held = new Holdings(
    MAX_BYTES_UNDER_WAY,
    () =>
      new Problem(
        "rate-limited",
        "This address has too many large requests under way without a key. Wait for them to end, or send a key.",
      ),
  );
  /** For each answer that is being sent, its readers by address. */
  private readonly readers = new WeakMap<Uint8Array, Map<string, { count: number; giveBack(): void }>>();

  /** Refuses a request, or counts its body until it is answered. */
  countRequest(reply: FastifyReply, { bodyLimit = BODY_LIMIT }: Operation): void {
    const { headers } = reply.request;
    const body = headers["transfer-encoding"] ? bodyLimit : Math.min(Number(headers["content-length"] ?? 0), bodyLimit);
    // An answer has no socket while an earlier one on the same connection is still unread.
    const bytes = (body > SMALL_BODY_BYTES ? body : 0) + (reply.raw.socket ? 0 : BODY_LIMIT);
    if (bytes > 0) void answered(reply).then(this.held.take(reply.request, bytes));
  }

  /** Refuses a long answer, or counts it until it has gone. A remembered one counts once, however many read it. */
  countAnswer(reply: FastifyReply, answer: Uint8Array): void {
    if (answer.length <= BODY_LIMIT) return;
    const address = addressOf(reply.request);
    const byAddress = this.readers.get(answer) ?? new Map();
    const here = byAddress.get(address) ?? {
      count: 0,
      giveBack: this.held.take(reply.request, Math.min(answer.length, MAX_ANSWER_BYTES)),
    };
    this.readers.set(answer, byAddress.set(address, here));
    here.count++;
    void answered(reply).then(() => {
      if (--here.count === 0 && byAddress.delete(address)) here.giveBack();
    });
  }
}
