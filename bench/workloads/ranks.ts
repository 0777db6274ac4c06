import assert from "node:assert";
import { freePort } from "../../scripts/postgres.ts";
import { chunks } from "../../src/platform/collections.ts";
import { times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { fillBoard, scatter } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";

type Scores = Awaited<ReturnType<typeof fillBoard>>;

/** Far more different scores than any cache holds. A few of their ranks are checked first. */
async function rankLoad(rig: Rig, name: string, server: Server, scores: Scores): Promise<Load> {
  const asked = times(300_000, (index) => scores[scatter(index, scores.length)] as Scores[number]);
  for (const { id, score } of asked.slice(0, 50)) {
    assert.equal(
      (await server.call<{ rank: number }>(`/v1/boards/bench/scores/${id}`)).rank,
      scores.findIndex((other) => other.score === score) + 1,
    );
  }
  return new Load(
    rig,
    name,
    server,
    asked.map(({ id }) => [`/v1/boards/bench/scores/${id}`]),
  );
}

async function boardOf(
  rig: Rig,
  provider: Provider,
  count: number,
  name = rig.name,
): Promise<{ load: Load; scores: Scores }> {
  const database = await rig.database(provider);
  const scores = await fillBoard(database, count);
  return {
    scores,
    load: await rankLoad(rig, name, await rig.tallyhouse(database), scores),
  };
}

async function inRedis(rig: Rig, scores: Scores): Promise<Load> {
  const port = await freePort();
  rig.start(["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--dir", rig.folder, "--save", ""]);
  const peer = await rig.peer("redis", `redis://127.0.0.1:${port}`);
  for (const some of chunks(scores, 10_000))
    await peer.call(
      "/fill",
      some.flatMap(({ id, score }) => [score, id]),
    );
  return rankLoad(rig, "Redis", peer, scores);
}

export async function ranks(rig: Rig): Promise<void> {
  let redis: Load | undefined;
  for (const provider of PROVIDERS) {
    const builds = await rig.onEachBuild((each) => boardOf(each, provider, 1_000_000));
    const small = await boardOf(rig, provider, 10_000, "itself among 10,000");
    redis ??= await inRedis(rig, builds[0].scores);
    await compare(rig, `Rank among 1,000,000, ${provider}`, [...builds.map(({ load }) => load), redis, small.load]);
  }
}
