import { ago, DAY_MS, now } from "../clock.ts";
import type { Database } from "../database/database.ts";
import type { Write } from "../database/source.ts";
import { invalidField, Problem } from "../problem.ts";
import { fingerprint, seal, unseal } from "../secrets.ts";
import type { Input, Operation } from "./operation.ts";

export const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;
const KEPT_MS = 7 * DAY_MS;

const hashOf = ({ request: { url }, body }: Input, key: string): string =>
  fingerprint(`${key} ${url} ${Buffer.isBuffer(body) ? fingerprint(body) : JSON.stringify(body)}`);

/** Runs a write and gives its answer as JSON. A repeat under the same Idempotency-Key gets the stored answer instead. */
export function writeOnce(
  database: Database,
  operation: Operation,
  input: Input,
  work: (write: Write) => Promise<unknown>,
): Promise<string | undefined> {
  const { request, caller, bearer } = input;
  const key = request.headers["idempotency-key"];
  const answerOf = async (write: Write): Promise<string> => JSON.stringify(await work(write));
  if (typeof key !== "string" || request.method !== "POST" || !(caller || operation.access === "token"))
    return database.write(answerOf);
  if (!IDEMPOTENCY_KEY.test(key)) throw invalidField("Idempotency-Key", "must be 1 to 255 ASCII characters");

  // Anyone can get a token, so it keeps only its latest answer: a player has one request under way at a time.
  const id = fingerprint(caller ? `${caller.id} ${key}` : bearer);
  const requestHash = hashOf(input, key);
  // Neither part is stored, so the database alone can't open a sealed answer.
  const sealingSecret = `${bearer} ${key}`;

  return database.write(
    async (write) => {
      const first = await write.get("IdempotentAnswer", id);
      if (first?.requestHash === requestHash)
        return operation.secret ? unseal(first.answer, sealingSecret) : first.answer;
      if (first && caller)
        throw new Problem(
          "idempotency-key-reused",
          "This Idempotency-Key was used for another request. Give each request a key of its own.",
        );
      const answer = await answerOf(write);
      write.put("IdempotentAnswer", {
        id,
        requestHash,
        answer: operation.secret ? seal(answer, sealingSecret) : answer,
        createdAt: now(),
      });
      return answer;
    },
    { table: "IdempotentAnswer", id },
  );
}

/** Forgets up to `most` old answers, and says how many. */
export async function expireAnswers(write: Write, most: number): Promise<number> {
  const old = await write.prisma.idempotentAnswer.findMany({
    where: { createdAt: { lt: ago(KEPT_MS) } },
    select: { id: true },
    take: most,
  });
  if (old.length > 0)
    await write.prisma.idempotentAnswer.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });
  return old.length;
}
