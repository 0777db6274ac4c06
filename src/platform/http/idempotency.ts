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
  const key = headers["idempotency-key"];
  if (typeof key !== "string" || !(caller || credential || takesGamer(operation) || access === "token"))
    return async (write) => ({ text: toText(await work(write)), isRepeat: false });
  if (!IDEMPOTENCY_KEY.test(key)) throw invalidField("Idempotency-Key", "must be 1 to 255 ASCII characters");

  // Anyone can get a token, so it keeps only its latest answer: a player has one request under way at a time.
  const keepsEach = Boolean(caller ?? everyAnswer);
  const id = fingerprint(keepsEach ? `${caller?.id ?? bearer} ${key}` : bearer).slice(0, ID_LENGTH);
  const requestHash = hashOf(input, key);
  // Neither part is stored, so the database alone can't open a sealed answer.
  const sealingSecret = `${bearer} ${key}`;

  return async (write) => {
    const lookup = write.get("IdempotentAnswer", id);
    // Repeats are rare, so light work starts at once, and its first queries travel with that one.
    const working = heavy ? undefined : work(write);
    working?.catch(() => {});
    const first = await lookup;
    if (first?.requestHash === requestHash) {
      write.discard();
      if (first.receipt && receipt) return { text: toText(receipt.unpack(first.receipt, input)), isRepeat: true };
      const stored = first.answer ?? "";
      // An earlier release may have stored it as plain JSON.
      return { text: secret && !stored.startsWith("{") ? unseal(stored, sealingSecret) : stored, isRepeat: true };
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
