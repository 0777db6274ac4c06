import { expect, it } from "vitest";
import { rulesWith, verifiedBoard } from "../support/games.ts";
import { ownService } from "../support/service.ts";

it("ends rules that are stuck inside a built-in function, and goes on answering and verifying", async () => {
  const api = await ownService({ TALLYHOUSE_WORK_LIMIT: "0" });
  const step =
    "(state, input) => ({ sum: input ? Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1) : 1, steps: 3 })";
  const run = await (await verifiedBoard(api, rulesWith({ step, exampleInputs: "[0]" }))).start();
  let reads = 0;
  const refusal = {};
  void run.finish([1]).then(({ body }) => Object.assign(refusal, body));
  while (!refusal.code) reads += (await api.get("/boards")).items.length > 0;
  expect([refusal.detail, reads > 50, (await run.finish([0])).status]).toEqual([
    "The rules took over 3 seconds at a stretch.",
    true,
    201,
  ]);
});
