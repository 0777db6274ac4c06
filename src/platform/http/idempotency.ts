import { DAY_MS } from "../clock.ts";
import type { Work } from "../database/draft.ts";
import type { Expiry } from "../housekeeping.ts";
import { invalidField, Problem } from "../problem.ts";
import { fingerprint, seal, unseal } from "../secrets.ts";
import { type Input, takesGamer, type WriteOperation } from "./operation.ts";

export const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;
const KEPT_MS = 7 * DAY_MS;

/** 96 bits keep every caller's keys apart, and 48 tell one caller's request from another under the same key. */
const ID_LENGTH = 16;
const REQUEST_HASH_LENGTH = 8;

export const minuteAt = (time: number): number => Math.floor(time / 60_000);

export const OLD_ANSWERS: Expiry<"IdempotentAnswer"> = {
  table: "IdempotentAnswer",
  where: () => ({ minute: { lt: minuteAt(Date.now() - KEPT_MS) } }),
  rowsPerWrite: 100,
};

/** A POST's hash leaves its method out, as it did in the first format. */
function hashOf({ method, url, body }: Input, key: string): string {
  const content = Buffer.isBuffer(body) ? fingerprint(body) : JSON.stringify(body);
  return fingerprint(`${key} ${method === "POST" ? "" : method}${url} ${content}`).slice(0, REQUEST_HASH_LENGTH);
}

/** The header's draft standard has the key in quotation marks, as a string of RFC 8941. */
const unquoted = (sent: string): string => /^"((?:[^"\\]|\\["\\])+)"$/.exec(sent)?.[1]?.replace(/\\(.)/g, "$1") ?? sent;

/** Makes a write store its answer, and give that instead to a repeat under the same Idempotency-Key. */
export function once(
  operation: WriteOperation,
  input: Input,
  work: Work<unknown>,
  toText: (answer: unknown) => string,
): Work<{ text: string; isRepeat: boolean }> {
  const { access, secret, heavy, receipt, credential, everyAnswer } = operation;
  const { headers } = input;
  const [caller, bearer] = credential ? [null, credential(input)] : [input.caller, input.bearer];
  const sent = headers["idempotency-key"];
  if (typeof sent !== "string" || !(caller || credential || takesGamer(operation) || access === "token"))
    return async (write) => ({ text: toText(await work(write)), isRepeat: false });
  const key = unquoted(sent);
  if (!IDEMPOTENCY_KEY.test(key)) throw invalidField("Idempotency-Key", "must be 1 to 255 ASCII characters");

  // Anyone can get a token, so it keeps only its latest answer: a player has one request under way at a time.
  const keepsEach = Boolean(caller ?? everyAnswer);
  const placeOf = (spelling: string): { id: string; requestHash: string; sealingSecret: string } => ({
    id: fingerprint(keepsEach ? `${caller?.id ?? bearer} ${spelling}` : bearer).slice(0, ID_LENGTH),
    requestHash: hashOf(input, spelling),
    // Neither part is stored, so the database alone can't open a sealed answer.
    sealingSecret: `${bearer} ${spelling}`,
  });
  const own = placeOf(key);
  // An earlier release took the quotation marks for part of the key.
  const places = key === sent ? [own] : [own, placeOf(sent)];
  const { id, requestHash, sealingSecret } = own;

  return async (write) => {
    const lookup = Promise.all(places.map((place) => write.get("IdempotentAnswer", place.id)));
    // Repeats are rare, so light work starts at once, and its first queries travel with that one.
    const working = heavy ? undefined : work(write);
    working?.catch(() => {});
    const first = (await lookup).find(Boolean);
    const repeated = places.find((place) => place.requestHash === first?.requestHash);
    if (first && repeated) {
      write.discard();
      if (first.receipt && receipt) return { text: toText(receipt.unpack(first.receipt, input)), isRepeat: true };
      const stored = first.answer ?? "";
      // An earlier release may have stored it as plain JSON.
      return {
        text: secret && !stored.startsWith("{") ? unseal(stored, repeated.sealingSecret) : stored,
        isRepeat: true,
      };
    }
    if (first && keepsEach)
      throw new Problem(
        "idempotency-key-reused",
        "This Idempotency-Key was used for another request. Give each request a key of its own.",
      );
    const answer = await (working ?? work(write));
    const text = toText(answer);
    const packed = receipt?.pack(answer) ?? null;
    // A new row, so of two requests that race with one key, the second fails, runs again and finds the first.
    write.put("IdempotentAnswer", {
      id,
      requestHash,
      minute: minuteAt(Date.now()),
      answer: packed ? null : secret ? seal(text, sealingSecret) : text,
      receipt: packed,
    });
    return { text, isRepeat: false };
  };
}
