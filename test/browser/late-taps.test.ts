// A court's pad while the network or the draw changes under it.
import { expect, it } from "vitest";
import {
  fill,
  follow,
  openPage,
  PHONE,
  press,
  sees,
  signedInPage,
  signIn,
  snap,
  tap,
  unfold,
} from "../support/browser.ts";
import { drawn, head } from "../support/events.ts";
import { lineTo } from "../support/line.ts";
import { useService } from "../support/service.ts";

const api = useService();

it("holds the battle that it has gone back to, though a player has begun elsewhere", async () => {
  const event = await drawn(api, "roundRobin", "ABCDEF", { courts: ["1", "2"], playTo: 10, points: { torso: 1 } });
  const pad = await signedInPage(api.url, `${event.path}/courts/1/pad`, undefined, PHONE);
  const [first, second] = await event.live();
  await tap(pad, "head");
  await sees(pad, "Last battle");
  await api.patch(`/battles/${second.id}`, { court: null });
  const elsewhere = (await api.all(`${event.path}/queue`)).find(
    ({ west, east }) =>
      [west.name, east.name].includes(first.west.name) && [west.name, east.name].includes(second.west.name),
  );
  await api.patch(`/battles/${elsewhere.battleId}`, { court: "2" });
  await api.post(`/battles/${elsewhere.battleId}/contacts`, head("west", { bodyPart: "torso" }));
  await press(pad, `Undo ${first.west.name}: head, +10`);
  await sees(pad, /This pad stays with[\s\S]*Everything is sent/);
  await pad.reload();
  await sees(pad, "This pad stays with");
  await snap(pad, "pad-gone-back");
  await pad.getByRole("button", { name: new RegExp(`^${first.east.name} ?0`) }).click();
  await tap(pad, "head");
  await expect.poll(async () => (await api.get(`/battles/${first.id}`)).winner).toBe("east");

  const hall = await openPage(api.url, `${event.path}/hall`);
  await sees(hall, `Last: ${first.east.name} beat ${first.west.name} 10–0`);
  await snap(hall, "hall-last-winner");
});

it("plays a match's sets offline, and warns against a reload where the browser keeps no page", async () => {
  const event = await drawn(api, "singleElimination", "AB", { courts: ["1"], bestOf: 3 });
  const line = await lineTo(api.url);
  const pad = await openPage(line.url, "/", PHONE);
  await pad.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await pad.goto(`${line.url}${event.path}/courts/1/pad`);
  await signIn(pad);
  await sees(pad, /set 1 of 3[\s\S]*Everything is sent[\s\S]*Don't reload/);
  expect(await pad.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  line.cut();
  for (const [player, title] of [
    ["A", "set 2 of 3, 1–0"],
    ["B", "set 3 of 3, 1–1"],
    ["A", "set 3 of 3, 2–1"],
  ]) {
    await pad.getByRole("button", { name: new RegExp(`^${player} ?0`) }).click();
    await tap(pad, "head");
    await sees(pad, title);
  }
  await snap(pad, "pad-sets-offline");
  line.restore();
  await expect
    .poll(async () => (await event.matches())[0].sets.map(({ winner }) => winner))
    .toEqual(["west", "east", "west"]);
});

it("asks the organiser before it stops a battle, follows a renamed court, and offers the lost taps", async () => {
  const event = await drawn(api, "singleElimination", "ABCD", { courts: ["1"], playTo: 30 });
  const { key } = await api.post("/keys", { name: "Ref", role: "referee", tournamentId: event.id, court: "1" });
  const pad = await signedInPage(api.url, `${event.path}/courts/1/pad`, key, PHONE);
  const desk = await signedInPage(api.url, `${event.path}/settings`);
  const { id } = await event.between("AD");
  await unfold(desk, "Change the format");
  await fill(desk, { "Play to (optional)": "21" });
  await press(desk, "Save settings");
  await sees(pad, "to 21");
  expect(desk.questions).toEqual([expect.stringMatching(/stop A against D on Court 1.* Go on\?$/)]);

  await api.patch(event.path, { courts: ["Centre"] });
  await sees(pad, /(?<!Court )Centre[\s\S]*Nothing to undo/);
  for (const side of ["west", "east"]) await api.refused(409, "POST", `/battles/${id}/contacts`, head(side));
  await sees(pad, "2 contacts on this court could not be counted");
  await follow(desk, "Now");
  await sees(desk, /A v D, Centre: Its battle is not in the draw[\s\S]*D: head/);
  await snap(desk, "held-contacts", { fullPage: true });
  await press(desk, "Accept all");
  await sees(pad, /A\s+10\s+D\s+10/);
});
