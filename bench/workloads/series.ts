import assert from "node:assert";
import { addDays } from "../../src/bowling/rules/season/calendar.ts";
import { times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { gamesFor, newKey, newLeague, seasonFile } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";

const BOWLERS = 1000;
const WEEK_30 = "2027-03-30";

/** A league after 29 weeks. To keep the requests coming, each bowler goes on to bowl day after day. */
async function lateSeason(
  rig: Rig,
  provider: Provider,
): Promise<{ server: Server; id: string; requests: [string, object][] }> {
  const server = await rig.tallyhouse(await rig.database(provider));
  const { id, bowlerIds } = await newLeague(server, seasonFile(BOWLERS, 29));
  const body = (index: number): object => ({
    bowlerId: bowlerIds[index % BOWLERS],
    contestDate: addDays(WEEK_30, Math.floor(index / BOWLERS)),
    squad: 1,
    games: gamesFor(1e6 + index),
  });
  return { server, id, requests: times(99 * BOWLERS, (index) => [`/v1/leagues/${id}/series`, body(index)]) };
}

async function secretary(rig: Rig, provider: Provider): Promise<{ load: Load; check(): Promise<void> }> {
  const { server, id, requests } = await lateSeason(rig, provider);
  const load = new Load(rig, rig.name, server, requests, await newKey(server, "secretary", id));
  async function check(): Promise<void> {
    const { items: nights } = await server.call<{ items: { series: number }[] }>(`/v1/leagues/${id}/nights?limit=200`);
    const stored = nights.slice(29).reduce((sum, night) => sum + night.series, 0);
    assert(
      stored >= load.answered && stored <= load.sent,
      `${load.answered} series were acknowledged, and ${stored} are stored`,
    );
    await rig.run(server, "check");
  }
  return { load, check };
}

export async function series(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const [builds, theirs] = await Promise.all([
      rig.onEachBuild((each) => secretary(each, provider)),
      lateSeason(rig, provider),
    ]);
    await theirs.server.process.stop();
    const plain = new Load(
      rig,
      "plain Prisma insert",
      await rig.peer("prisma", theirs.server.database),
      theirs.requests,
    );
    await compare(rig, `Submit a series in week 30, ${provider}`, [...builds.map(({ load }) => load), plain]);
    for (const { check } of builds) await check();
  }
}
