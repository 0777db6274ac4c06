// A league's rules, roster and scores change at the desk, and a week that was bowled moves only on a yes.
import { describe, expect, it } from "vitest";
import {
  answer,
  fill,
  follow,
  loseAnswers,
  press,
  sees,
  signedInPage,
  snap,
  typeScores,
  unfold,
} from "../support/browser.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();
const WEEK_2 = "2026-09-15";

/** Ann's 480 and Bo's 361 have 48 and 80 pins a game of handicap, so Red has won week 1 by 624 to 601. */
async function afterWeekOne(tab) {
  const desk = await secretaryAt(api, "");
  await api.patch(desk.league, { teamSize: 1 });
  await api.put(`${desk.league}/schedule`, { startDate: NIGHT, weeks: 4 });
  await desk.page.goto(desk.league + tab);
  const pins = async () =>
    (await api.all(`${desk.league}/weeks/1/matches`)).flatMap(({ teams }) => teams.map(({ total }) => total)).sort();
  return { ...desk, pins };
}

describe("a league's rules", () => {
  it("start from a format, with the rest on request, and are read back as by-laws", async () => {
    const page = await signedInPage(api.url, "/leagues");
    await fill(page, { Name: "Classic", Format: "Match play", "Bowlers per team": "2" });
    expect(await page.locator("form :is(input, select):visible").count()).toBe(7);
    await unfold(page, "More rules");
    await unfold(page, "Forfeits");
    await fill(page, { "Points on a bye": "Earned", "To earn them: each average less": "5" });
    await press(page, "Create league");
    await sees(page, /Four steps/);
    await follow(page, "Settings");
    await sees(page, /Teams of 2[\s\S]*bowls the one opposite[\s\S]*150 gets 56 pins[\s\S]*bye, a team earns.*less 5/);
  });

  it("change from the first week not yet bowled, and for the whole season only on a yes", async () => {
    const { page, league, pins } = await afterWeekOne("/settings");
    await fill(page, { "Handicap % (blank for scratch)": "90" });
    await press(page, "Save settings");
    await sees(page, /From 15 Sept 2026: The handicap is 90%[\s\S]*Until then: The handicap is 80%/);
    expect((await api.get(league)).amendments[1]).toEqual({
      from: WEEK_2,
      rules: { handicap: { base: 220, percent: 90 } },
    });

    await fill(page, { "Handicap % (blank for scratch)": "", "Apply this change": "For the whole season" });
    await press(page, "Save settings");
    await answer(page, /1 bowled match would change[\s\S]*Red\s+Blue\s+4\s+624 → 480/, "Don't save");
    await sees(page, /Not saved/);
    expect(await pins()).toEqual([601, 624]);
    await page.getByLabel("Handicap % (blank for scratch)").press("Enter");
    await answer(page, /601 → 361/, "Save anyway");
    await sees(page, /Saved. 1 bowled match changed/);
    expect(await pins()).toEqual([361, 480]);
  });

  it("that were amended can be made to hold for the whole season after all", async () => {
    const { page, league, pins } = await afterWeekOne("");
    await api.patch(`${league}?from=${WEEK_2}`, { handicap: null });
    await follow(page, "Settings");
    await fill(page, { "Apply this change": "For the whole season" });
    await press(page, "Save settings");
    await answer(page, /624 → 480/, "Save anyway");
    await sees(page, /Saved. 1 bowled match changed/);
    await expect
      .poll(() => page.questions)
      .toEqual(["Make what was amended from 15 Sept 2026 hold for the whole season?"]);
    expect(await pins()).toEqual([361, 480]);
    expect((await api.get(league)).amendments).toHaveLength(1);
  });

  it("take vacancies and prizes, keep them through a reload, and can be repealed", async () => {
    const { page, league } = await afterWeekOne("/settings");
    await unfold(page, "Absentees");
    await fill(page, { "Special vacancy 1: score (optional)": "140", "Special vacancy 1: gender": "Male" });
    await unfold(page, "Prizes");
    await fill(page, {
      "Games needed for any prize (optional)": "4",
      "Out of every": "3",
      "Prize lists": "Our own, in order",
    });
    await fill(page, { "Prize list 1": "Scratch game", "Prize list 2": "High average" });
    await page.reload();
    await page.getByLabel("Prize list 3").waitFor();
    await press(page, "Save settings");
    await sees(page, /This is more than all of the games/);
    await fill(page, { "Games needed for any prize (optional)": "2" });
    await press(page, "Save settings");
    await sees(page, /Saved/);
    expect((await api.get(league)).amendments[1].rules).toEqual({
      vacancies: [{ score: 140, gender: "male" }],
      prizes: expect.objectContaining({ lists: ["scratchGame", "highAverage"], gamesNeeded: { games: 2, outOf: 3 } }),
    });
    await press(page, "Repeal");
    await expect.poll(async () => (await api.get(league)).amendments).toHaveLength(1);
  });
});

it("asks before a bowled week leaves the standings, or starts them again", async () => {
  const { page, league } = await afterWeekOne("/schedule/2");
  await fill(page, { Points: "Start again with this week" });
  await api.importFile(league.split("/")[2], `Name,Date,Game 1\nAnn,${WEEK_2},150\nBo,${WEEK_2},110`);
  page.agrees = false;
  await press(page, "Save week");
  await expect.poll(() => page.questions).toEqual([expect.stringMatching(/Week 2 has been bowled.*start again/)]);
  await fill(page, { Points: "Carry on", Kind: "Roll-off" });
  await press(page, "Save week");
  await expect.poll(() => page.questions[1]).toMatch(/its points leave the standings/);
  expect(await api.get(`${league}/weeks/2`)).toMatchObject({ kind: "regular", startsPart: false });
});

it("says that a draw can't make a position round of a bowled week", async () => {
  const { page } = await afterWeekOne("/schedule");
  await fill(page, { "Position rounds in weeks": "1, 4" });
  await press(page, "Draw schedule");
  await sees(page, /Week 1 has been bowled, so a draw leaves it as it is/);
});

it("shows who keeps their old average, and asks if another tab has started next season", async () => {
  const { page, league } = await afterWeekOne("/settings");
  await fill(page, { "Next season's name": "Mine" });
  await api.post(`${league}/next-season`, { name: "Theirs" });
  page.agrees = false;
  await press(page, "Start next season");
  await answer(page, /fewer than 12 games[\s\S]*Ann\s+3\s+160\s+none/, "Start it");
  await sees(page, /It has been started: Theirs/);
  await expect.poll(() => page.questions).toEqual([expect.stringMatching(/^Theirs has been started/)]);
  expect((await api.all("/leagues")).map(({ name }) => name)).not.toContain("Mine");
});

it("gives a new award from the first week not yet bowled, and says what an earlier change would do", async () => {
  const { page, league } = await afterWeekOne("/awards/rules");
  await api.importFile(league.slice(9), "Name,Date,Game 1\nAnn,2026-09-29,170");
  await press(page, "Make our own copy to edit");
  await press(page, "Add an award");
  await fill(page, { From: WEEK_2, "Award name": "Exactly 170", "Score from": "170", "Score up to": "170" });
  await press(page, "Save award");
  await answer(page, /1 award would be gained[\s\S]*Ann\s+Exactly 170\s+29 Sept/, "Save anyway");
  await page.getByLabel("Award name").waitFor({ state: "detached" });
  await sees(page, /applies to Tuesday from week 2 \(15 Sept 2026\)/);

  await fill(page, { "Apply this change": "For the whole season" });
  await press(page, "Use it for the earlier weeks too");
  await answer(page, /Ann\s+Exactly 170\s+8 Sept/, "Don't save");
  const awards = await api.all(`${league}/awards`);
  expect(awards.filter(({ code }) => code === "exactly-170")).toMatchObject([{ contestDate: "2026-09-29" }]);
});

describe("the roster", () => {
  it("dates a newcomer, a move and a withdrawal, and leaves week 1 alone", async () => {
    const { page, pins } = await afterWeekOne("/roster?add=bowler");
    await fill(page, { Name: "Cy", Team: "Red", "Entering average": "100" });
    await press(page, "Add bowler");
    await sees(page, /Cy\s+Entering average 100 · Red from 15 Sept 2026/);
    await press(page, "Edit Ann");
    await sees(page, /Save bowler/);
    await fill(page, { Team: "None (substitute)" });
    await press(page, "Save bowler");
    await sees(page, /Ann\s+.*Red, then Substitute from 15 Sept 2026/);

    await press(page, "Edit team Blue");
    await fill(page, { "Team number": "7", "Withdraws from (optional)": NIGHT });
    await press(page, "Save team");
    await answer(page, /601 → none/, "Don't save");
    await fill(page, { "Withdraws from (optional)": WEEK_2 });
    await press(page, "Save team");
    await sees(page, /7\. Blue\s+Edit team\s+Withdrawn from 15 Sept 2026/);
    expect(await pins()).toEqual([601, 624]);
  });

  it("asks before a corrected birth date takes an award away", async () => {
    const { page, league } = await secretaryAt(api, "");
    await api.importFile(league.slice(9), `Name,Birth date,Date,Game 1\nCy,1950-01-01,${NIGHT},201`);
    await page.goto(`${league}/roster`);
    await press(page, "Edit Cy");
    await sees(page, /Save bowler/);
    await fill(page, { "Birth date": "1990-01-01" });
    await press(page, "Save bowler");
    await answer(page, /taken away[\s\S]*Cy\s+Senior 200 game/, "Don't save");
    expect(await api.all(`${league}/members`)).toContainEqual(expect.objectContaining({ birthDate: "1950-01-01" }));
  });

  it("opens mid-season with an adjustment, once though its answer is lost, and deletes it", async () => {
    const { page, league, pins } = await afterWeekOne("/roster");
    await unfold(page, "Adjustments");
    await fill(page, { For: "Ann", "Counts after the games of": "2026-09-01", Pins: "5400", Games: "30" });
    await fill(page, { Reason: "Before the move" });
    await loseAnswers(page, "POST");
    await press(page, "Add adjustment");
    await answer(page, /season's totals so far/, "Yes, they are the totals");
    // An average of 180 has 32 pins a game.
    await answer(page, /624 → 576/, "Save anyway");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    await press(page, "Try again");
    await sees(page, /Saved[\s\S]*Ann\s+1 Sept 2026\s+Carried totals: Pins 5400, Games 30\s+Before the move/);
    expect(await api.all(`${league}/adjustments`)).toHaveLength(1);
    await press(page, "Delete");
    await answer(page, /576 → 624/, "Save anyway");
    await expect.poll(pins).toEqual([601, 624]);
  });
});

describe("the score grid", () => {
  it("takes tonight's games without a question, and keeps one that is for the team only", async () => {
    const { page, league } = await afterWeekOne("/scores");
    await typeScores(page, "Bo", 100, 100, 100, "i173", 150, "");
    await sees(page, /300\s+Why\?\s*Edit.*\s*Saved[\s\S]*150\s+Why\?\s*Edit\s*Saved/);
    await page.reload();
    await fill(page, { "Ann, game 3": "160" });
    await page.keyboard.press("Enter");
    await sees(page, /310\s+Why\?\s*Edit\s*Saved/);
    expect(await page.getByLabel("Ann, game 1").inputValue()).toBe("i173");
    const tonight = await api.all(`${league}/series?from=${WEEK_2}`);
    expect(tonight.map(({ games }) => games)).toContainEqual([{ teamOnly: 173 }, 150, 160]);

    await press(page, "Edit the series of Ann");
    await fill(page, { "Game 2 counts": "For the team only" });
    await press(page, "Save details");
    await sees(page, /from i173, 150, 160 to i173, i150, 160/);
  });

  it("holds a correction for review, while the typing goes on", async () => {
    const { page, pins } = await afterWeekOne(`/scores?date=${NIGHT}`);
    await typeScores(page, "Ann", 150, 160, 171);
    await sees(page, /This would change 1 bowled match. This row is not saved/);
    expect([await page.locator(":focus").getAttribute("aria-label"), await pins()]).toEqual(["Bo, game 1", [601, 624]]);
    await press(page, "Review");
    await answer(page, /624 → 625/, "Save anyway");
    await expect.poll(pins).toEqual([601, 625]);
  });
});

describe("an import", () => {
  it("lists in its preview the matches that it would move", async () => {
    const { page } = await afterWeekOne("/import");
    const buffer = Buffer.from(`Name,Date,Game 1,Game 2,Game 3\nAnn,${NIGHT},150,160,171`);
    await page.locator("input[type=file]").setInputFiles({ name: "night.csv", mimeType: "text/csv", buffer });
    await sees(page, /1 bowled match would change[\s\S]*624 → 625/);
  });

  it.each([
    ["Date,Team 1,Team 2\n2026-09-08,Red,Blue\n2026-09-15,Blue,Red", /Weeks: 2 new/],
    ["Name,Date,Reason,Pins,Games\nAnn,2026-09-01,Before the move,5400,30", /Adjustments: 1 new/],
  ])("takes the file %j", async (text, counts) => {
    const { page } = await secretaryAt(api, "/import");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await sees(page, counts);
    await press(page, "Apply this import");
    await sees(page, /a.csv is imported/);
  });
});

it("dates only the part of a rule that was changed", async () => {
  const { page, league } = await afterWeekOne("/settings");
  await fill(page, { "Handicap base": "240", From: "2026-09-29" });
  await press(page, "Save settings");
  await sees(page, /From 29 Sept 2026/);
  await fill(page, { "Handicap % (blank for scratch)": "90", From: WEEK_2 });
  await press(page, "Save settings");
  await sees(page, /From 15 Sept 2026/);
  expect((await api.get(league)).amendments.map(({ rules }) => Object.values(rules.handicap))).toEqual([
    [220, 80],
    [220, 90],
    [240, 90],
  ]);
});

it("edits the season whose Program tab it is, says so first, and offers to carry a corrected average over", async () => {
  const { page, league } = await secretaryAt(api, "");
  const criteria = [{ code: "170", name: "Big game", type: "game", minScore: 170 }];
  const { id: programId } = await api.post("/award-programs", { name: "House", criteria });
  await api.patch(`${league}?from=start`, { programId, programLocked: false, establishGames: 3 });
  const next = `/leagues/${(await api.post(`${league}/next-season`, { name: "Next year" })).id}`;
  await api.importFile(next.slice(9), "Name,Date,Game 1\nAnn,2026-11-03,170");
  await page.goto(`${league}/awards/rules`);
  await sees(page, /An edit here applies to every week of Tuesday\./);
  await snap(page, "program-of-last-season");
  await press(page, "Remove");
  await answer(page, /1 award would be taken away/, "Save anyway");
  await sees(page, /Saved. 0 awards gained and 1 lost/);
  expect([await api.all(`${league}/awards`), await api.all(`${next}/awards`)]).toMatchObject([[], [{ code: "170" }]]);

  await page.goto(`${league}/scores?date=${NIGHT}`);
  await typeScores(page, "Ann", "180");
  await sees(page, /over to next season\?[\s\S]*Ann\s+Next year\s+160\s+170/);
  await snap(page, "carry-over");
  await press(page, "Use the final averages");
  await expect.poll(async () => (await api.all(`${next}/members`))[0].enteringAverage).toBe(170);
});
