import type { FastifyInstance } from "fastify";
import type { Config } from "../platform/config.ts";
import type { Database } from "../platform/database/database.ts";
import { isFromUntrustedProxy, UNTRUSTED_PROXY } from "../platform/http/limits/addresses.ts";
import { bearerOf, type Gate } from "../platform/http/mount.ts";
import { rolesFor, takesGamer } from "../platform/http/operation.ts";
import { Problem } from "../platform/problem.ts";
import { keyIdentifier } from "./callers.ts";
import { isGamerToken, TOKEN_PREFIX } from "./roles.ts";

export function createGate(app: FastifyInstance, database: Database, config: Config): Gate {
  const identify = keyIdentifier(database, config.TALLYHOUSE_ADMIN_KEY);
  const max = config.TALLYHOUSE_RATE_LIMIT;
  const checkRateLimit = max > 0 ? app.createRateLimit({ max, timeWindow: 60_000 }) : undefined;
  let hasWarnedOfProxy = false;

  return async (request, operation) => {
    if (!hasWarnedOfProxy && isFromUntrustedProxy(request)) {
      hasWarnedOfProxy = true;
      app.log.warn({ ip: request.ip }, UNTRUSTED_PROXY);
    }
    const { access, orGamer } = operation;
    const bearer = bearerOf(request);
    const isGamer = isGamerToken(bearer);
    const isToken = access === "token" || isGamer || bearer.startsWith(TOKEN_PREFIX);
    const offersKey = request.headers.authorization !== undefined && !isToken;
    const caller = offersKey ? await identify(bearer) : null;

    const usage = caller || !checkRateLimit ? undefined : await checkRateLimit(request);
    if (usage && !usage.isAllowed && usage.isExceeded) {
      const detail = `This address has made over ${max} requests in a minute without a key. Wait ${usage.ttlInSeconds} seconds, or send a key.`;
      throw new Problem("rate-limited", detail, [], { retryAfter: usage.ttlInSeconds });
    }
    if (offersKey && !caller)
      throw new Problem(
        "unknown-key",
        "That key is unknown or revoked. Send a current one as Authorization: Bearer <key>.",
      );
    if (access === "public" || (isGamer && takesGamer(operation))) return caller;
    if (access === "token") {
      if (!bearer) throw new Problem("key-required", "Send the session's token as Authorization: Bearer <token>.");
      return null;
    }
    if (access === "gamer")
      throw new Problem(
        caller ? "forbidden" : "key-required",
        "Send a gamer's token as Authorization: Bearer <token>. POST /v1/gamers gives one.",
      );
    if (caller && (access === "key" || rolesFor(access).includes(caller.role))) return caller;
    const key =
      access === "key"
        ? "a key"
        : access === "admin"
          ? "an admin key"
          : `a ${rolesFor(access).slice(0, -1).join(", ")} or admin key`;
    const needed = orGamer ? `a gamer's token or ${key}` : key;
    if (!caller) throw new Problem("key-required", `Send ${needed} as Authorization: Bearer <key>.`);
    throw new Problem("forbidden", `This needs ${needed}, and yours is a ${caller.role} key.`);
  };
}
