import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { ALL_PLAYERS, barrier, name, namesIn, open, save } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";
import { ownService } from "../../support/service.ts";

const isPending = async (promise) => (await Promise.race([promise, sleep(300, "pending")])) === "pending";

async function hold(database, scopes, work = async () => {}) {
  const holding = barrier();
  const done = database.write(scopes, (write) => holding.wait().then(() => work(write)));
  await holding.reached;
  return () => holding.release() ?? done;
}

it("writes to other scopes while one is held, however many wait for that one", async () => {
  const url = await emptyDatabase();
  const [here, elsewhere] = [await open(url), await open(url)];
  const release = await hold(elsewhere, ["players/a"], (write) => name(write, "a", "first"));
  const waiting = Promise.all(Array.from({ length: 300 }, (_, index) => save(here, "a", `then ${index}`)));
  await save(here, "b");
  expect([await isPending(waiting), await namesIn(here)]).toEqual([true, ["b"]]);
  await release();
  await waiting;
  expect(await namesIn(here)).toEqual([expect.stringMatching(/^then/), "b"]);
});

it.each([
  [ALL_PLAYERS, ["players/a"]],
  [["players/a"], ALL_PLAYERS],
  [[""], ["keys"]],
])("while %j is held, has a write to %j wait", async (held, wanted) => {
  const url = await emptyDatabase();
  const [here, elsewhere] = [await open(url), await open(url)];
  const release = await hold(elsewhere, held);
  const write = here.write(wanted, async () => "ran");
  expect(await isPending(write)).toBe(true);
  await release();
  expect(await write).toBe("ran");
});

it("takes contacts, games and draws while bowling is held for longer than another program's lock is waited for", async () => {
  const api = await ownService();
  const league = `/leagues/${(await api.post("/leagues", { name: "Monday" })).id}`;
  const release = await hold(await open(api.settings.DATABASE_URL), ["bowling"]);
  const waiting = [
    api.post("/bowlers", { name: "Pat" }),
    ...[1, 2].map((teamSize) => api.patch(league, { name: "Tuesday", teamSize })),
  ];
  const { id } = await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
  await api.post(`/battles/${id}/contacts`, { scorer: "west", shuttlecockPart: "base", bodyPart: "head" });
  await api.post("/invaders/sessions");
  await api.post("/tournaments", { name: "Open", event: "jet", format: "roundRobin", players: ["Cy", "Di"] });
  await sleep(5500);
  expect(await isPending(Promise.race(waiting))).toBe(true);
  await release();
  expect((await Promise.all(waiting)).map((made) => made.name)).toEqual(["Pat", "Tuesday", "Tuesday"]);
});
