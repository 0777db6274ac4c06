import assert from "node:assert";
import { between } from "../../src/invaders/rules/play.ts";
import { figure, median, report, timed, times } from "../figures.ts";
import type { Rig } from "../rig.ts";
import { CONTACT, fillBoard, gamesFor, newBattle, newLeague, scatter, seasonFile } from "../seeds.ts";
import { RECORDED } from "./replay.ts";

const SAMPLES = 250;

/** A server with `scale` times the base amount of everything, and the requests to time on it. */
async function filled(rig: Rig, scale: number): Promise<Record<string, (index: number) => Promise<unknown>>> {
  const database = await rig.database("SQLite");
  const scores = await fillBoard(database, 10_000 * scale);
  const server = await rig.tallyhouse(database);
  const { call } = server;

  const battle = await newBattle(server);
  for (let batch = 0; batch < 10 * scale; batch++)
    await call(`${battle}/contacts/batch`, { contacts: times(500, () => CONTACT) });

  await newLeague(server, seasonFile(200 * scale, 10, "2000-09-05"));
  for (let year = 2026 - scale; year < 2026; year++) await newLeague(server, seasonFile(48, 30, `${year}-09-08`));
  const { id, bowlerIds } = await newLeague(server, seasonFile(48, 29));
  const league = `/v1/leagues/${id}`;

  const session = await call<{ id: string; token: string }>("/v1/invaders/sessions", {
    ruleset: "arcade",
    seed: RECORDED.replay.seed,
  });
  const step = async (fromTick: number, ticks: number): Promise<void> => {
    const body = JSON.stringify({ fromTick, inputs: [...between(RECORDED.replay.inputs, fromTick, fromTick + ticks)] });
    const response = await fetch(`${server.url}/v1/invaders/sessions/${session.id}/steps`, {
      method: "POST",
      headers: { authorization: `Bearer ${session.token}`, "content-type": "application/json" },
      body,
    });
    assert(response.ok, await response.text());
  };
  for (let tick = 0; tick < 600 * scale; tick += 10) await step(tick, 10);

  return {
    "post a contact": () => call(`${battle}/contacts`, CONTACT),
    "list contacts": () => call(`${battle}/contacts`),
    "submit a series": (index) =>
      call(`${league}/series`, {
        bowlerId: bowlerIds[index % 48],
        contestDate: "2027-03-30",
        squad: 1 + Math.floor(index / 48),
        games: gamesFor(index),
      }),
    "list awards": () => call(`${league}/awards`),
    "list averages": () => call(`${league}/averages`),
    "step a game": (index) => step(600 * scale + index, 1),
    "post a score": (index) => call("/v1/boards/bench/scores", { name: "Bo", score: scatter(index, 1e6) }),
    "scores around one": (index) => call(`/v1/boards/bench/scores/${scores[scatter(index, scores.length)]?.id}/around`),
  };
}

export async function growth(rig: Rig): Promise<void> {
  const [base, tenfold] = await Promise.all([filled(rig, 1), filled(rig, 10)]);
  for (const name of Object.keys(base)) {
    const [small, large]: [number[], number[]] = [[], []];
    for (let index = 0; index < SAMPLES; index++) {
      small.push(await timed(async () => base[name]?.(index)));
      large.push(await timed(async () => tenfold[name]?.(index)));
    }
    report(
      `At ten times the data: ${name}`,
      `${figure(median(large))} ms`,
      `itself before: ${figure(median(small))} ms`,
      `${figure(median(large) / median(small))}× the time`,
    );
  }
}
