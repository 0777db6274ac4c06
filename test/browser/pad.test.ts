// The pad, when the network fails its referee.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { fill, PHONE, press, sees, signedInPage, tap } from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { drawn, head } from "../support/events.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
const start = async (more, service = api) =>
  `/battles/${(await service.post("/battles", { event: "jet", west: "Ann", east: "Bo", ...more })).id}`;
const padAt = (path, service = api) => signedInPage(service.url, `${path}/pad`, ADMIN_KEY, PHONE);
const enter = (pad, name) => pad.getByRole("button", { name, exact: true }).press("Enter");
const isKept = (pad) =>
  expect
    .poll(() => pad.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state))
    .toBe("activated");

it("sends what was left on one pad from any other page, and says so meanwhile", async () => {
  const battle = await start();
  const pad = await padAt(battle);
  await sees(pad, /Everything is sent/);
  await pad.route(`**/v1${battle}/**`, (route) => route.abort());
  await tap(pad, "head");
  await enter(pad, "Ann forfeits");
  await sees(pad, /Bo wins by forfeit/);
  await pad.getByRole("link", { name: "On to the next battle" }).press("Enter");
  await fill(pad, { West: "Cy", East: "Dee" });
  await press(pad, "Start battle");
  await sees(
    pad,
    /Nothing to undo\s+This battle has no winning score, so it goes on until you press Finish\.\s+2 taps not sent yet: Ann: head, \+10 \(Ann v Bo\); Ann forfeits/,
  );
  await pad.unrouteAll();
  await pad.goto("/players");
  await expect.poll(() => api.get(battle)).toMatchObject({ summary: "Ann 10, Bo 0", winner: "east" });
});

it("goes by the rules while offline, on any pad that has been open", async () => {
  const battle = await start({ playTo: 29 });
  await api.post(`${battle}/contacts/batch`, { contacts: [head("west"), head("west")] });
  const event = await drawn(api, "singleElimination", "AB", { courts: ["1"] });
  const pad = await padAt(`${event.path}/courts/1`);
  await sees(pad, /Nothing to undo/);
  await isKept(pad);
  await Promise.all([pad.waitForResponse(/order=newestFirst/), pad.goto(`${battle}/pad`)]);
  await isKept(pad);
  await pad.context().setOffline(true);

  await tap(pad, "torso");
  await sees(pad, /Ann\s+29\s+Bo\s+0\s+Ann wins/);
  expect(await pad.getByRole("button", { name: /head$|Reopen/ }).count()).toBe(0);
  for (const words of ["torso, +9", "head, +10", "head, +10"]) await enter(pad, `Undo Ann: ${words}`);
  await sees(pad, /Ann\s+0\s+Bo\s+0[\s\S]*Nothing to undo/);
  await pad.goto(`${event.path}/courts/1/pad`);
  await tap(pad, "head");
  await sees(pad, /A wins\s+The next battle will appear here once the connection is back/);
  await pad.context().setOffline(false);
  await sees(pad, /Everything is sent/);
  expect([(await api.get(battle)).summary, (await api.get(event.path)).winner]).toEqual(["Ann 0, Bo 0", "A"]);
});

it("leaves the organiser's result standing, and shows the refusals without scrolling", async () => {
  const battle = await start();
  const pad = await padAt(battle);
  await sees(pad, /Everything is sent/);
  await pad.context().setOffline(true);
  for (const name of ["Finish", "Reopen"]) await enter(pad, name);
  await tap(pad, "torso");
  await api.post(`${battle}/result`, { west: 12, east: 30 });
  await pad.context().setOffline(false);
  await sees(
    pad,
    /Refused: reopen. Someone else[\s\S]*Refused: Ann: torso[\s\S]*Bo wins\s+On to[\s\S]*Nothing to undo\s+2 taps refused/,
  );
  expect((await pad.getByRole("alert").boundingBox()).y).toBeLessThan(200);
});

it("offers no Reopen once a later battle has begun", async () => {
  const event = await drawn(api, "singleElimination", "ABC");
  const battle = `/battles/${(await event.between("BC")).id}`;
  await api.post(`${battle}/forfeit`, { by: "east" });
  const pad = await padAt(battle);
  await sees(pad, /Reopen/);
  await event.win("AB");
  await pad.reload();
  await sees(pad, /A later battle has begun/);
  expect(await pad.getByRole("button", { name: "Reopen" }).count()).toBe(0);
});

it("opens from the device when a proxy answers for a server that is down", async () => {
  const service = await ownService();
  const pad = await padAt(await start({}, service), service);
  await sees(pad, /Everything is sent/);
  await isKept(pad);
  await service.stop();
  const proxy = createServer((_request, response) => response.writeHead(502).end("Bad gateway"));
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy.listen(new URL(service.url).port, "127.0.0.1"), "listening");
  for (let reloads = 0; reloads < 2; reloads++) await pad.reload();
  await sees(pad, /Ann\s+0\s+Bo\s+0[\s\S]*Offline/);
});
