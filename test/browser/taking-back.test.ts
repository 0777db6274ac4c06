// Mistakes are taken back at the desk, each after showing what that changes.
import { describe, expect, it } from "vitest";
import { answer, fill, PHONE, press, sees, snap, typeScores, unfold } from "../support/browser.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();
const idOf = (league) => league.split("/").at(-1);
const shows = (page, name) =>
  page
    .getByRole("dialog")
    .waitFor()
    .then(() => snap(page, name));

describe("an import", () => {
  it("is listed once applied, and undone on a yes", async () => {
    const { page, league, scores } = await secretaryAt(api, "");
    await api.patch(league, { legalLineup: 1 });
    await api.put(`${league}/schedule`, { startDate: NIGHT, weeks: 2 });
    await page.goto(`${league}/import`);
    const buffer = Buffer.from(`Name,Date,Game 1,Game 2,Game 3\nAnn,${NIGHT},50,60,70\nCy,${NIGHT},300,90,91`);
    await page.locator("input[type=file]").setInputFiles({ name: "wrong.csv", mimeType: "text/csv", buffer });
    await press(page, "Import the scores for averages and awards");
    await press(page, "Apply this import");
    await sees(page, /by Sam[\s\S]*Added 1 series, 1 bowler\. Changed 1 series/);
    await press(page, "Undo");
    await answer(page, /removes 1 series, 1 bowler[\s\S]*1 bowled match would change[\s\S]*taken away/, "Keep it");
    expect(await scores()).toHaveLength(3);
    await press(page, "Undo");
    await shows(page, "undo-import");
    await answer(page, /takes back the changes to 1 series/, "Undo the import");
    await sees(page, /You have undone[\s\S]*Undone by Sam/);
    expect(await page.getByText("is imported").count()).toBe(0);
    expect(await page.getByText("Undone by Sam").textContent()).toMatch(/Sam, \d+\u00a0\w+\u00a0\d{4}, \d+:\d+$/);
    await snap(page, "imports-so-far", { fullPage: true });
    expect(await scores()).toEqual([
      [150, 160, 170],
      [110, 120, 131],
    ]);
  });

  it("says all that stands in the way of its undoing", async () => {
    const { page, league } = await secretaryAt(api, "/import", PHONE);
    await api.put(`${league}/schedule`, { startDate: NIGHT, weeks: 4 });
    await press(page, "Undo");
    await sees(page, /can't be undone: the schedule's week of 2026-09-08 came later.*and 1 more/);
    await unfold(page, "What is in the way");
    await sees(page, /The schedule's week of 2026-09-29/);
    await snap(page, "undo-refused-phone", { fullPage: true });
  });
});

it("moves a night's scores to their right date, and follows them there", async () => {
  const { page, league } = await secretaryAt(api, "", PHONE);
  await api.put(`${league}/schedule`, { startDate: "2026-09-01", weeks: 3 });
  await api.importFile(idOf(league), "Name,Date,Game 1\nBo,2026-09-15,99");
  await page.goto(`${league}/scores?date=${NIGHT}`);
  await unfold(page, "Wrong date?");
  const moveTo = (date) => fill(page, { "The right date": date }).then(() => press(page, "Move scores"));
  await moveTo("2026-09-15");
  await sees(page, /can't move to 2026-09-15: Bo has a series there/);
  await moveTo("2026-09-02");
  await shows(page, "move-night-phone");
  await answer(page, /No week has that date/, "Don't move");
  await moveTo("2026-09-01");
  await answer(page, /moves 2 series to 1 Sept 2026, which is week 1/, "Move the scores");
  await sees(page, /have moved to 1 Sept 2026/);
  await expect.poll(() => page.getByLabel("Ann, game 1").inputValue()).toBe("150");
  expect(page.url()).toContain("date=2026-09-01");
  await snap(page, "moved-night-phone", { fullPage: true });
});

it("takes a row that is not saved along with its night", async () => {
  const { page, league } = await secretaryAt(api, `/scores?date=${NIGHT}`);
  await typeScores(page, "Bo", 1100);
  await sees(page, /1100 is not a bowling score/);
  await unfold(page, "Wrong date?");
  await fill(page, { "The right date": "2026-09-01" });
  await press(page, "Move scores");
  await answer(page, /moves 2 series/, "Move the scores");
  await sees(page, /This row is not saved[\s\S]*have moved to 1 Sept 2026/);
  expect(await page.getByLabel("Bo, game 1").inputValue()).toBe("1100");
  expect(await page.getByText("Some scores that were typed").count()).toBe(0);
  await typeScores(page, "Bo", 100);
  await expect
    .poll(async () => (await api.all(`${league}/series?to=2026-09-01`)).map(({ scores }) => scores))
    .toContainEqual([100, 120, 131]);
});

describe("the roster", () => {
  it("asks before adding a name or number that it has, and offers that bowler, even a removed one", async () => {
    const { page, league } = await secretaryAt(api, "/roster?add=bowler", PHONE);
    const [{ id }] = (await api.importFile(idOf(league), "Name,Member number\nCy Lund,0077")).newBowlers;
    await api.delete(`${league}/members/${id}`);
    const add = (values) => fill(page, values).then(() => press(page, "Add bowler"));
    await add({ Name: "Cyril", "Member number": "77", "Birth date": "2150-01-01", Team: "Red" });
    await shows(page, "namesake-phone");
    await answer(page, /Cy Lund \(not on the roster, no\. 0077\)/, "Put Cy Lund on the roster");
    await sees(page, /This can't be in the future/);
    await add({ "Birth date": "1950-01-01" });
    await answer(page, /Cy Lund/, "Put Cy Lund on the roster");
    await sees(page, /Cy Lund is on the roster/);
    expect(await api.get(`${league}/members/${id}`)).toMatchObject({ birthDate: "1950-01-01", memberNumber: "0077" });

    await add({ Name: "ann" });
    await answer(page, /Ann \(Red\)/, "Edit Ann");
    await sees(page, /Edit Ann/);
    page.agrees = false;
    await fill(page, { "Member number": "77" });
    await press(page, "Save bowler");
    await expect.poll(() => page.questions).toEqual([expect.stringMatching(/^Cy Lund .* has that name or member/)]);
    await press(page, "Discard");
    await press(page, "Done");
    await press(page, "Add a bowler");
    await sees(page, /New bowler/);
    expect(await page.getByLabel("Name", { exact: true }).first().inputValue()).toBe("");
    expect(await api.all(`${league}/bowlers`)).toHaveLength(3);
  });

  it("shows a record that was removed, and merges it", async () => {
    const { page, league } = await secretaryAt(api, "");
    await api.importFile(idOf(league), "Name,Member number\nAnn,1");
    await api.post(`/bowlers?leagueId=${idOf(league)}`, { name: "Ann", memberNumber: "2", birthDate: "1960-02-03" });
    await page.goto(`${league}/roster`);
    await unfold(page, "1 bowler not on the roster");
    await unfold(page, "Merge two bowlers");
    await fill(page, {
      "Record that stays": "Ann (Red, no. 1)",
      "Record that goes into it": "Ann (not on the roster, no. 2)",
    });
    await snap(page, "other-records", { fullPage: true });
    await page.setViewportSize(PHONE.viewport);
    await snap(page, "other-records-phone", { fullPage: true });
    await press(page, "Merge");
    await shows(page, "merge-phone");
    await answer(page, /Member number[\s\S]*1[\s\S]*2/, "Merge them");
    await sees(page, /Ann has one record now/);
    expect(await api.all(`${league}/bowlers?name=Ann`)).toMatchObject([{ memberNumber: "1", birthDate: "1960-02-03" }]);
  });
});
