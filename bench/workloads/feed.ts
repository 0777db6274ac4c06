// How soon a webhook hears of a result, and what the feed costs the contacts.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { figure, median, report, timed, times } from "../figures.ts";
import { PROVIDERS, type Rig, type Server } from "../rig.ts";
import { CONTACT, newKey } from "../seeds.ts";
import { compare, Load } from "../wrk.ts";
import { hundredBattles, postsTo } from "./contacts.ts";

const SAMPLES = 50;
const FOLLOWERS = 20;
const RESULT_EVERY_MS = 200;

async function finishOne(server: Server): Promise<() => Promise<unknown>> {
  const { id } = await server.call("/v1/battles", { event: "propeller", west: "Ann", east: "Bo", playTo: 10 });
  return () => server.call(`/v1/battles/${id}/contacts`, CONTACT);
}

export async function feed(rig: Rig): Promise<void> {
  const receiver = createServer((_request, response) => response.end());
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  for (const provider of PROVIDERS) {
    const [followed, unfollowed] = [
      await rig.tallyhouse(await rig.database(provider)),
      await rig.tallyhouse(await rig.database(provider)),
    ];
    await followed.call("/v1/webhooks", { url });
    const waits: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const finish = await finishOne(followed);
      waits.push(await timed(() => Promise.all([once(receiver, "request"), finish()])));
    }
    report(
      `From a winning contact to a webhook's receiver, ${provider}`,
      `${figure(median(waits))} ms, longest ${figure(Math.max(...waits))} ms`,
      "",
      "",
    );

    const stop = new AbortController();
    for (const stream of await Promise.all(
      times(FOLLOWERS, () => fetch(`${followed.url}/v1/feed/stream`, { signal: stop.signal })),
    ))
      stream.body?.pipeTo(new WritableStream()).catch(() => {});
    const results = setInterval(
      () =>
        finishOne(followed)
          .then((finish) => finish())
          .catch(() => {}),
      RESULT_EVERY_MS,
    );
    const loadOn = async (name: string, server: Server) =>
      new Load(rig, name, server, postsTo(await hundredBattles(server)), await newKey(server, "referee"));
    await compare(rig, `Post contacts beside five results a second, a webhook and ${FOLLOWERS} streams, ${provider}`, [
      await loadOn(rig.name, followed),
      await loadOn("itself with none of those", unfollowed),
    ]);
    clearInterval(results);
    stop.abort();
  }
  receiver.close();
}
