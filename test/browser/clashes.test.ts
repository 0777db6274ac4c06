// Two people change the same thing. Neither's work is replaced until the other has been told of it.
import { describe, expect, it } from "vitest";
import { fill, press, sees, setHidden, unfold } from "../support/browser.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();
const annsNight = (games) => `Name,Date,Game 1,Game 2,Game 3\nAnn,${NIGHT},${games}`;
const importElsewhere = (league, games) => api.importFile(league.replace("/leagues/", ""), annsNight(games));

describe("the score grid", () => {
  it("names every game that clashes, and replaces them only on Keep mine", async () => {
    const { page, league, scores } = await secretaryAt(api, `/scores?date=${NIGHT}`);
    const BOTH = /Game 1: Someone else has changed this to 151.*Game 2: Someone else has changed this to 161/;
    await sees(page, /480/);
    await importElsewhere(league, "151,161,170");
    await fill(page, { "Ann, game 1": "152", "Ann, game 2": "162" });
    await page.keyboard.press("ArrowDown");
    await sees(page, BOTH);

    await fill(page, { "Ann, game 3": "172" });
    const reading = page.waitForResponse(/\/v1\/series\//);
    await page.keyboard.press("ArrowDown");
    await reading;
    await sees(page, BOTH);
    await page.reload();
    await press(page, "Save");
    await sees(page, BOTH);
    expect((await scores())[0]).toEqual([151, 161, 170]);

    await importElsewhere(league, "151,161,171");
    await page.getByRole("button", { name: "Keep mine" }).press("Enter");
    await sees(page, /Game 3: Someone else has changed this to 171/);
    await page.getByRole("button", { name: "Keep mine" }).press("Enter");
    await expect.poll(scores).toContainEqual([152, 162, 172]);
  });

  it("asks about a game that was typed while another was being saved", async () => {
    const { page, league, scores } = await secretaryAt(api, `/scores?date=${NIGHT}`);
    await sees(page, /480/);
    await importElsewhere(league, "150,161,170");
    const held = new Promise((resolve) => page.route("**/series?*bowlerId*", resolve, { times: 1 }));
    await fill(page, { "Ann, game 1": "152" });
    await page.keyboard.press("ArrowDown");
    await fill(page, { "Ann, game 2": "162" });
    await (await held).continue();
    await sees(page, /483/);
    await page.keyboard.press("ArrowDown");
    await sees(page, /Game 2: Someone else has changed this to 161/);
    expect((await scores())[0]).toEqual([152, 161, 170]);
  });
});

it("names every field of a form that clashes", async () => {
  const { page, league } = await secretaryAt(api, "/settings");
  await unfold(page, "Absentees");
  await fill(page, { "Vacancy score": "130", "Games a night": "4" });
  await api.patch(league, { vacancyScore: 125, gamesPerNight: 2 });
  await press(page, "Save settings");
  await sees(
    page,
    /Games a night\s+Someone else has changed this to 2 [\s\S]*score\s+Someone else has changed this to 125/,
  );
  await press(page, "Save settings");
  await sees(page, /Saved/);
  expect(await api.get(league)).toMatchObject({ vacancyScore: 130, gamesPerNight: 4 });
});

it("shows an import's preview again, and applies nothing, when the scores have changed since", async () => {
  const { page, league, scores } = await secretaryAt(api, "/import");
  const buffer = Buffer.from(`${annsNight("150,160,170")}\nCy,${NIGHT},300,200,200`);
  await page.locator("input[type=file]").setInputFiles({ name: "night.csv", mimeType: "text/csv", buffer });
  await sees(page, /New bowlers: Cy/);
  await importElsewhere(league, "151,160,170");
  await press(page, "Apply this import");
  await sees(page, /the league has 151, 160, 170 for Ann's series.* the file has 150, 160, 170/);
  expect(await scores()).toEqual([
    [151, 160, 170],
    [110, 120, 131],
  ]);
  await press(page, "Use what the file has");
  await sees(page, /151, 160, 170\s+150, 160, 170/);
  await api.importFile(league.split("/").at(-1), "Name\nCy");
  await page.getByRole("button", { name: "Apply this import" }).press("Enter");
  await sees(page, /preview was out of date/);
  await page.getByRole("button", { name: "Apply this import" }).press("Enter");
  await sees(page, /night.csv is imported/);
  expect(await scores()).toEqual([
    [150, 160, 170],
    [110, 120, 131],
    [300, 200, 200],
  ]);
});

describe("what was typed over a value that has changed since", () => {
  it("is asked about after a reload", async () => {
    const { page, league } = await secretaryAt(api, "/settings");
    await unfold(page, "Absentees");
    await fill(page, { "Vacancy score": "130", "Games a night": "4" });
    await api.patch(league, { vacancyScore: 125 });
    await page.reload();
    await sees(page, /Not saved/);
    await press(page, "Save settings");
    await sees(page, /Vacancy score\s+Someone else has changed this to 125/);
    expect([await page.getByRole("alert").count(), (await api.get(league)).vacancyScore]).toEqual([1, 125]);
    await page.getByLabel("Vacancy score").press("Enter");
    await sees(page, /Saved/);
    expect(await api.get(league)).toMatchObject({ vacancyScore: 130, gamesPerNight: 4 });
  });

  it("is asked about after coming back to the tab has refreshed the page", async () => {
    const { page, league } = await secretaryAt(api, "/roster");
    await press(page, "Edit Ann");
    await sees(page, /Save bowler/);
    await fill(page, { Gender: "Other" });
    const [{ bowlerId }] = await api.all(`${league}/members`);
    await api.patch(`/bowlers/${bowlerId}`, { gender: "female" });
    await api.patch(league, { name: "Renamed" });
    await setHidden(page, false);
    await sees(page, /^Renamed/);
    await press(page, "Save bowler");
    await sees(page, /Someone else has changed this to Female/);
    expect((await api.get(`/bowlers/${bowlerId}`)).gender).toBe("female");
    await page.getByLabel("Member number", { exact: true }).press("Enter");
    await expect.poll(async () => (await api.get(`/bowlers/${bowlerId}`)).gender).toBe("other");
  });

  it("is asked about at once where a form takes two requests to save", async () => {
    const { page, league } = await secretaryAt(api, "/roster");
    await press(page, "Edit Ann");
    await sees(page, /Save bowler/);
    await fill(page, { "Member number": "7", "Entering average": "150" });
    const [{ bowlerId }] = await api.all(`${league}/members`);
    await api.patch(`/bowlers/${bowlerId}`, { memberNumber: "8" });
    await api.put(`${league}/members/${bowlerId}`, { enteringAverage: 140 });
    await press(page, "Save bowler");
    await sees(page, /changed this to 140 [\s\S]*changed this to 8 /);
    await page.getByLabel("Member number", { exact: true }).press("Enter");
    await sees(page, /Saved/);
    expect(await api.get(`${league}/members/${bowlerId}`)).toMatchObject({ memberNumber: "7", enteringAverage: 150 });
  });
});
