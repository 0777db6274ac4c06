import { Webhook } from "standardwebhooks";
import { expect, it, onTestFinished } from "vitest";
import { soon } from "../support/invaders.ts";
import { startReceiver } from "../support/receiver.ts";
import { ownService } from "../support/service.ts";

async function win(api, west) {
  const { id } = await api.post("/battles", { event: "jet", west, east: "Bo" });
  await api.post(`/battles/${id}/result`, { west: 2, east: 1 });
}

const wins = (...names) => names.map((name) => `${name} beat Bo 2–1.`);

async function hookOn(api, settings) {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const { id, secret } = await api.post("/webhooks", { url: receiver.url, ...settings });
  return Object.assign(receiver, { secret, path: `/webhooks/${id}` });
}

it("sends each new item in order and from one of several instances, signed as the specification's library expects", async () => {
  const api = await ownService();
  const other = await ownService(api.settings);
  await win(api, "Earlier");
  const hook = await hookOn(api);
  const names = ["A", "C", "D", "E", "F", "G"];
  for (const [index, name] of names.entries()) await win(index % 2 ? api : other, name);
  await soon(() => expect(hook.texts()).toEqual(wins(...names)));
  const verified = hook.requests.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers));
  expect(verified).toEqual((await api.all("/feed")).slice(1));
  expect(JSON.stringify(await api.all("/webhooks"))).not.toContain("whsec_");
});

it("sends a test, sends a delivery again, and signs with both secrets once one is replaced, even twice", async () => {
  const api = await ownService();
  const hook = await hookOn(api);
  await win(api, "Ann");
  await soon(async () => expect(await api.all(`${hook.path}/deliveries`)).toHaveLength(1));
  await api.post(`${hook.path}/secret`);
  const { secret } = await api.post(`${hook.path}/secret`);
  expect(await api.post(`${hook.path}/test`)).toMatchObject({ type: "webhook.test", delivered: true, status: 204 });
  const [, first] = await api.all(`${hook.path}/deliveries`);
  await api.post(`${hook.path}/deliveries/${first.id}/resend`);
  const [sent, , again] = hook.requests;
  expect(again.headers["webhook-id"]).toBe(sent.headers["webhook-id"]);
  for (const each of [secret, hook.secret])
    expect(new Webhook(each).verify(again.body, again.headers)).toEqual(sent.json);
  expect(() => new Webhook(secret).verify(sent.body, sent.headers)).toThrow();
});

it("goes on from a failed item that is sent again, and from a receiver that is gone to a new address", async () => {
  const api = await ownService();
  const [hook, moved] = [await hookOn(api), await startReceiver()];
  onTestFinished(moved.close);
  const answer = hook.respond;
  async function failAt(name) {
    hook.respond = (response) => response.writeHead(410).end();
    await win(api, name);
    await soon(async () => expect((await api.get(hook.path)).pausedBy).toBe("gone"));
    hook.respond = answer;
  }
  await failAt("Ann");
  await win(api, "Cy");
  const [failed] = await api.all(`${hook.path}/deliveries`);
  expect(failed.text).toBe("Ann beat Bo 2–1.");
  await api.post(`${hook.path}/deliveries/${failed.id}/resend`);
  await soon(async () => expect(await api.all(`${hook.path}/deliveries`)).toHaveLength(3));
  expect(hook.texts()).toEqual(wins("Ann", "Ann", "Cy"));
  await failAt("Di");
  await api.patch(hook.path, { url: moved.url });
  await soon(() => expect(moved.texts()).toEqual(wins("Di")));
});

it("spares a chat channel the history that a club brings in", async () => {
  const api = await ownService();
  const [chat, program] = [await hookOn(api, { format: "discord" }), await hookOn(api)];
  const { id } = await api.post("/battles", { event: "jet", west: "Old", east: "Bo" });
  await api.post(`/battles/${id}/result`, { west: 2, east: 1, playedOn: "2020-01-01" });
  const league = await api.post("/leagues", { name: "Tuesday" });
  await api.importFile(league.id, "Name,Date,Game 1,Game 2,Game 3\nPat Smith,2020-01-07,150,150,150");
  await win(api, "Ann");
  await soon(() => expect(program.texts().at(-1)).toBe("Ann beat Bo 2–1."));
  expect(program.requests.map(({ json }) => json.type)).toContain("award.earned");
  await soon(() => expect(chat.requests.map(({ json }) => json.content)).toEqual(wins("Ann")));
});

it("holds up no write and no other receiver for one that never answers, and goes on after a restart", async () => {
  const api = await ownService();
  const [silent, quick] = [await hookOn(api), await hookOn(api)];
  const answer = silent.respond;
  silent.respond = () => {};
  for (const name of ["Ann", "Cy"]) await win(api, name);
  await soon(() => expect([silent.texts(), quick.texts()]).toEqual([wins("Ann"), wins("Ann", "Cy")]));
  await api.stop();
  silent.respond = answer;
  await ownService(api.settings);
  await soon(() => expect(silent.texts()).toEqual(wins("Ann", "Ann", "Cy")));
});

it("follows no redirect, keeps no body, pauses for a receiver that is gone, and loses nothing by resuming", async () => {
  const api = await ownService();
  const hook = await hookOn(api);
  const answer = hook.respond;
  hook.respond = (response) => response.writeHead(307, { location: `${hook.url}/elsewhere` }).end("Private words");
  for (const name of ["Ann", "Cy"]) await win(api, name);
  await soon(async () =>
    expect(await api.get(hook.path)).toMatchObject({ paused: false, failingSince: expect.any(String) }),
  );
  expect((await api.all(`${hook.path}/deliveries`))[0]).toMatchObject({
    delivered: false,
    error: "The receiver answered 307, and redirects are not followed.",
  });
  hook.respond = (response) => response.writeHead(410).end();
  await api.patch(hook.path, { paused: false });
  await soon(async () => expect((await api.get(hook.path)).pausedBy).toBe("gone"));
  expect(new Set(hook.requests.splice(0).map(({ url }) => url))).toEqual(new Set(["/hook"]));
  await win(api, "Di");
  hook.respond = answer;
  await api.patch(hook.path, { paused: false });
  await soon(() => expect(hook.texts()).toEqual(wins("Ann", "Cy", "Di")));
});

it("sends Discord only its news, and waits as long as a 429 asks", async () => {
  const api = await ownService();
  const hook = await hookOn(api, { format: "discord" });
  const answer = hook.respond;
  hook.respond = (response) => {
    hook.respond = answer;
    response.writeHead(429, { "retry-after": "1" }).end();
  };
  await api.post("/tournaments", {
    name: "Open",
    event: "jet",
    format: "roundRobin",
    players: ["Cy", "Di"],
    courts: ["1"],
  });
  await win(api, "@everyone");
  await soon(() => expect(hook.requests).toHaveLength(2));
  const [refused, sent] = hook.requests;
  expect(sent).toMatchObject({
    url: "/hook?wait=true",
    json: { content: "\\@everyone beat Bo 2–1.", allowed_mentions: { parse: [] } },
  });
  expect(sent.at - refused.at).toBeGreaterThan(990);
});

it("refuses an address that is no web address, and a place that does not exist", async () => {
  const api = await ownService();
  const fieldAtFault = async (body) => (await api.refused(400, "POST", "/webhooks", body)).errors[0].field;
  expect(await fieldAtFault({ url: "discord.com/api/webhooks/1" })).toBe("url");
  expect(await fieldAtFault({ url: api.url, leagueId: "none" })).toBe("leagueId");
});
