// From an empty start, as someone who has read nothing.
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { fill, follow, openPage, PHONE, pagesIn, press, sees, snap, typeScores } from "../support/browser.ts";
import { madeUpSeason } from "../support/season.ts";
import { ownService } from "../support/service.ts";

async function firstAdmin(api) {
  const { url } = await api.post("/invitations", { name: "Admin", role: "admin" });
  const page = await openPage(api.url, url);
  await sees(page, /What are you here for\?/);
  return page;
}

const menuOf = (page) => page.getByRole("navigation", { name: "Site" }).getByRole("link").allTextContents();

it("gets four teams to a printed sheet in five screens and eight clicks", async () => {
  const api = await ownService();
  const page = await firstAdmin(api);
  await page.evaluate(() => {
    Object.assign(window, { clicks: 0, screens: new Set(), prints: 0, print: () => window.prints++ });
    addEventListener(
      "click",
      ({ detail }) => detail > 0 && ++window.clicks && window.screens.add(location.pathname),
      true,
    );
  });
  await press(page, "Set up a league");
  await page.locator("[name=name]:focus").waitFor();
  await page.keyboard.type("Friday Fours");
  await press(page, "Create league");
  await page.locator("[name=teams]:focus").waitFor();
  await page.keyboard.insertText(
    "Red\nAnn Lee 150\nBo Diaz\n\nBlue\nCy Young\nDi Park\n\nGreen\nEli Roy\nFay Cole\n\nGold\nGus Hart\nHal Finn",
  );
  await sees(page, /Red: Ann Lee \(average 150\) · Bo Diaz/);
  await snap(page, "setup-teams");
  await press(page, "Save teams");
  await sees(page, /4 teams and 8 bowlers/);
  await press(page, "Draw schedule");
  await follow(page, "Type the first scores");
  await page.locator("input.game").first().click();
  await page.keyboard.type(`${"150\n161\n172\n".repeat(7)}100\n101\n199\n`);
  await sees(page, /Points won\s+4/);
  await follow(page, "Open the weekly sheet");
  await sees(page, /Week 1 of 30/);
  await press(page, "Print");
  const used = await page.evaluate(() => [window.prints, window.screens.size, window.clicks]);
  expect(used).toEqual([1, 5, 8]);
  expect(await menuOf(page)).toEqual(["Bowling", "Association", "Admin"]);

  await fill(page, { "Notice, which everyone can read": "<b>Fees</b> are due" });
  await press(page, "Save notice");
  await sees(page, /<b>Fees<\/b> are due\s+Standings/);
  await follow(page, "Roster");
  await press(page, "Edit Ann Lee");
  await fill(page, { Email: "ann+bowls@example.org" });
  await press(page, "Save bowler");
  await sees(page, /Saved/);
  await fill(page, { "Find a bowler or team": "young" });
  await expect.poll(() => page.locator(".team-card li b").allTextContents()).toEqual(["Cy Young"]);
  await follow(page, "Standings");
  await follow(page, "Share");
  expect(await page.getByRole("link", { name: "Mail it to the league" }).getAttribute("href")).toMatch(
    /^mailto:\?.*&bcc=ann%2Bbowls@example.org$/,
  );

  await follow(page, "Scores");
  await press(page, "Add a sub to Red");
  await page.locator("select:focus").selectOption("Someone new…");
  await fill(page, { "Their name": "Walt Walker" });
  await press(page, "Add to the league");
  await page.locator("[aria-label='Walt Walker, game 1']:focus").waitFor();
  await typeScores(page, "Walt Walker", 295, 120, 130);
  await expect.poll(async () => (await api.all(`/leagues/${(await api.all("/leagues"))[0].id}/series`)).length).toBe(9);
  await press(page, "Why these awards for Walt Walker");
  await sees(page, /Near misses\s+[^\n]*, by \d pins/);
  await follow(page, "Tallyhouse");
  await sees(page, /Friday Fours\s+The scores of week 1 are in/);
});

it("gets from a sign-up link to a match on a court, and takes a result on the bracket", async () => {
  const api = await ownService();
  const desk = await firstAdmin(api);
  await press(desk, "Set up a tournament");
  await fill(desk, { "Tournament name": "Club Night" });
  await press(desk, "Get a sign-up link");
  await sees(desk, /npm start -- --lan/);
  const phone = await openPage(api.url, await desk.locator(".invitation code").first().innerText(), PHONE);
  for (const name of ["Ann", "Bo", "Cy", "Di"]) {
    await fill(phone, { "Your name, which everyone can see": name });
    await press(phone, "Sign up");
    await sees(phone, new RegExp(`${name} is signed up`));
  }
  for (const [index, name] of ["Ann", "Bo", "Cy"].entries()) {
    await press(desk, `${name} came`);
    await sees(desk, new RegExp(`${index + 1} of \\d`));
  }
  await fill(desk, { "Courts, separated by commas (optional)": "1", Seeds: "In the order listed, best first" });
  await press(desk, "Draw tournament");
  await sees(desk, /Court 1\s+Bo 0/);
  expect(desk.questions).toEqual([expect.stringContaining("without Di")]);
  await sees(phone, /Court 1\s+(Now\s*)?Bo 0/);

  const [{ id }] = await api.all("/tournaments");
  const { url } = await api.post("/invitations", { name: "Ref", role: "referee", tournamentId: id, court: "1" });
  await sees(await openPage(api.url, url, PHONE), /Nothing to undo/);

  await follow(desk, "Bracket");
  await desk.getByRole("button", { name: /Match 1/ }).click();
  await fill(desk, { "Bo's score": "21", "Cy's score": "9" });
  await press(desk, "Enter result");
  await expect.poll(() => desk.locator("dialog").count()).toBe(0);
  await fill(desk, { "Light up the path of": "Bo" });
  await desk.mouse.move(0, 0);
  await expect
    .poll(() => Promise.all([".match", ".side.lit", "path.lit"].map((part) => desk.locator(part).count())))
    .toEqual([2, 2, 1]);
});

it("shows ten teams on a phone's first screen, remembers my team, and prints the schedule and a bracket on a page each", async () => {
  const api = await ownService();
  const { roster, scores } = madeUpSeason(3);
  const { id } = await api.post("/leagues", { name: "Lantern Lanes Tuesday Mixed" });
  await api.importFile(id, roster);
  await api.put(`/leagues/${id}/schedule`, { startDate: "2026-09-08", weeks: 36 });
  await api.importAsWritten(id, scores);
  const page = await openPage(api.url, `/leagues/${id}`, { ...PHONE, viewport: { width: 390, height: 844 } });
  await follow(page, "Split Happens");
  await press(page, "This is my team");
  await page.goto(`/leagues/${id}`);
  await sees(page, /Your team is Split Happens\. Next, on .*: lanes \d+–\d+, against/);
  const tenth = await page.locator("tbody tr").nth(9).boundingBox();
  expect(tenth.y + tenth.height).toBeLessThan(844);
  await follow(page, "Schedule");
  await sees(page, /36 weeks/);
  expect(await pagesIn(page, "schedule")).toBe(1);
  await page.goto(`/leagues/${id}/bowlers/nobody`);
  await sees(page, /no such bowler/);

  const players = Array.from({ length: 27 }, (_, index) => `Player ${index + 1}`);
  for (const format of ["doubleElimination", "groupsThenKnockout"]) {
    await page.goto(
      `/tournaments/${(await api.post("/tournaments", { name: "Open", event: "jet", format, players })).id}/bracket`,
    );
    await sees(page, /Match 53/);
    expect(await pagesIn(page, format)).toBe(1);
  }
});

it("has each guide with its picture, and every link between them", async () => {
  const api = await ownService();
  const page = await openPage(api.url, "/tournaments");
  const [guide] = await Promise.all([page.waitForEvent("popup"), follow(page, "Help")]);
  await sees(guide, /^Run a tournament/);
  for (const file of readdirSync("docs/guides").filter((name) => name.endsWith(".md"))) {
    await guide.goto(`/help/${file.replace(".md", ".html")}`);
    const targets = await guide.evaluate(() =>
      [...document.querySelectorAll("main a, main img")].map((each) => each.href ?? each.src),
    );
    expect(
      targets.some((target) => target.endsWith(".jpg")),
      file,
    ).toBe(true);
    for (const target of targets) expect((await fetch(target)).status, target).toBe(200);
  }
});
