import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { MAX_WAITING_PER_ADDRESS, WorkBudget } from "../../src/platform/http/limits/work-budget.ts";
import { barrier, outcomes } from "../support/database.ts";
import { ownService } from "../support/service.ts";

const taking = (milliseconds) => async (charge) => charge(milliseconds);

it("refuses an address that has used its seconds until it has earned them back, and no other address", async () => {
  const budget = new WorkBudget(20);
  await budget.spend("a", taking(19_000));
  await budget.spend("a", taking(11_000));
  // Ten seconds too many, at twenty a minute.
  await expect(budget.spend("a", taking(1))).rejects.toMatchObject({ code: "rate-limited", retryAfter: 30 });
  await budget.spend("b", taking(1));
});

it("gives an address one turn at a time, and only so many in waiting", async () => {
  const [budget, working, order] = [new WorkBudget(0), barrier(), []];
  const turns = [budget.spend("a", working.wait)];
  while (turns.length < MAX_WAITING_PER_ADDRESS) turns.push(budget.spend("a", async () => order.push("a")));
  await expect(budget.spend("a", taking(1))).rejects.toThrow("too many long requests");
  await budget.spend("b", async () => order.push("b"));
  await sleep(10);
  expect(order).toEqual(["b"]);
  working.release();
  expect(new Set(await outcomes(turns))).toEqual(new Set(["fulfilled"]));
});

it("is spent by replays without a key, which ends its trials and long lists too, and leaves cheap reads and callers with a key alone", async () => {
  const api = await ownService({ TALLYHOUSE_WORK_LIMIT: "1" });
  // No time is earned back while the clock stands.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const inputs = Array.from({ length: 100_000 }, (_, tick) => ({ ticks: 1, move: tick % 2 ? "left" : "right" }));
  const replay = { ruleset: "arcade", rulesetVersion: 1, seed: 1, options: {}, inputs };
  let answer: object;
  for (let turn = 0; turn < 200 && answer?.status !== 429; turn++)
    answer = await api.anyone.send("POST", "/invaders/replays/verify", replay);
  expect([answer.body.detail, Number(answer.headers["retry-after"]) > 0]).toEqual([
    expect.stringContaining("1 seconds a minute"),
    true,
  ]);
  await api.anyone.refused(429, "POST", "/awards/evaluate", { bowledOn: "2026-09-08", games: [200] });
  for (const list of ["/battles?event=jet", "/leagues/any/series?limit=200", "/tournaments?limit=200"])
    await api.anyone.refused(429, "GET", list);
  await api.anyone.get("/boards");
  await api.anyone.get("/boards/arcade-live");
  await api.post("/invaders/replays/verify", replay);
});
