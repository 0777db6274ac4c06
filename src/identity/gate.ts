import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Config } from "../platform/config.ts";
import type { Database } from "../platform/database/database.ts";
import { limitBytes } from "../platform/http/addresses.ts";
import type { Operation } from "../platform/http/operation.ts";
import { Problem } from "../platform/problem.ts";
import { keyIdentifier } from "./keys.ts";
import { type Caller, TOKEN_PREFIX } from "./roles.ts";

export const bearerOf = (request: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";

export type Gate = (request: FastifyRequest, reply: FastifyReply, operation: Operation) => Promise<Caller | null>;

/** Decides who is calling and whether they may, before any of the body is read. */
export function createGate(app: FastifyInstance, database: Database, config: Config): Gate {
  const identify = keyIdentifier(database, config.TALLYHOUSE_ADMIN_KEY);
  const max = config.TALLYHOUSE_RATE_LIMIT;
  const count = max > 0 ? app.createRateLimit({ max, timeWindow: 60_000 }) : undefined;
  const holdBytes = limitBytes();

  return async (request, reply, operation) => {
    const { access } = operation;
    const bearer = bearerOf(request);
    const offersKey =
      request.headers.authorization !== undefined && access !== "token" && !bearer.startsWith(TOKEN_PREFIX);
    const caller = offersKey ? await identify(bearer) : null;

    const use = caller || !count ? undefined : await count(request);
    if (use && !use.isAllowed && use.isExceeded) {
      reply.header("retry-after", use.ttlInSeconds);
      throw new Problem(
        "rate-limited",
        `This address has made over ${max} requests in a minute without a key. Wait ${use.ttlInSeconds} seconds, or send a key.`,
      );
    }
    if (offersKey && !caller)
      throw new Problem(
        "unknown-key",
        "That key is unknown or revoked. Send a current one as Authorization: Bearer <key>.",
      );
    if (!caller) holdBytes(request, reply, operation);
    if (access === "public") return caller;
    if (access === "token") {
      if (!bearer) throw new Problem("key-required", "Send the session's token as Authorization: Bearer <token>.");
      return null;
    }
    const needed = access === "admin" ? "an admin key" : `a ${access} or admin key`;
    if (!caller) throw new Problem("key-required", `Send ${needed} as Authorization: Bearer <key>.`);
    if (caller.role !== "admin" && caller.role !== access)
      throw new Problem("forbidden", `This needs ${needed}, and yours is a ${caller.role} key.`);
    return caller;
  };
}
