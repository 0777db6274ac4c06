import { expect, it } from "vitest";
import { fill, follow, openPage, PHONE, press, sees, signedInPage, snap, tap, unfold } from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { drawn } from "../support/events.ts";
import { useService } from "../support/service.ts";

const api = useService();
const row = (page, table, text) => page.getByRole("region", { name: table }).getByRole("row", { name: text });

it("runs a day on courts, with a late entry, a withdrawal and a result from paper", async () => {
  const desk = await signedInPage(api.url, "/tournaments");
  await fill(desk, { Name: "Club day", Format: "Groups, then a knockout" });
  await unfold(desk, "Sets, clock");
  await fill(desk, {
    Groups: "2",
    "Play to (optional)": "12",
    "Courts, separated by commas (optional)": "1, Show court",
    "Players, one to a line": "Ann\nBo\nCy\nDee\nEli",
    "Head points": "12",
    "Third-place match": "Yes",
  });
  await snap(desk, "draw-form", { fullPage: true });
  await press(desk, "Draw tournament");
  await sees(desk, /Queue/);
  const path = new URL(desk.url()).pathname;
  await follow(desk, "Players");
  await sees(desk, /separated by head to head, then points difference/);
  await fill(desk, { "Late entry": "Fay" });
  await press(desk, "Add late entry");
  await sees(desk, /Saved/);
  await follow(desk, "Bracket");
  await sees(desk, /Group 2 table[\s\S]*Fay[\s\S]*1st in Group 1/);

  const [{ battle: first }] = await api.all(`${path}/courts`);
  const { key } = await api.post("/keys", {
    name: "Court 1",
    role: "referee",
    tournamentId: first.tournamentId,
    court: "1",
  });
  const pad = await signedInPage(api.url, path, key, PHONE);
  await follow(pad, "Referee pad");
  const hall = await openPage(api.url, `${path}/hall`);
  const phone = await openPage(
    api.url,
    await hall.getByRole("link", { name: "Find your next match" }).getAttribute("href"),
    PHONE,
  );
  await fill(phone, { "Your name": first.west.name });
  await sees(phone, new RegExp(`Now, on Court 1\\s+Against ${first.east.name}`));
  await sees(hall, new RegExp(`Court 1\\s+${first.west.name}\\s+0`));

  // The court moves on by itself, and back for a slip.
  await tap(pad, "head");
  await sees(pad, `Last battle: ${first.west.name} 12, ${first.east.name} 0`);
  await sees(phone, /Won 12–0/);
  await snap(pad, "court-pad-next");
  await snap(phone, "next-match");
  await press(pad, `Undo ${first.west.name}: head, +12`);
  await sees(phone, /Now, on Court 1/);
  await pad.getByRole("button", { name: `${first.east.name} forfeits` }).press("Enter");
  await sees(pad, `${first.west.name} wins by forfeit`);

  await follow(desk, "Players");
  await unfold(desk, "Rename, withdraw");
  await row(desk, "Entrants", "Fay").getByRole("button", { name: "Withdraw" }).click();
  await sees(desk, /Fay \(withdrawn\)/);
  await snap(desk, "event-desk", { fullPage: true });
  const [queued] = await api.all(`${path}/queue`);
  await follow(desk, "Now");
  await follow(desk, "Enter a result");
  await fill(desk, { [`${queued.west.name}'s score`]: "7", [`${queued.east.name}'s score`]: "12" });
  await press(desk, "Enter result");
  await sees(desk, `${queued.east.name} wins`);

  await hall.goto(`${path}/courts/1`);
  const live = () => api.all(`/battles?status=live&tournamentId=${first.tournamentId}`);
  for (let [battle] = await live(); battle; [battle] = await live())
    await api.post(`/battles/${battle.id}/result`, { west: 12, east: 3 });
  await sees(hall, (await api.get(`${path}/courts/1`)).previous.west.name);
  await follow(desk, "Bracket");
  await follow(desk, "Now");
  await sees(desk, `${(await api.get(path)).winner} wins the tournament`);
  await snap(desk, "event-finished", { fullPage: true });
  await desk.goto("/battles?show=finished");
  await sees(desk, `${first.west.name} wins by forfeit`);
});

it("lets an organiser call a match to a court, put it back, and open another court", async () => {
  const event = await drawn(api, "singleElimination", "ABCD", { courts: ["1"], autoAssign: false });
  const desk = await signedInPage(api.url, event.path);
  await unfold(desk, "Call a match");
  await fill(desk, { Match: "B v C" });
  await press(desk, "Call to court");
  await sees(desk, /Court 1\s+B 0, C 0/);
  await press(desk, "Back to the queue");
  await sees(desk, /Court 1\s+Free/);

  await desk.goto(`${event.path}/courts/2`);
  await sees(desk, /This is not here/);
  await api.patch(event.path, { courts: ["2"], autoAssign: true });
  await sees(desk, /A\s+0\s+D\s+0/);
});

it("keeps a battle's clock through a reload, on a phone whose own is an hour out", async () => {
  const { id } = await api.post("/battles", { event: "jet", west: "Ann", east: "Bo", timeLimitSeconds: 600 });
  const pad = await signedInPage(api.url, "/", ADMIN_KEY, PHONE);
  await pad.clock.setSystemTime(Date.now() + 3_600_000);
  await pad.goto(`/battles/${id}/pad`);
  await press(pad, "Start");
  await sees(pad, /9:5\d[\s\S]*Everything is sent/);
  await pad.reload();
  await sees(pad, /9:[45]\d\s+Pause/);

  // A hit at the bell is tapped after it.
  const runningSince = new Date(Date.now() - 1000).toISOString();
  await api.tamper(
    "Battle",
    { id },
    { version: 9, clock: JSON.stringify({ limitSeconds: 600, elapsedMs: 599_900, runningSince }) },
  );
  await sees(pad, /Time is up/);
  await tap(pad, "head");
  await expect.poll(async () => (await api.get(`/battles/${id}`)).summary).toBe("Ann 10, Bo 0");
  await snap(pad, "pad-timed");
});

it("keeps an overlay clear of the video when it has nothing to show", async () => {
  const overlay = await openPage(api.url, "/battles/none/overlay");
  await sees(overlay, /This is not here/);
  expect(await overlay.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgba(0, 0, 0, 0)");
  expect((await overlay.locator("main").boundingBox()).height).toBeLessThan(100);
});
