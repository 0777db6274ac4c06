import assert from "node:assert";
import { times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { CONTACT, fillBoard, newBattle } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";

async function setHighScore(server: Server): Promise<void> {
  const { id, token } = await server.call<{ id: string; token: string }>("/v1/invaders/sessions", {
    ruleset: "arcade",
  });
  const post = (what: string, body: object) =>
    fetch(`${server.url}/v1/invaders/sessions/${id}/${what}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  for (
    let fromTick = 0;
    (await post("steps", { fromTick, inputs: [{ ticks: 3600, fire: true }] })).ok;
    fromTick += 3600
  );
  assert((await post("score", { name: "Zoë" })).ok);
}

async function readLoads(rig: Rig, provider: Provider): Promise<Record<string, Load>> {
  const database = await rig.database(provider);
  await fillBoard(database, 1000);
  const server = await rig.tallyhouse(database);
  const battles = await Promise.all(times(100, () => newBattle(server)));
  await Promise.all(battles.map((battle) => server.call(`${battle}/contacts`, CONTACT)));
  await setHighScore(server);
  const load = (...paths: string[]): Load =>
    new Load(
      rig,
      rig.name,
      server,
      paths.map((path) => [path]),
    );
  return {
    "a battle": load(...battles),
    "the high score": load("/v1/invaders/high-score?board=arcade-stepped"),
    "the top ten": load("/v1/boards/bench/scores?limit=10"),
  };
}

export async function reads(rig: Rig): Promise<void> {
  const ceiling = new Load(rig, "empty route", await rig.emptyRoute(), [["/empty"]]);
  for (const provider of PROVIDERS) {
    const builds = await rig.onEachBuild((each) => readLoads(each, provider));
    for (const what of Object.keys(builds[0]))
      await compare(rig, `Read ${what}, ${provider}`, [...builds.map((loads) => loads[what] as Load), ceiling]);
  }
}
