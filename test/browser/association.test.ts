// A manager runs two leagues that share a bowler, and a visitor follows one as the lanes send its games.
import { expect, it } from "vitest";
import { fill, follow, openPage, press, sees, signedInPage, snap } from "../support/browser.ts";
import { whereItIsNoon } from "../support/season.ts";
import { useService } from "../support/service.ts";

const api = useService();

it("orders awards, merges duplicates, and lets a secretary add a shared bowler and an award of the league's own", async () => {
  const { key } = await api.post("/keys", { name: "Max", role: "manager" });
  const { today } = whereItIsNoon();
  const leagues = [];
  for (const name of ["Tuesday", "Thursday", "Friday"]) leagues.push(await api.as(key).post("/leagues", { name }));
  for (const { id } of leagues.slice(0, 2)) {
    await api.importFile(id, `Name,Birth date,Date,G1,G2,G3\nAnn Lee,1961-07-23,${today},300,150,150`);
    await api.importFile(id, "Name,Member number\nAnn Lee,70001");
  }
  const page = await signedInPage(api.url, "/association/duplicates", key);
  await sees(page, /Ann Lee \(no. 70001[\s\S]*Perfect game/);
  await snap(page, "manager-duplicates");
  await press(page, "Merge all 1 that leave no doubt");
  await sees(page, /Every bowler has one record/);
  await follow(page, "Honor scores");
  await sees(page, /300 game[\s\S]*300 game/);
  await follow(page, "Yearbook");
  await sees(page, /Composite\s+6\s+1,200\s+\*200/);
  expect(
    await page.locator("table a").evaluateAll((links) => links.map(({ pathname }) => pathname.split("/")[2])),
  ).toEqual(leagues.slice(0, 2).map(({ id }) => id));
  await snap(page, "manager-yearbook");
  await follow(page, "To order");
  await sees(page, /Perfect game\s+1[\s\S]*70001/);
  await snap(page, "manager-to-order");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download as CSV")]);
  expect(file.suggestedFilename()).toBe("awards.csv");
  await page.getByRole("button", { name: /as handed out/ }).click();
  await sees(page, /No awards are due/);

  const friday = leagues[2].id;
  const secretary = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: friday });
  const desk = await signedInPage(api.url, `/leagues/${friday}/roster?add=bowler`, secretary.key);
  desk.agrees = false;
  await fill(desk, { Name: "Anne Leigh", "Member number": "70001" });
  await press(desk, "Add bowler");
  await expect.poll(() => desk.questions).toEqual([expect.stringContaining("under another name")]);
  await fill(desk, { Name: "Ann Lee" });
  await press(desk, "Add bowler");
  await sees(desk, /Ann Lee is on the roster/);
  expect([(await api.all("/bowlers")).length, await desk.innerText("main")]).toEqual([
    1,
    expect.not.stringContaining("1961"),
  ]);

  await api.as(secretary.key).importFile(friday, "Name,Member number,Birth date\nAnn Lee,70001,1961-07-24");
  await follow(page, "Duplicates");
  await sees(page, /leagues disagree[\s\S]*Friday: .*24/);
  await snap(page, "manager-disagreements");
  await page.getByRole("button", { name: /^Use .*24/ }).click();
  await expect.poll(() => api.all("/bowlers")).toMatchObject([{ birthDate: "1961-07-24" }]);

  await follow(desk, "Awards");
  await follow(desk, "Award rules");
  await press(desk, "Add our own awards beside it");
  await fill(desk, { "Award name": "Triplicate", "Score from": "100" });
  await press(desk, "Save award");
  await sees(desk, /too like the association's Triplicate/);
  await fill(desk, { "Award name": "Century", "Score from": "100" });
  await press(desk, "Save award");
  await sees(desk, /Century\s+Game/);
  await snap(desk, "own-awards");
  expect(await api.get(`/leagues/${friday}`)).toMatchObject({
    programId: "standard",
    ownProgramId: expect.any(String),
  });
});

it("shows each game on the league's page and the match's as the lanes send it", async () => {
  const { timeZone, today } = whereItIsNoon();
  const { id } = await api.post("/leagues", { name: "Live", teamSize: 1, timeZone });
  await api.importFile(id, "Name,Team,Member number\nCy,Owls,70003\nDi,Foxes,70004");
  await api.put(`/leagues/${id}/schedule`, { startDate: today, weeks: 2 });
  const lanes = await api.withRole("lanes", id);
  const bowl = (game) =>
    lanes.post(`/leagues/${id}/games`, {
      contestDate: today,
      games: [180, 150].map((score, place) => ({ memberNumber: String(70_003 + place), game, score })),
    });
  const page = await openPage(api.url, `/leagues/${id}`, {
    viewport: { width: 1280, height: 800 },
    timezoneId: timeZone,
  });
  await sees(page, /Team standings/);
  await bowl(1);
  await sees(page, /Being bowled now[\s\S]*Owls\s+180 · – · –\s+1/);
  await snap(page, "league-live");
  await follow(page.getByRole("table", { name: "Being bowled now" }), "Owls");
  await sees(page, /Owls: 1 point so far/);
  await bowl(2);
  await bowl(3);
  await sees(page, /Owls: 4 points[\s\S]*Foxes/);
});
