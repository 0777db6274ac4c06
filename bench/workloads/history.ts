// What a long history, or a very large tournament or board, costs a request.
import assert from "node:assert";
import { newBattleRow } from "../../src/battleminton/battles/battles.rows.ts";
import { newId } from "../../src/platform/ids.ts";
import { bystanders } from "../bystanders.ts";
import { figure, median, report, timed, times } from "../figures.ts";
import type { Rig, Server } from "../rig.ts";
import { CONTACT, fillBoard, insertRows, scatter } from "../seeds.ts";

const SAMPLES = 21;

/** Finished battles of three contacts each, with a player for every fifty. A tenth are Ann's, and a hundredth are jet. */
async function withBattles(rig: Rig, count: number): Promise<{ server: Server; ann: string }> {
  const database = await rig.database("SQLite");
  const players = times(count / 50, (index) => {
    const name = index === 0 ? "Ann" : `Player ${index}`;
    return { id: newId(), name, nameKey: name.toLowerCase(), externalId: null };
  });
  const half = players.length / 2;
  const playerAt = (index: number) => players[index] as (typeof players)[number];
  const battles = times(count, (index) => ({
    ...newBattleRow(
      newId(),
      { event: index % 100 === 1 ? "jet" : "propeller", playTo: 30 },
      playerAt(index % 10 === 0 ? 0 : 1 + scatter(index, half - 1)),
      playerAt(half + (index % half)),
    ),
    westScore: 30,
    contactCount: 3,
    finishedAt: new Date().toISOString(),
  }));
  const unsaid = { voided: false, keyId: null, occurredAt: null, source: null, hitId: null };
  const contacts = battles.flatMap(({ id: battleId, createdAt }) =>
    times(3, (index) => ({ id: newId(), battleId, number: index + 1, createdAt, ...CONTACT, ...unsaid })),
  );
  await insertRows(database, { Player: players, Battle: battles, Contact: contacts });
  return { server: await rig.tallyhouse(database), ann: `/v1/players/${playerAt(0).id}` };
}

export async function history(rig: Rig): Promise<void> {
  const sides = [await withBattles(rig, 10_000), await withBattles(rig, 100_000)];
  const paths: Record<string, string | undefined> = {
    Rankings: "/v1/battleminton/events/propeller/rankings",
    "A player's page": undefined,
    "Finished battles of a common event": "/v1/battles?status=finished&event=propeller",
    "Finished battles of a rare event": "/v1/battles?status=finished&event=jet",
    "Live battles of one event": "/v1/battles?status=live&event=propeller",
  };
  for (const [name, path] of Object.entries(paths)) {
    const samples: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++)
      for (const [index, { server, ann }] of sides.entries()) {
        const { id } = await server.call("/v1/battles", { event: "propeller", west: "Ann", east: "Bo", playTo: 10 });
        await server.call(`/v1/battles/${id}/contacts`, CONTACT);
        samples[index]?.push(await timed(() => server.visit(path ?? ann)));
      }
    const [small, large] = [median(samples[0]), median(samples[1])];
    report(
      `${name}, after a result among 100,000`,
      `${figure(large)} ms, and ${figure(samples[1][0] ?? 0)} ms the first time`,
      `itself among 10,000: ${figure(small)} ms`,
      `${figure(large / small)}× the time`,
    );
  }
}

export async function roundRobin(rig: Rig): Promise<void> {
  const server = await rig.tallyhouse(await rig.database("SQLite"));
  const players = times(128, (seed) => `Seed ${seed}`);
  const terms = {
    name: "Open",
    event: "propeller",
    format: "roundRobin",
    players,
    playTo: 20,
    courts: times(8, String),
  };
  const began = performance.now();
  const { id } = await server.call("/v1/tournaments", terms);
  report("A 128-player round robin on 8 courts: its draw", `${figure(performance.now() - began)} ms`, "", "");
  const standings = () => server.visit(`/v1/tournaments/${id}/standings`);
  const samples = {
    "a result": [],
    "its standings after a result": [],
    "its standings after another contact": [],
  } as Record<string, number[]>;
  const note = async (name: string, work: () => Promise<unknown>) => samples[name]?.push(await timed(work));
  for (let sample = 0; sample < 2 * SAMPLES; sample++) {
    const { battle } = await server.call<{ battle: { id: string } }>(`/v1/tournaments/${id}/courts/${sample % 8}`);
    const hit = () => server.call(`/v1/battles/${battle.id}/contacts`, CONTACT);
    await hit();
    await note("its standings after another contact", standings);
    await note("a result", hit);
    await note("its standings after a result", standings);
  }
  for (const [name, own] of Object.entries(samples))
    report(`A 128-player round robin on 8 courts: ${name}`, `${figure(median(own))} ms`, "", "");
}

export async function largeBoard(rig: Rig): Promise<void> {
  const database = await rig.database("SQLite");
  const scores = await fillBoard(database, 200_000);
  const server = await rig.tallyhouse(database);
  const beside = await bystanders(server);
  async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
    let milliseconds = 0;
    const { contacts, failures } = await beside(async () => (milliseconds = await timed(work)));
    report(
      `A board of 200,000 scores is ${name}`,
      `${figure(milliseconds / 1000)} s`,
      `longest contact ${figure(Math.max(...contacts))} ms, ${failures.length} failed`,
      "",
    );
  }
  await measure("ranked again", () => server.call("/v1/boards/bench", { order: "asc" }, "PATCH"));
  const { items } = await server.call<{ items: { score: number }[] }>("/v1/boards/bench/scores?limit=1");
  assert.equal(items[0]?.score, scores.at(-1)?.score);
  await measure("deleted", () => server.call("/v1/boards/bench?withScores=true", undefined, "DELETE"));
}
