import { expect, it } from "vitest";
import {
  answer,
  fill,
  follow,
  openPage,
  PHONE,
  pagesIn,
  press,
  sees,
  signIn,
  snap,
  typeScores,
  unfold,
} from "../support/browser.ts";
import { madeUpSeason } from "../support/season.ts";
import { useService } from "../support/service.ts";

const api = useService();
const drop = (page, name, text) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
it("runs a twelve-team, thirty-week season, with a late pre-bowl and a mistyped score", async () => {
  const { bowlers, roster, scores } = madeUpSeason(29);
  const page = await openPage(api.url, "/");
  await follow(page, "Leagues");
  await signIn(page);
  await fill(page, { Name: "Tuesday Mixed" });
  await press(page, "Create league");
  await follow(page, "Import your roster");

  await drop(page, "roster.csv", roster);
  await sees(page, /New teams: Split Happens/);
  expect(await api.all("/bowlers")).toEqual([]);
  await press(page, "Apply this import");
  await follow(page, "draw the schedule");
  await fill(page, { "First night": "2026-09-08" });
  await press(page, "Draw schedule");
  await sees(page, /30 weeks from 8 Sept 2026/);

  await follow(page, "Import");
  await drop(page, "scores.csv", scores.replace(/(2026-09-15,Ann Quill,)\w+/, "$1810"));
  await sees(page, /Row 50, “Game 1”: 810 is not a bowling score/);
  await drop(page, "scores.csv", scores);
  await sees(page, /Nothing has been changed yet/);
  await snap(page, "import-preview");
  await press(page, "Apply this import");
  await sees(page, /scores.csv is imported/);

  await follow(page, "Scores");
  await expect.poll(() => page.getByLabel("League night").inputValue()).toBe("2027-03-30");
  await typeScores(page, bowlers[0].name, 300, 150, 151, 160, 160, 160);
  await sees(page, /601\s+Why\?\s*Edit\s*Perfect game[\s\S]*480\s+Why\?\s*Edit\s*Triplicate/);
  await typeScores(page, bowlers[2].name, 1500, 150, 150);
  await sees(page, /1500 is not a bowling score/);
  await typeScores(page, bowlers[2].name, 150, "", "X X X X X X X X X X9-");
  await sees(page, /438\s+Why/);

  // The triplicate was really bowled in advance, alone, and the 300 was a mistyped 130.
  await page.getByLabel(`Why these awards for ${bowlers[1].name}`).press("Enter");
  await unfold(page, "Why not the other");
  await sees(page, /Triplicate: all three games are 160[\s\S]*Why not[\s\S]*Perfect game: game 1: score 160 is below/);
  await press(page, `Edit the series of ${bowlers[1].name}`);
  await fill(page, { "Bowled on": "2027-03-20", Opposition: "Unopposed" });
  await press(page, "Save details");
  await sees(page, /changed its details/);
  await snap(page, "score-grid");
  await follow(page, "Awards");
  await page.getByRole("row", { name: "Perfect game" }).getByRole("button", { name: "Hand out" }).click();
  await sees(page, /Handed out/);
  await page.getByRole("row", { name: "Perfect game" }).getByRole("link", { name: "Certificate" }).click();
  await sees(page, /is awarded to\s+Ann Quill/);
  expect(await pagesIn(page, "certificate")).toBe(1);
  await follow(page, "Scores");
  await fill(page, { "League night": "2027-03-30" });
  await typeScores(page, bowlers[0].name, 130, 150, 151);
  await press(page, "Review");
  await answer(page, /Ann Quill\s+Perfect game \(handed out\)/, "Save anyway");
  await sees(page, /Perfect game of 30 Mar 2027 is lost/);
  await follow(page, "Awards");
  await fill(page, { Show: "Revoked" });
  await sees(page, /Revoked: game 1: score 130 is below the minimum of 300/);

  await follow(page, "Awards");
  await follow(page, "Award rules");
  await fill(page, { "Apply this change": "For the whole season" });
  await press(page, "Make our own copy to edit");
  await press(page, "Add an award");
  await fill(page, { "Award name": "Exactly 130", "Score from": "130", "Score up to": "130" });
  await press(page, "Save award");
  await answer(page, /awards would be gained/, "Save anyway");
  await sees(page, /Saved. [1-9]\d* awards gained and 0 lost/);

  const spectator = await openPage(api.url, new URL(page.url()).pathname.replace("/awards/rules", ""));
  await sees(spectator, /Team standings, after week 29/);
  await follow(spectator, "Print");
  await sees(spectator, /Last week's results[\s\S]*Most improved[\s\S]*Team scratch series/);
  expect(await pagesIn(spectator, "sheet")).toBeLessThanOrEqual(2);
  await follow(spectator, "Standings");
  await follow(spectator, "Averages");
  await follow(spectator, bowlers[1].name);
  await sees(spectator, /30 Mar 2027 \(bowled 20 Mar 2027\)/);
  expect(await spectator.locator(".chart circle").count()).toBeGreaterThan(25);

  await follow(page, "Settings");
  await fill(page, { "Next season's name": "Tuesday Mixed 2027-28" });
  await press(page, "Start next season");
  await sees(page, /Tuesday Mixed 2027-28[\s\S]*Ann Quill\s+Entering average \d{3}/);
  expect(await api.audit()).toEqual([]);
});

it("lets a secretary on a phone settle an ambiguous date, and edit the roster", async () => {
  const { id } = await api.post("/leagues", { name: "Thursday" });
  const page = await openPage(api.url, `/leagues/${id}/import`, PHONE);
  await signIn(page, (await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id })).key);
  await drop(page, "night.csv", "Name,Date,Game 1\nBo,03/04/2026,201");
  await sees(page, /could be 2026-03-04 or 2026-04-03/);
  await press(page, "Day first");
  await press(page, "Apply this import");
  await sees(page, /is imported/);
  await follow(page, "Roster");
  await press(page, "Edit Bo");
  await fill(page, { "Birth date": "1950-01-01" });
  await press(page, "Save bowler");
  await sees(page, /Saved. 1 award gained/);
  expect(await api.all(`/leagues/${id}/awards`)).toMatchObject([{ code: "senior-game-200", bowledOn: "2026-04-03" }]);
});
