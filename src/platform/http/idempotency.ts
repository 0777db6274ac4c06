import stringifyInOrder from "safe-stable-stringify";
import { DAY_MS } from "../clock.ts";
import type { Source, Write } from "../database/source.ts";
import type { Expiry } from "../housekeeping.ts";
import { invalidField, Problem, type ProblemKind } from "../problem.ts";
import { fingerprint, seal, unseal } from "../secrets.ts";
import { addressOf } from "./limits/addresses.ts";
import type { Input, WriteOperation } from "./operation.ts";

export const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;
const KEPT_MS = 7 * DAY_MS;

/** 96 bits keep every caller's keys apart, and 48 tell one caller's request from another under the same key. */
const ID_LENGTH = 16;
const REQUEST_HASH_LENGTH = 8;
/** The length of a UUID without its dashes. A stranger could guess a shorter key, and be given the answer. */
const UNGUESSABLE_LENGTH = 32;

export const minuteAt = (time: number): number => Math.floor(time / 60_000);

export const OLD_ANSWERS: Expiry<"IdempotentAnswer"> = {
  table: "IdempotentAnswer",
  where: () => ({ minute: { lt: minuteAt(Date.now() - KEPT_MS) } }),
  rowsPerWrite: 100,
};

/** The order of a query's parameters, and of an object's fields, makes no other request. */
function hashOf({ method, url, query, body }: Input, key: string): string {
  const request = [key, method, url.split("?", 1), query, Buffer.isBuffer(body) ? fingerprint(body) : body];
  return fingerprint(stringifyInOrder(request)).slice(0, REQUEST_HASH_LENGTH);
}

/** The header's draft standard has the key in quotation marks, as a string of RFC 8941. */
const unquoted = (sent: string): string => /^"((?:[^"\\]|\\["\\])+)"$/.exec(sent)?.[1]?.replace(/\\(.)/g, "$1") ?? sent;

/** Whose Idempotency-Key it is, and a secret of theirs that the database does not have. */
function senderOf({ access, credential, everyAnswer }: WriteOperation, input: Input, key: string) {
  const { caller, bearer } = input;
  if (credential) return { secret: credential(input), keepsEach: false };
  if (caller) return { id: caller.id, secret: bearer, keepsEach: true };
  // Anyone can get a token, so only its latest answer is stored. A player has one request under way at a time.
  if (access !== "public") return { secret: bearer, keepsEach: everyAnswer === true };
  return { secret: bearer || (key.length < UNGUESSABLE_LENGTH ? addressOf(input) : ""), keepsEach: true };
}

/** Where the answer to a request with an Idempotency-Key is kept. */
export interface StoredAnswer {
  /** The first answer's text, if the request is a repeat. */
  recall(source: Source): Promise<string | undefined>;
  /** Call `recall` on the same write first. */
  store(write: Write, answer: unknown, text: string): void;
}

/** Marks a stored refusal. No answer's JSON starts with this character. */
const REFUSED = "!";

/** A refusal that has stored something is remembered too, or its repeat would store that again. */
export const refusalAsText = ({ code, status, message }: Problem): string =>
  REFUSED + JSON.stringify({ code, status, message });

export function refusalIn(text: string): Problem | undefined {
  if (!text.startsWith(REFUSED)) return undefined;
  const { message, ...kind } = JSON.parse(text.slice(REFUSED.length)) as ProblemKind & { message: string };
  return new Problem(kind, message);
}

export function storedAnswerFor(
  operation: WriteOperation,
  input: Input,
  toText: (answer: unknown) => string,
): StoredAnswer | undefined {
  const sent = input.headers["idempotency-key"];
  if (typeof sent !== "string") return undefined;
  const key = unquoted(sent);
  if (!IDEMPOTENCY_KEY.test(key)) throw invalidField("Idempotency-Key", "must be 1 to 255 ASCII characters");

  const { receipt } = operation;
  const { secret, id: sender = secret, keepsEach } = senderOf(operation, input, key);
  const id = fingerprint(keepsEach ? `${sender} ${key}` : `latest of ${sender}`).slice(0, ID_LENGTH);
  const requestHash = hashOf(input, key);
  const sealingSecret = `${secret} ${key}`;
  return {
    async recall(source) {
      const first = await source.get("IdempotentAnswer", id);
      // An upgrade that changes how requests are hashed empties the stored hashes, which then match any request.
      if (first && requestHash.startsWith(first.requestHash)) {
        if (first.answer !== null) return first.answer;
        if (first.sealed) return unseal(first.sealed, sealingSecret);
        if (first.receipt && receipt) return toText(receipt.unpack(first.receipt, input));
      }
      if (first && keepsEach)
        throw new Problem(
          "idempotency-key-reused",
          "This Idempotency-Key was used for another request. Give each request a key of its own.",
        );
      return undefined;
    },

    store(write, answer, text) {
      const packed = answer instanceof Problem ? null : (receipt?.pack(answer) ?? null);
      // A new row, so of two requests that race with one key, the second fails, runs again and finds the first.
      write.put("IdempotentAnswer", {
        id,
        requestHash,
        minute: minuteAt(Date.now()),
        // Any answer may hold a token, a birth date or a name that is erased later, so it is encrypted. An answer with
        // a receipt holds none of those.
        sealed: receipt ? null : seal(text, sealingSecret),
        receipt: packed,
        answer: receipt && !packed ? text : null,
      });
    },
  };
}
