import assert from "node:assert";
import { times } from "../figures.ts";
import { PROVIDERS, type Rig, type Server } from "../rig.ts";
import { CONTACT, newBattle, newKey } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";

const hundredBattles = (server: Server): Promise<string[]> => Promise.all(times(100, () => newBattle(server)));
const postsTo = (battles: string[]) => battles.map((battle): [string, object] => [`${battle}/contacts`, CONTACT]);

export async function contacts(rig: Rig): Promise<void> {
  const ceiling = new Load(rig, "empty route", await rig.peer("empty"), [["/empty", CONTACT]]);
  for (const provider of PROVIDERS) {
    const seeder = await rig.tallyhouse(await rig.database(provider));
    const theirBattles = await hundredBattles(seeder);
    await seeder.process.stop();
    const plain = new Load(rig, "plain Prisma", await rig.peer("prisma", seeder.database), postsTo(theirBattles));

    const server = await rig.tallyhouse(await rig.database(provider));
    const battles = await hundredBattles(server);
    const ours = new Load(rig, "Tallyhouse", server, postsTo(battles), await newKey(server, "referee"));
    await compare(
      `Post contacts, 64 connections, ${provider}`,
      provider === "SQLite" ? [ours, plain, ceiling] : [ours, plain],
    );
    await compare(`Post contacts, one connection, ${provider}`, [ours, plain], 1);

    const scores = await Promise.all(battles.map((battle) => server.call<{ west: { score: number } }>(battle)));
    const stored = scores.reduce((sum, { west }) => sum + west.score / 10, 0);
    assert(
      stored >= ours.answered && stored <= ours.sent,
      `${ours.answered} contacts were acknowledged, and ${stored} are stored`,
    );
    await rig.check(server);
  }
}
