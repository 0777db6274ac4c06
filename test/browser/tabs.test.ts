// A page is not the only one, and does not last: other tabs, reloads, Back, and a network that goes.
import { describe, expect, it } from "vitest";
import {
  anotherTab,
  fill,
  follow,
  loseAnswers,
  openPage,
  press,
  sees,
  setHidden,
  signedInPage,
  tap,
  typeScores,
  unfold,
} from "../support/browser.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
const SCORES = `/scores?date=${NIGHT}`;
const shownIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

async function correct(page, game, score) {
  await fill(page, { [`Ann, game ${game}`]: score });
  await page.keyboard.press("ArrowDown");
}

describe("a stale tab", () => {
  it("keeps another's correction of a series, and asks where both changed the same game", async () => {
    const { page, scores } = await secretaryAt(api, SCORES);
    const stale = await anotherTab(page);
    await sees(stale, /480/);
    await correct(page, 1, "151");
    await sees(page, /481/);
    const sent = stale.waitForRequest((request) => request.method() === "PUT");
    await correct(stale, 3, "180");
    await sees(stale, /491/);
    expect([(await scores())[0], await shownIn(stale, "Ann, game 1")]).toEqual([[151, 160, 180], "151"]);
    expect((await sent).headers()["if-match"]).toMatch(/^".+"$/);

    await correct(page, 3, "190");
    await sees(page, /Game 3: Someone else has changed this to 180/);
    await page.getByLabel("Ann, game 2").press("ArrowDown");
    expect((await scores())[0]).toEqual([151, 160, 180]);
    await press(page, "Keep mine");
    await expect.poll(scores).toContainEqual([151, 160, 190]);
  });

  it("keeps an award that another added to the program", async () => {
    const { page, league } = await secretaryAt(api, "/awards/rules");
    await press(page, "Make our own copy to edit");
    await sees(page, /Add an award/);
    const criteria = async () =>
      (await api.get(`/award-programs/${(await api.get(league)).programId}`)).criteria.map(({ name }) => name);
    const [first, second, ...rest] = await criteria();
    const stale = await anotherTab(page);
    await sees(stale, /Add an award/);
    await press(page, "Add an award");
    await fill(page, { "Award name": "Century", "Score from": "100" });
    await press(page, "Save award");
    await sees(page, /Saved/);
    await press(stale, "Up");
    await sees(stale, /Century/);
    expect(await criteria()).toEqual([second, first, ...rest, "Century"]);

    const file = { name: "new.csv", mimeType: "text/csv", buffer: Buffer.from("code,name,type\nt,Three,Triplicate") };
    await page.locator("input[type=file]").setInputFiles(file);
    await sees(page, /Someone else has changed these rules/);
    await page.locator("input[type=file]").setInputFiles(file);
    await expect.poll(criteria).toEqual(["Three"]);
  });

  it("keeps another's settings, roster details and schedule", async () => {
    const { page, league } = await secretaryAt(api, "/settings");
    await unfold(page, "Absentees");
    await fill(page, { "Vacancy score": "130", "Games a night": "4" });
    await api.patch(league, { absenteePenalty: 5, gamesPerNight: 2 });
    await press(page, "Save settings");
    await sees(page, /Games a night\s+Someone else has changed this to 2/);
    await press(page, "Save settings");
    await sees(page, /Saved/);
    expect(await api.get(league)).toMatchObject({ absenteePenalty: 5, gamesPerNight: 4, vacancyScore: 130 });

    await follow(page, "Roster");
    await press(page, "Edit Ann");
    const [{ bowlerId }] = await api.all(`${league}/members`);
    await api.patch(`/bowlers/${bowlerId}`, { gender: "female" });
    await api.put(`${league}/members/${bowlerId}`, { enteringAverage: 140 });
    await fill(page, { "Member number": "7" });
    await press(page, "Save bowler");
    await sees(page, /Saved/);
    expect(await api.get(`${league}/members/${bowlerId}`)).toMatchObject({
      gender: "female",
      enteringAverage: 140,
      memberNumber: "7",
    });
    expect([await shownIn(page, "Gender"), await shownIn(page, "Entering average")]).toEqual(["female", "140"]);

    await follow(page, "Schedule");
    await sees(page, /Draw a schedule/);
    await api.put(`${league}/schedule`, { startDate: NIGHT, weeks: 2 });
    await press(page, "Draw schedule");
    await sees(page, /15 Sept 2026/);
    expect(await api.all(`${league}/schedule`)).toHaveLength(2);
    expect(page.questions).toEqual([]);
  });
});

describe("unsaved work", () => {
  it("in a form is warned of, and outlasts a reload, another tab of the desk and Back", async () => {
    const { page } = await secretaryAt(api, "/roster?add=bowler");
    await fill(page, { Name: "Cy", Team: "Blue" });
    page.agrees = false;
    await follow(page, "Awards");
    await expect.poll(() => page.questions).toEqual([expect.stringContaining("not saved")]);
    page.agrees = true;
    await page.reload();
    expect(page.questions[1]).toBe("beforeunload");
    await sees(page, /Not saved/);
    await follow(page, "Awards");
    await sees(page, /Certificates to hand out/);
    await page.goBack();
    await sees(page, /Not saved/);
    await press(page, "Add bowler");
    await sees(page, /\. Blue[\s\S]*Cy/);
    await page.reload();
    expect([await shownIn(page, "Name"), page.questions.length]).toEqual(["", 3]);
  });

  it("is warned of by each control that would close its form", async () => {
    const { page, league } = await secretaryAt(api, "/roster");
    async function asksFirst(asked, label, value, leave) {
      await fill(asked, { [label]: value });
      Object.assign(asked, { agrees: false, questions: [] });
      await leave();
      await expect.poll(() => asked.questions).toEqual([expect.stringContaining("not saved")]);
      expect(await shownIn(asked, label)).toBe(value);
      asked.agrees = true;
    }
    await press(page, "Edit Ann");
    await sees(page, /Save bowler/);
    await asksFirst(page, "Member number", "7", () => press(page, "Done"));
    await asksFirst(page, "Member number", "8", () => press(page, "Edit Bo"));
    await press(page, "Done");
    await sees(page, /Add a bowler/);

    await page.goto(league + SCORES);
    await press(page, "Edit the series of Ann");
    await asksFirst(page, "Squad", "2", () => press(page, "Edit the series of Ann"));

    await page.goto(`${league}/awards/rules`);
    await press(page, "Make our own copy to edit");
    await press(page, "Add an award");
    await asksFirst(page, "Award name", "Century", () =>
      page
        .getByRole("button", { name: /^Edit / })
        .first()
        .click(),
    );

    const admin = await signedInPage(api.url, "/boards");
    await asksFirst(admin, "Board name", "Hall", () =>
      admin.getByLabel("Board", { exact: true }).selectOption("arcade-stepped"),
    );
    expect(await shownIn(admin, "Board")).toBe("arcade-live");
  });

  it("in the grid outlasts a reload, and is saved without a question on the way to another tab", async () => {
    const { page, scores } = await secretaryAt(api, SCORES);
    await page.route("**/series?*bowlerId*", (route) => route.abort());
    await correct(page, 2, "199");
    await sees(page, /can't be reached.*This row is not saved/);
    await page.reload();
    await page.unrouteAll();
    await press(page, "Save");
    await sees(page, /519\s+Why\?\s*Edit\s*Saved/);
    await fill(page, { "Bo, game 1": "111" });
    await follow(page, "Standings");
    await sees(page, /Team standings/);
    expect([await scores(), page.questions]).toEqual([
      [
        [150, 199, 170],
        [111, 120, 131],
      ],
      ["beforeunload"],
    ]);
  });

  it("shows a save that hangs, gives up on it, and saves once when the network is back", async () => {
    const { page, scores } = await secretaryAt(api, "/scores?date=2026-09-15");
    await page.route("**/series?dryRun=false", () => {});
    await typeScores(page, "Ann", 101, 102, 104);
    await sees(page, /Saving…/);
    await page.getByText("The server is not answering").waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await loseAnswers(page, "POST");
    await press(page, "Try again");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    await page.context().setOffline(true);
    await page.context().setOffline(false);
    await sees(page, /307\s+Why\?\s*Edit\s*Saved/);
    expect(await scores()).toHaveLength(3);
  });
});

it("puts each error beside its field, without the API's words", async () => {
  const errorBeside = async (page, label) => {
    const field = page.getByLabel(label, { exact: true }).and(page.locator("[aria-invalid=true]:focus"));
    return page.locator(`[id="${await field.getAttribute("aria-describedby")}"]`).innerText();
  };
  const { page } = await secretaryAt(api, "/settings");
  await fill(page, { "Handicap % (blank for scratch)": "180" });
  await press(page, "Save settings");
  expect(await errorBeside(page, "Handicap % (blank for scratch)")).toBe("This must be from 0 to 100.");
  expect(await page.getByRole("alert").count()).toBe(1);

  await follow(page, "Awards");
  await follow(page, "Award rules");
  await press(page, "Make our own copy to edit");
  await press(page, "Add an award");
  await fill(page, { "Award name": "Odd", "Score from": "200", "Score up to": "100" });
  await press(page, "Save award");
  expect(await errorBeside(page, "Score from")).toBe("This is above “Score up to”.");

  await follow(page, "Import");
  const buffer = Buffer.from("Name,Date,Game 1\nBo,03/04/2026,201");
  await page.locator("input[type=file]").setInputFiles({ name: "night.csv", mimeType: "text/csv", buffer });
  await sees(page, /settles it.\s+Month first\s+Day first/);

  await page.goto(page.url().replace("/import", SCORES));
  await typeScores(page, "Ann", 150, "X X", 170);
  await sees(page, /Game 2: This is not a possible game/);
  await press(page, "Discard");
  await press(page, "Edit the series of Ann");
  await fill(page, { "Bowled by": "Bo" });
  await press(page, "Save details");
  await sees(page, /already has a series for 2026-09-08, squad 1. Change that one, or give another squad./);

  const admin = await signedInPage(api.url, "/tournaments");
  const PLAYERS = "Players, one to a line";
  await fill(admin, { Name: "Open", [PLAYERS]: "Ann\nBo\nann" });
  await press(admin, "Draw tournament");
  expect(await errorBeside(admin, PLAYERS)).toMatch(/^Line 3 repeats ann; names/);
});

it("keeps ten tabs live and a pad quick, on three streams at most, and none for a hidden tab", async () => {
  const service = await ownService();
  const viewers = async () => Number(/stream_viewers (\d+)/.exec((await service.send("GET", "/metrics")).text)[1]);
  const { id } = await service.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
  const pad = await signedInPage(service.url, `/battles/${id}/pad`);
  const boards = [];
  while (boards.length < 9) boards.push(await anotherTab(pad, `/battles/${id}`));
  await tap(pad, "head");
  for (const page of [pad, ...boards]) await sees(page, /Ann\s+10/);
  await expect.poll(viewers).toBe(3);

  for (const board of boards) await setHidden(board, true);
  await expect.poll(viewers).toBe(1);
  await tap(pad, "torso");
  await setHidden(boards[8], false);
  await sees(boards[8], /Ann\s+19\s+Bo\s+0\s+Ann: torso/);
  await expect.poll(viewers).toBe(2);
});

it("keeps the chosen week, night, list, period and page through a reload and Back", async () => {
  const { page, league } = await secretaryAt(api, "");
  await api.put(`${league}/schedule`, { startDate: NIGHT, weeks: 3 });
  for (const [path, label, index] of [
    [league, "As of", 2],
    [`${league}/scores`, "Week", 1],
    [`${league}/awards`, "Show", 2],
    ["/battles", "Show", 1],
    ["/boards", "Period", 1],
  ]) {
    await page.goto(path);
    const before = await shownIn(page, label);
    const [chosen] = await page.getByLabel(label, { exact: true }).selectOption({ index });
    await expect.poll(() => page.url()).toContain(`=${chosen}`);
    await page.reload();
    expect([chosen === before, await shownIn(page, label)]).toEqual([false, chosen]);
    await page.goBack();
    await expect.poll(() => shownIn(page, label)).toBe(before);
  }

  await api.post("/boards", { id: "long", name: "Long" });
  await Promise.all(
    Array.from({ length: 101 }, (_, score) => api.post("/boards/long/scores", { name: `P${score}`, score })),
  );
  const board = await openPage(api.url, "/boards/long");
  for (const [act, top] of [
    [() => press(board, "Next"), 51],
    [() => board.getByRole("button", { name: "Next" }).press("Enter"), 101],
    [() => board.reload(), 101],
    [() => press(board, "Previous"), 51],
    [() => board.goBack(), 101],
  ]) {
    await act();
    await sees(board, new RegExp(`Proof\\s+${top}\\s`));
  }
});
