// One attempt to deliver one item, signed as the Standard Webhooks specification says.
import { createHmac, randomBytes } from "node:crypto";
import { lookup } from "node:dns";
import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { FeedItem } from "../feed.schemas.ts";
import { faultInUrl, isForbiddenAddress, LINK_LOCAL } from "./addresses.ts";
import { FORMATS } from "./formats.ts";

const SECRET_PREFIX = "whsec_";
const TIMEOUT_SECONDS = 15;

export const newSigningSecret = (): string => SECRET_PREFIX + randomBytes(32).toString("base64");

export interface Attempt {
  status: number | null;
  /** Null if it was delivered. */
  error: string | null;
  /** How long the receiver has asked us to wait. */
  waitMs: number;
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening at that address.",
  ECONNRESET: "The receiver closed the connection without an answer.",
  ENOTFOUND: "The address's host name is not known.",
  ABORT_ERR: `The receiver did not answer within ${TIMEOUT_SECONDS} seconds.`,
  LINK_LOCAL: `Its host ${LINK_LOCAL}.`,
};

/** The connection uses the very addresses that were checked, so a name can't change its answer in between. */
const checkedLookup: LookupFunction = (host, options, callback) =>
  lookup(host, options, (error, found, family) => {
    const addresses = error ? [] : [found].flat().map((each) => (typeof each === "string" ? each : each.address));
    callback(
      addresses.some(isForbiddenAddress) ? Object.assign(new Error(), { code: "LINK_LOCAL" }) : error,
      found,
      family,
    );
  });

/** The secrets that sign deliveries now, newest first. */
export const secretsOf = ({ secret, formerSecrets, formerSecretsUntil }: Row<"Webhook">): string[] =>
  now() < (formerSecretsUntil ?? "") ? [secret, ...(JSON.parse(formerSecrets ?? "[]") as string[])] : [secret];

function headersFor(webhook: Row<"Webhook">, id: string, body: string) {
  const timestamp = Math.floor(Date.now() / 1000);
  const sign = (each: string): string => {
    const key = Buffer.from(each.slice(SECRET_PREFIX.length), "base64");
    return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  };
  const secrets = secretsOf(webhook);
  return {
    "content-type": "application/json",
    "user-agent": "Tallyhouse",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": secrets.map(sign).join(" "),
  };
}

/** Discord says beforehand when the next request would be one too many. */
function waitAskedBy({ headers }: IncomingMessage): number {
  const reset = headers["x-ratelimit-remaining"] === "0" ? headers["x-ratelimit-reset-after"] : undefined;
  const retryAfter = String(reset ?? headers["retry-after"] ?? 0);
  return Math.max(0, 1000 * Number(retryAfter) || Date.parse(retryAfter) - Date.now() || 0);
}

/** It follows no redirect and reads no body. */
export async function send(webhook: Row<"Webhook">, item: FeedItem, stop?: AbortSignal): Promise<Attempt> {
  const fault = faultInUrl(webhook.url);
  if (fault) return { status: null, error: `Its URL ${fault}.`, waitMs: 0 };
  const { body: bodyFor, query = {} } = FORMATS[webhook.format];
  const [url, body] = [new URL(webhook.url), JSON.stringify(bodyFor(item))];
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const giveUp = new AbortController();
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, TIMEOUT_SECONDS * 1000);
  stop?.addEventListener("abort", abort);
  try {
    const options = {
      method: "POST",
      headers: headersFor(webhook, item.id, body),
      lookup: checkedLookup,
      agent: false,
      signal: giveUp.signal,
    };
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options).end(body);
    const [response] = (await once(request, "response")) as [IncomingMessage];
    request.on("error", () => {}).destroy();
    const status = response.statusCode ?? 0;
    const isRedirect = status >= 300 && status < 400;
    const error =
      status >= 200 && status < 300
        ? null
        : `The receiver answered ${status}${isRedirect ? ", and redirects are not followed" : ""}.`;
    return { status, error, waitMs: waitAskedBy(response) };
  } catch (error) {
    const { code = "an unknown error" } = error as NodeJS.ErrnoException;
    return { status: null, error: CAUSES[code] ?? `The request failed with ${code}.`, waitMs: 0 };
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}
