import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fill, follow, openPage, press, sees, signedInPage, unfold } from "../support/browser.ts";
import { useService } from "../support/service.ts";

const api = useService();
const [FIRST, SECOND, THIRD] = ["2026-09-08", "2026-09-15", "2026-09-22"];
const games = (date, rows) =>
  ["Name,Date,Game 1,Game 2,Game 3", ...rows.map((row) => row.replace(",", `,${date},`))].join("\n");
let leagues = 0;

/**
 * Doubles, at 100% of 200. In week 1 Bo is absent and Blue has a vacancy, so each of Red's games is 160 + 50 + 170 + 20
 * = 400, and each of Blue's is 170 + 40 + 120 + 80 = 410, with Cy's games of 150, 170 and 190 making them 390 to 430.
 */
async function doubles(path, rules = {}) {
  const { id } = await api.post("/leagues", {
    name: "Doubles",
    teamSize: 2,
    handicap: { base: 200, percent: 100 },
    ...rules,
  });
  const league = `/leagues/${id}`;
  leagues++;
  await api.importFile(
    id,
    `Name,Team,Entering average,Member number\nAnn,Red,150,${leagues}-1\nBo,Red,180,${leagues}-2\nCy,Blue,160,${leagues}-3`,
  );
  const [red, blue] = await Promise.all(
    ["Red", "Blue"].map(async (name) => (await api.all(`${league}/teams`)).find((team) => team.name === name).id),
  );
  for (const date of [FIRST, SECOND, THIRD])
    await api.post(`${league}/weeks`, { date, pairings: [{ lane: 5, teamIds: [red, blue] }] });
  await api.importFile(id, games(FIRST, ["Ann,160,160,160", "Cy,150,170,190"]));
  const { key } = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id });
  const points = async () =>
    (await api.all(`${league}/standings`)).map(({ name, pointsWon }) => `${name} ${pointsWon}`);
  return { id, league, red, blue, points, page: await signedInPage(api.url, league + path, key) };
}

const bowlerOf = async (league, name) =>
  (await api.all(`${league}/members`)).find((member) => member.name === name).bowlerId;

/** By key, because a quick second tap on a button that has just appeared is ignored. */
async function agree(page) {
  await page.getByRole("button", { name: "Save anyway" }).press("Enter");
  await expect.poll(() => page.locator("dialog, [aria-disabled=true]").count()).toBe(0);
}

it("explains a match to anyone, and lets the secretary declare and lift a forfeit, and override the points", async () => {
  const { page, league, points } = await doubles("/schedule");
  await follow(page, "Week 1, 8\u00a0Sept\u00a02026");
  await sees(page, /Red v Blue\s+1–3/);
  await follow(page, "Red v Blue");
  const visitor = await openPage(api.url, page.url());
  await sees(visitor, /This match counts[\s\S]*Red: 1 point[\s\S]*Bo \(absent\)\s+180\s+20\s+a170\s+a170\s+a170\s+510/);
  await sees(visitor, /Game 1\s+1\s+400 against 390[\s\S]*Total\s+0\s+1200 against 1230/);
  await sees(
    visitor,
    /Ann\. Average 150: the entering average.*Handicap 50: 100% of \(200 − 150\)[\s\S]*Vacancy\s+120\s+80\s+v120/,
  );
  expect(await visitor.locator("form").count()).toBe(0);

  const blue = page.getByRole("region", { name: "Blue", exact: true });
  await blue.getByText("Forfeit", { exact: true }).click();
  await fill(blue, { "Reason for the forfeit": "Late", "Only these games": "two" });
  await press(blue, "Declare forfeit");
  await sees(page, /“two” is not a whole number/);
  await fill(blue, { "Only these games": "2" });
  await press(blue, "Declare forfeit");
  await page.getByRole("button", { name: "Don't save" }).press("Enter");
  await sees(page, /Not saved/);
  expect(await points()).toEqual(["Blue 3", "Red 1"]);
  await blue.getByRole("button", { name: "Declare forfeit" }).press("Enter");
  await agree(page);
  await sees(page, /Red: 3 points[\s\S]*Game 2\. Forfeited: Late/);
  await blue.getByRole("button", { name: "Lift the forfeit" }).press("Enter");
  await agree(page);
  await sees(page, /Blue: 3 points/);

  await blue.getByText("Override the points").press("Enter");
  await fill(blue, { "Points won": "2.5", "Reason for the override": "Protest upheld" });
  await press(blue, "Override points");
  await agree(page);
  await visitor.reload();
  await sees(visitor, /Blue: 2.5 points\s+The secretary set these points to 2.5: Protest upheld/);
  await visitor.goto(`${league}/schedule/2?${new URL(page.url()).searchParams}`);
  await sees(visitor, /does not count yet/);
  expect(await visitor.locator("main").innerText()).not.toMatch(/Forfeited|a1\d\d/);
});

it("asks who counts where more bowled than there are places, and takes a lineup and an absentee", async () => {
  const { page, league, red } = await doubles("");
  const { id: bowlerId } = await api.post("/bowlers", { name: "Di" });
  await api.put(`${league}/members/${bowlerId}`, { enteringAverage: 100, teamId: red, teamFrom: FIRST });
  for (const [name, score] of [
    ["Ann", 150],
    ["Bo", 180],
    ["Di", 130],
    ["Cy", 160],
  ])
    await api.post(`${league}/series`, {
      bowlerId: await bowlerOf(league, name),
      contestDate: SECOND,
      games: [score, score, score],
    });
  await follow(page, "Schedule");
  await sees(page, /1 question for the secretary\s+Di's series of 15 Sept 2026 has no place/);
  await follow(page, "Open the match");
  await sees(page, /Who counts\?.*Di \(130 · 130 · 130\)/);
  const side = page.getByRole("region", { name: "Red", exact: true });
  await fill(side, { "Lineup for": "Game by game" });
  for (const [game, second] of ["Bo", "Bo", "Di"].entries())
    await fill(side.getByRole("group", { name: `Game ${game + 1}`, exact: true }), {
      "Position 1": "Ann",
      "Position 2": second,
    });
  await press(side, "Save lineup");
  await agree(page);
  await sees(page, /Bo\s+180\s+20\s+180\s+180\s+–\s+360\s+Di\s+100\s+100\s+–\s+–\s+130\s+130/);
  expect(await api.all(`${league}/questions`)).toEqual([]);

  // With no games between them, the rules take the lower average.
  await page.goto(`${league}/schedule/1?team=${red}`);
  await sees(page, /Di \(absent\)/);
  await side.getByText("Pick an absentee").click();
  await fill(side, { "Use the absent score of": "Bo" });
  await press(side, "Save absentees");
  await agree(page);
  await sees(page, /Bo \(absent\)/);
});

it("shows match play position by position, and the points that a team on a bye did not earn", async () => {
  const rules = { matchPlay: { pointsPerGame: 1, pointsForTotal: 0 }, onBye: "earned" };
  const { page, id, league, red, blue } = await doubles("/awards", rules);
  await page.goto(`${league}/schedule/1?team=${red}`);
  await sees(
    page,
    /1\s+Ann\s+150\s+50[\s\S]*Ann, game 1\s+1\s+210 against 190[\s\S]*Ann, game 2\s+0.5\s+210 against 210/,
  );

  // With no margin, Cy and the vacancy need 160 + 120 a game, and their first is 150 + 120.
  await api.patch(`${league}/weeks/1`, { pairings: [{ lane: 1, teamIds: [red] }], byeTeamId: blue });
  await api.importFile(id, games(FIRST, ["Bo,180,180,180"]));
  await api.patch(`${league}?from=start`, { matchPlay: null, earningMargin: 0 });
  await page.goto(`${league}/schedule/1?team=${blue}`);
  await sees(page, /Blue \(bye\)[\s\S]*Game 1\s+0\s+A bye: 270 scratch, with 280 needed.*1 point unearned/);
  await follow(page, "Standings");
  await sees(page, /Unearned[\s\S]*Blue\s+3\s+0\s+1\s+75.0/);
});

it("draws halves of every other week, then postpones a match, and adds, pairs and deletes a roll-off", async () => {
  const { page, id, league, red } = await doubles("/schedule");
  await unfold(page, "Draw the schedule again");
  await sees(page, /The 1 week already bowled will stay/);
  await fill(page, {
    Weeks: "3",
    "How often": "Every other week",
    "Nights off (YYYY-MM-DD, …)": THIRD,
    "Points start again in weeks": "3",
  });
  await press(page, "Draw schedule");
  await sees(page, /2 6 Oct[\s\S]*3 20 Oct[\s\S]*Week 3: second half starts/);
  await expect.poll(() => page.questions).toEqual([expect.stringContaining("2 weeks not yet bowled")]);

  await follow(page, "Week 2, 6\u00a0Oct\u00a02026");
  const match = page.getByRole("group", { name: "Match 1" });
  await fill(match, { "Left lane": "9", Team: "Blue", Against: "Blue", "Postponed to": "2026-10-10" });
  await press(page, "Save week");
  await sees(page, /has Blue bowl twice/);
  await fill(match, { Against: "Red" });
  await press(page, "Save week");
  await sees(page, /9–10\s+Blue v Red\s+Postponed to 10 Oct 2026/);

  await api.importFile(id, games("2026-10-20", ["Ann,200,200,200", "Bo,200,200,200", "Cy,100,100,100"]));
  await follow(page, "Schedule");
  await fill(page, { Kind: "Roll-off" });
  await press(page, "Add week");
  await press(page, "Pair from the standings");
  await sees(page, /Week 4, 27 Oct 2026 Roll-off[\s\S]*Blue v Red/);
  await api.importFile(id, games("2026-10-27", ["Ann,200,200,200", "Bo,200,200,200", "Cy,100,100,100"]));
  await follow(page, "Standings");
  await sees(
    page,
    /Second half[\s\S]*1\s+Red\s+4\s+0\s+100.0[\s\S]*Champion\s+Red\s+First half: leader\s+Blue[\s\S]*Roll-off, week 4/,
  );
  await fill(page, { Part: "Whole season" });
  await page.reload();
  await sees(page, /Whole season, after[\s\S]*1\s+Red\s+5\s+3\s+62.5/);

  await page.goto(`${league}/schedule/4`);
  await press(page, "Delete this week");
  await agree(page);
  await sees(page, /3 weeks/);
  await follow(page, "Red");
  await sees(page, /Matches of Red/);
  expect(await api.all(`${league}/schedule`)).toHaveLength(3);
  const feed = await page.getByRole("link", { name: "download them" }).getAttribute("href");
  expect([feed, await (await fetch(api.url + feed)).text()]).toEqual([
    `/v1/teams/${red}/calendar`,
    expect.stringContaining("20261020"),
  ]);
});

it("opens the standings on the averages that a bowler's page has, and never on a week that is only pre-bowled", async () => {
  const { page, league } = await doubles("/awards", { prizes: { gamesNeeded: { games: 1, outOf: 1 } } });
  const [ann, bo] = [await bowlerOf(league, "Ann"), await bowlerOf(league, "Bo")];
  await api.post(`${league}/series`, { bowlerId: ann, contestDate: "2026-09-10", games: [180, 180, 180] });
  await api.post(`${league}/series`, { bowlerId: bo, contestDate: THIRD, bowledOn: "2026-09-09", games: [250] });
  await follow(page, "Standings");
  await sees(page, /after week 1/);
  await follow(page, "Averages");
  await sees(page, /Ann\s+Red\s+170\s/);
  await follow(page, "Ann");
  await sees(page, /Average\s+170\s+Next night's average\s+bk150/);
  await page.goto(`${league}/prizes`);
  await sees(page, /High average[\s\S]*Bo \(250\) is left out: 1 games? bowled, and 3 of the league's 3 are needed/);
});

it("prints the sheet with its marks and a recap in lineup order, and gives member numbers to the secretary alone", async () => {
  const { page, league, red } = await doubles("/awards");
  const [ann, bo] = [await bowlerOf(league, "Ann"), await bowlerOf(league, "Bo")];
  await api.post(`${league}/series`, { bowlerId: bo, contestDate: FIRST, games: [null, null, { teamOnly: 173 }] });
  await api.patch(`${league}/weeks/2/matches/${red}`, { positions: [[bo, ann]] });
  await page.goto(`${league}/sheet`);
  await sees(page, /Week 1 of 3[\s\S]*Next: Week 2, 15 Sept 2026\s+5–6\s+Red v Blue[\s\S]*top scores[\s\S]*Cy\s+510/);
  await sees(page, /Bo\s+bk180\s+20\s+0\s+0\s+a170\s+a170\s+i173/);
  await sees(page, /Vacancy[\s–]+v120\s+v120\s+v120/);
  await page.goto(`${league}/recaps`);
  await sees(page, /Lanes 5–6\s+Doubles · Week 2[\s\S]*Bo\s+180\s+20\s+Ann\s+150\s+50[\s\S]*Captain of Red/);
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  const visitor = await openPage(api.url, `${league}/final-averages`);
  await page.goto(`${league}/final-averages`);
  await sees(page, new RegExp(`Ann\\s+${leagues}-1\\s+480\\s+3\\s+160`));
  await sees(visitor, /Ann\s+480\s+3\s+160/);
  async function fileFrom(tab) {
    await follow(tab, "Reports");
    await fill(tab, { Report: "Final averages" });
    const [download] = await Promise.all([tab.waitForEvent("download"), press(tab, "Download as CSV")]);
    return readFileSync(await download.path(), "utf8");
  }
  expect(await fileFrom(page)).toContain(`${leagues}-1`);
  expect(await fileFrom(visitor)).toMatch(/^Ann,[^-\n]*480/m);
});

it("prints a sheet for a league that has no teams and no schedule", async () => {
  const { id } = await api.post("/leagues", { name: "Open play" });
  await api.importFile(id, games(FIRST, ["Flo,100,110,121"]));
  const page = await openPage(api.url, `/leagues/${id}/sheet`);
  await sees(page, /Week 1 of 1[\s\S]*Bowlers[\s\S]*Flo\s+110\s+331\s+3\s+100\s+110\s+121\s+331/);
});
