import fc from "fast-check";
import { expect, it } from "vitest";
import { requestsFor } from "../support/arbitraries.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { OPERATIONS } from "../support/contract.ts";
import { ownService } from "../support/service.ts";
import { oneOfEverything } from "../support/world.ts";

const REQUESTS = Number(process.env.FUZZ_REQUESTS ?? 1500);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUND = 1500;

it(`answers ${REQUESTS} generated requests of FUZZ_SEED=${SEED} within openapi.yaml, and changes nothing for one that it refuses`, {
  timeout: 120_000 + REQUESTS * 50,
}, async () => {
  const api = await ownService({ TALLYHOUSE_RATE_LIMIT: "0" });
  // Every change gives a scope a version later than all others.
  const revision = async () => {
    const query = { where: { id: { not: "" } }, orderBy: { version: "desc" }, take: 1 };
    return (await api.database.read((source) => source.find("Scope", query)))[0].version;
  };
  const statuses = {};
  const faults = new Set();

  for (let sent = 0; sent < REQUESTS; sent += ROUND) {
    const world = await oneOfEverything(api);
    // A webhook with a generated address would have the service call whatever is there.
    const setsAddress = ({ operationId }) => ["createWebhook", "changeWebhook"].includes(operationId);
    const operations = OPERATIONS.filter((operation) => !operation.path.endsWith("/stream") && !setsAddress(operation));
    const anyRequest = fc.oneof(
      ...operations.map((operation) => ({
        weight: operation.requestBody ? 3 : 1,
        arbitrary: requestsFor(operation, world),
      })),
    );
    const requests = fc.sample(anyRequest, {
      seed: SEED * 1_000_003 + sent,
      numRuns: Math.min(ROUND, REQUESTS - sent),
    });
    let before = await revision();
    // Deleting comes last, so that the other requests find something there.
    for (const { method, url, type, body, credential } of requests.sort(
      (a, b) => (a.method === "DELETE") - (b.method === "DELETE"),
    )) {
      const caller = api.as({ token: world.token, gamer: world.gamerToken }[credential] ?? ADMIN_KEY);
      const { status, body: answer } = await caller
        .send(method, url)
        .type(type)
        .send(body)
        .catch((error) => faults.add(`${error.message} for ${body?.slice(0, 300)}`));
      const after = method === "GET" ? before : await revision();
      const isKept = answer?.code === "score-differs" || /was held for a referee/.test(answer?.detail);
      if (status >= 400 && !isKept && after !== before)
        faults.add(`${method} ${url} was refused, but changed the data`);
      statuses[status] = (statuses[status] ?? 0) + 1;
      before = after;
    }
    api.logLines.length = 0;
    // Or a long run would reach their limit, and the next round could not be set up.
    await api.tamper("Invitation", { acceptedAt: null }, null);
  }
  console.log(`FUZZ_SEED=${SEED}. Answers by status: ${JSON.stringify(statuses)}`);
  expect([...faults].slice(0, 20)).toEqual([]);
  expect(Object.keys(statuses).filter((status) => status >= 500)).toEqual([]);
  expect(Math.min(statuses[200] + statuses[201], statuses[400])).toBeGreaterThan(REQUESTS / 10);
  expect(await api.audit()).toEqual([]);
});
