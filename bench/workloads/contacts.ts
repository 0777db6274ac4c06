import assert from "node:assert";
import Sqlite from "better-sqlite3";
import { runSql } from "../../scripts/postgres.ts";
import { figure, report, times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { CONTACT, newBattle, newKey } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";

export const hundredBattles = (server: Server): Promise<string[]> => Promise.all(times(100, () => newBattle(server)));
export const postsTo = (battles: string[]) =>
  battles.map((battle): [string, object] => [`${battle}/contacts`, CONTACT]);

/** With indexes, and the room that is left free in each page. */
async function bytesIn({ database }: Server): Promise<number> {
  if (!database.startsWith("file:"))
    return Number((await runSql(database, "SELECT pg_database_size(current_database()) AS bytes"))[0]?.bytes);
  const file = new Sqlite(database.slice("file:".length), { readonly: true });
  const bytes = file.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get();
  file.close();
  return bytes as number;
}

async function referee(rig: Rig, provider: Provider): Promise<{ load: Load; check(): Promise<void> }> {
  const server = await rig.tallyhouse(await rig.database(provider));
  const battles = await hundredBattles(server);
  const load = new Load(rig, rig.name, server, postsTo(battles), await newKey(server, "referee"));
  const bytesBefore = await bytesIn(server);
  async function check(): Promise<void> {
    const scores = await Promise.all(battles.map((battle) => server.call<{ west: { score: number } }>(battle)));
    const stored = scores.reduce((sum, { west }) => sum + west.score / 10, 0);
    assert(
      stored >= load.answered && stored <= load.sent,
      `${load.answered} contacts were acknowledged, and ${stored} are stored`,
    );
    await rig.run(server, "check");
    const bytes = ((await bytesIn(server)) - bytesBefore) / stored;
    report(`A contact with its stored answer, ${provider}`, `${rig.name}: ${figure(bytes)} bytes`, "", "");
  }
  return { load, check };
}

export async function contacts(rig: Rig): Promise<void> {
  const ceiling = new Load(rig, "empty route", await rig.emptyRoute(), [["/empty", CONTACT]]);
  for (const provider of PROVIDERS) {
    const seeder = await rig.tallyhouse(await rig.database(provider));
    const theirBattles = await hundredBattles(seeder);
    await seeder.process.stop();
    const plain = new Load(rig, "plain Prisma", await rig.peer("prisma", seeder.database), postsTo(theirBattles));

    const builds = await rig.onEachBuild((each) => referee(each, provider));
    const loads = [...builds.map(({ load }) => load), plain];
    await compare(
      rig,
      `Post contacts, 64 connections, ${provider}`,
      provider === "SQLite" ? [...loads, ceiling] : loads,
    );
    await compare(rig, `Post contacts, one connection, ${provider}`, loads, 1);
    for (const { check } of builds) await check();
  }
}
