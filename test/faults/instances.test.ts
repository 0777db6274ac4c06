import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { runSql } from "../../scripts/postgres.ts";
import { emptyDatabase, PROVIDERS } from "../support/databases.ts";
import { joinLive, soon } from "../support/invaders.ts";
import { serve } from "../support/processes.ts";
import { watch } from "../support/stream.ts";
import { expectNothingLost, SEED } from "./verdict.ts";
import { Workload } from "./workload.ts";

const BATTLE = { event: "jet", west: "Ann", east: "Bo" };

async function threeAtOnce(provider) {
  const url = await emptyDatabase(provider);
  return {
    url,
    instances: await Promise.all([0, 1, 2].map(() => serve({ DATABASE_URL: url, TALLYHOUSE_RATE_LIMIT: "0" }))),
  };
}

describe.each(PROVIDERS)("three instances started together on an empty %s database", (provider) => {
  it("lose nothing when requests are spread over them and one is killed, and resume its live game", async () => {
    const { url, instances } = await threeAtOnce(provider);
    const [doomed, survivor] = instances;
    const workload = await new Workload(
      instances.map((each) => each.url),
      SEED,
    ).start();
    const session = await doomed.post("/invaders/sessions", { mode: "live", ruleset: "arcade" });
    const before = await joinLive(doomed.url, session);
    await before.next("state", ({ tick }) => tick >= 200);
    await doomed.stop("SIGKILL");

    const after = await joinLive(survivor.url, session);
    const resumedAt = after.joined.session.state.tick;
    expect(before.latest("state").tick - resumedAt).toBeLessThanOrEqual(120);
    await after.next("state", ({ tick }) => tick > resumedAt + 90);
    await expectNothingLost(workload, survivor, url);
  });

  it("give an award once, honour an Idempotency-Key once, and all refuse a revoked key at once", async () => {
    const { instances } = await threeAtOnce(provider);
    const [first] = instances;
    const [league, bowler] = [
      await first.post("/leagues", { name: "Race" }),
      await first.post("/bowlers", { name: "Pat" }),
    ];
    await Promise.all(
      instances.flatMap((each, index) =>
        [1, 2, 3].map((month) =>
          each.post(`/leagues/${league.id}/series`, {
            bowlerId: bowler.id,
            contestDate: `2027-0${month}-0${index + 1}`,
            games: [150, 150, 150],
          }),
        ),
      ),
    );
    expect(await first.all(`/leagues/${league.id}/awards`)).toMatchObject([
      { code: "triplicate", contestDate: "2027-01-01" },
    ]);

    const { id, key } = await first.post("/keys", { name: "Court 1", role: "referee" });
    const answers = await Promise.all(
      instances.map((each) => each.as(key).send("POST", "/battles", BATTLE).set("idempotency-key", "one").expect(201)),
    );
    expect([new Set(answers.map(({ text }) => text)).size, (await first.all("/battles")).length]).toEqual([1, 1]);
    await first.delete(`/keys/${id}`);
    for (const each of instances.toReversed()) await each.as(key).refused(401, "POST", "/battles", BATTLE);
  });
});

it("reaches viewers on another instance while its listening connection is lost, and listens again", async () => {
  const {
    url,
    instances: [poster, host],
  } = await threeAtOnce("postgresql");
  const { id } = await poster.post("/battles", BATTLE);
  const viewer = await watch(`${host.url}/v1/battles/${id}/stream`);
  const LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
  for (const score of [10, 20]) {
    await soon(async () => expect(await runSql(url, `SELECT 1 ${LISTENERS}`)).toHaveLength(3));
    if (score === 10) await runSql(url, `SELECT pg_terminate_backend(pid, 1000) ${LISTENERS}`).then(() => sleep(10));
    await poster.post(`/battles/${id}/contacts`, { scorer: "west", shuttlecockPart: "base", bodyPart: "head" });
    await soon(() => expect(viewer.events.at(-1).data.west.score).toBe(score));
  }
});
