// League night at the desk: the recaps are typed into the score grid.
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { addDays } from "../../src/bowling/rules/season/calendar.ts";
import {
  anotherTab,
  answer,
  fill,
  follow,
  loseAnswers,
  openPage,
  PHONE,
  press,
  sees,
  signedInPage,
  snap,
  typeScores,
} from "../support/browser.ts";
import { useService } from "../support/service.ts";

const api = useService();
const TODAY = new Date().toLocaleDateString("sv");
const [WEEK_1, WEEK_2, WEEK_3] = [-9, -2, 5].map((days) => addDays(TODAY, days));

/** At 100% of 200, Zoe has 50 pins of handicap, Ann 40, Bo 30 and Cy 20. */
const ROSTER = `Name,Team,Entering average
Zoe,Red,150\nAnn,Red,160\nBo,Blue,170\nCy,Blue,180\nDi,Green,140\nEd,Green,140\nFay,Gold,140\nGus,Gold,140\nSue,,130`;
const REGULARS = ["Zoe", "Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus"];

/** Doubles, in which Red meets Blue on lanes 3 and 4 every week, and Gold meets Green on 1 and 2. */
async function doubles({ rules = {}, dates = [WEEK_1, WEEK_2, WEEK_3], roster = ROSTER, device = undefined } = {}) {
  const { id } = await api.post("/leagues", {
    name: "Doubles",
    teamSize: 2,
    handicap: { base: 200, percent: 100 },
    ...rules,
  });
  const league = `/leagues/${id}`;
  await api.importFile(id, roster);
  const teams = Object.fromEntries((await api.all(`${league}/teams`)).map((team) => [team.name, team.id]));
  if (dates.length > 0) await api.put(`${league}/schedule`, { startDate: WEEK_1, weeks: dates.length });
  const pairings = [
    { lane: 1, teamIds: [teams.Gold, teams.Green] },
    { lane: 3, teamIds: [teams.Red, teams.Blue] },
  ];
  if (teams.Gold)
    for (const [index, date] of dates.entries()) await api.patch(`${league}/weeks/${index + 1}`, { date, pairings });
  const { key } = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id });
  const page = await signedInPage(api.url, league, key, device);
  const members = await api.all(`${league}/members`);
  const idOf = (name) => members.find((member) => member.name === name).bowlerId;
  return {
    page,
    league,
    teams,
    idOf,
    open: (date) => page.goto(`${league}/scores${date ? `?date=${date}` : ""}`),
    bowl: (date, names = REGULARS) =>
      api.importFile(id, ["Name,Date,G1,G2,G3", ...names.map((name) => `${name},${date},150,151,153`)].join("\n")),
    seriesOf: (name) => api.all(`${league}/series?bowlerId=${idOf(name)}`),
    red: async (week = 1) => (await api.get(`${league}/weeks/${week}/matches/${teams.Red}`)).teams[0],
  };
}

const isOn = (page, date) => expect.poll(() => page.getByLabel("League night").inputValue()).toBe(date);
const valuesOf = (inputs) => inputs.evaluateAll((all) => all.map(({ value }) => value).join(" "));
const shows = (page, name, cells) => expect.poll(() => valuesOf(page.getByLabel(`${name}, game`))).toBe(cells);
const isSaved = (page, name) =>
  page.getByRole("row", { name }).getByText("Saved", { exact: true }).waitFor({ state: "visible" });
const namesIn = (page) =>
  page
    .getByLabel(", game 1")
    .evaluateAll((all) => all.map((input) => input.ariaLabel.replace(", game 1", "")).join("; "));

describe("the night that it opens on", () => {
  it("stays while a team or a bowler is still to be typed, and then moves on", async () => {
    const { page, open, bowl } = await doubles();
    await bowl(WEEK_1);
    await open();
    await isOn(page, WEEK_2);
    await typeScores(page, "Zoe", 100, 110, 120, 130, 140, 150);
    await isSaved(page, "Ann");
    await page.reload();
    await isOn(page, WEEK_2);
    await follow(page, "Standings");
    await follow(page, "Scores");
    await isOn(page, WEEK_2);

    await bowl(WEEK_2, REGULARS.slice(2, -1));
    await open(WEEK_3);
    await sees(page, /still has games with no score or mark, for Gold\./);
    await open();
    await isOn(page, WEEK_2);
    await typeScores(page, "Gus", "abs", "", "");
    await isSaved(page, "Gus");
    await open();
    await isOn(page, WEEK_3);
  });

  it("stays on a half-typed night without a schedule, and is today once that is whole", async () => {
    const { page, open, bowl } = await doubles({ dates: [] });
    await bowl(WEEK_1, ["Zoe", "Ann"]);
    await open();
    await isOn(page, WEEK_1);
    await sees(page, /Scratch\s+300\s+302\s+306\s+908/);
    await bowl(WEEK_1);
    await open();
    await isOn(page, TODAY);
  });

  it.each([
    ["with", [WEEK_1, WEEK_2, WEEK_3], WEEK_2],
    ["without", [], TODAY],
  ])("is not moved by a pre-bowl, and nor are the standings, %s a schedule", async (_, dates, opening) => {
    const { page, league, open, bowl, seriesOf } = await doubles({ dates });
    await bowl(WEEK_1);
    await open(WEEK_3);
    await sees(page, /This night is still to come/);
    await typeScores(page, "Zoe", 100, 110, 120);
    await isSaved(page, "Zoe");
    expect((await seriesOf("Zoe")).at(-1)).toMatchObject({ contestDate: WEEK_3, bowledOn: TODAY });
    // These come from a file that does not say when they were bowled.
    await bowl(WEEK_3, ["Di", "Fay"]);
    await open();
    await isOn(page, opening);

    await bowl(WEEK_2);
    const visitor = await openPage(api.url, league);
    await sees(visitor, /Team standings, after week 2/);
  });

  it("is the one after a night that has passed with every match pre-bowled", async () => {
    const { page, league, idOf, open } = await doubles();
    const early = { contestDate: WEEK_1, bowledOn: addDays(WEEK_1, -3), games: [150, 151, 153] };
    for (const name of REGULARS) await api.post(`${league}/series`, { ...early, bowlerId: idOf(name) });
    await open();
    await isOn(page, WEEK_2);
  });

  it("counts what was typed in the list of weeks, once another night is open", async () => {
    const { page, open } = await doubles();
    await open(WEEK_2);
    await page.getByLabel("Week", { exact: true }).selectOption(WEEK_1);
    await isOn(page, WEEK_1);
    await typeScores(page, "Zoe", 100, 110, 120);
    await isSaved(page, "Zoe");
    await page.goBack();
    await expect.poll(() => page.locator(`option[value="${WEEK_1}"]`).textContent()).toContain("(1 series)");
  });

  it("warns of a date that is off the schedule, and leads to the nearest night", async () => {
    const { page, open } = await doubles();
    await open(addDays(WEEK_2, 1));
    await sees(page, /is not on the schedule, so its scores count in averages but in no match/);
    await page.getByRole("link", { name: /^Week 2/ }).click();
    await isOn(page, WEEK_2);
    expect(await page.getByText("not on the schedule").count()).toBe(0);
  });
});

describe("what is typed", () => {
  it("is saved on Enter, even with a reload straight after", async () => {
    const { page, open, bowl, seriesOf } = await doubles({ dates: [] });
    const scoresOf = async (name) => (await seriesOf(name))[0]?.scores;
    await bowl(WEEK_1, ["Zoe"]);
    await open(WEEK_1);
    await typeScores(page, "Zoe", 201);
    await expect.poll(() => scoresOf("Zoe")).toEqual([201, 151, 153]);
    await typeScores(page, "Zoe", 202);
    await page.reload();
    await expect.poll(() => scoresOf("Zoe")).toEqual([202, 151, 153]);

    await typeScores(page, "Ann", 99);
    await page.keyboard.type("1");
    await page.reload();
    await expect.poll(() => scoresOf("Ann")).toEqual([99, null, null]);
    await shows(page, "Ann", "99 1 ");
  });

  it("is saved over the row's own last score, whose answer came too late for a reload or was lost", async () => {
    const { page, open, bowl, seriesOf } = await doubles({ dates: [] });
    const scores = async () => (await seriesOf("Zoe"))[0].scores;
    await bowl(WEEK_1, ["Zoe"]);
    await open(WEEK_1);
    const write = "**/v1/series/*?dryRun=false";
    await page.route(write, (route) => route.fetch(), { times: 1 });
    await typeScores(page, "Zoe", 201);
    await expect.poll(scores).toEqual([201, 151, 153]);
    await typeScores(page, "Zoe", 202);
    await page.reload();
    await isSaved(page, "Zoe");
    expect(await scores()).toEqual([202, 151, 153]);

    await page.route(write, (route) => route.fetch().then(() => route.abort()));
    await typeScores(page, "Zoe", 203);
    await sees(page, /can't be reached/);
    expect(await scores()).toEqual([203, 151, 153]);
    await page.unroute(write);
    await typeScores(page, "Zoe", 202);
    await isSaved(page, "Zoe");
    expect(await scores()).toEqual([202, 151, 153]);
  });

  it("asks before it is sent again over someone who has put the old score back, and shows what is stored once discarded", async () => {
    const { page, open, bowl, seriesOf } = await doubles({ dates: [] });
    await bowl(WEEK_1, ["Zoe"]);
    await open(WEEK_1);
    await loseAnswers(page, "PUT");
    await typeScores(page, "Zoe", 160);
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    const [{ id, bowlerId, scores }] = await seriesOf("Zoe");
    expect(scores).toEqual([160, 151, 153]);
    await api.put(`/series/${id}`, { bowlerId, contestDate: WEEK_1, games: [150, 151, 153] });
    await press(page, "Try again");
    await sees(page, /Someone else has changed this to 150/);
    await press(page, "Keep mine");
    await isSaved(page, "Zoe");

    await loseAnswers(page, "PUT");
    await typeScores(page, "Zoe", 170);
    await sees(page, /can't be reached/);
    await press(page, "Discard");
    await sees(page, /474\s+Why/);
    await shows(page, "Zoe", "170 151 153");
  });

  it("is saved after a reload that broke off an answer half way", async () => {
    const { page, open, bowl, seriesOf } = await doubles({ dates: [] });
    const stalling = createServer((_, response) =>
      response.writeHead(200, { "content-type": "application/json" }).write("{"),
    );
    onTestFinished(() => stalling.close().closeAllConnections());
    await once(stalling.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${stalling.address().port}/stalled`;
    await bowl(WEEK_1, ["Zoe"]);
    await open(WEEK_1);
    await page.route("**/v1/series/*?dryRun=true", (route) => route.continue({ url }), { times: 1 });
    await Promise.all([page.waitForResponse(url), typeScores(page, "Zoe", 201)]);
    await page.reload();
    await isSaved(page, "Zoe");
    expect((await seriesOf("Zoe"))[0].scores).toEqual([201, 151, 153]);
  });

  it("is saved on Enter while the other team is still to be typed, but not once a later night is bowled", async () => {
    const { page, open, bowl, seriesOf } = await doubles();
    await open(WEEK_1);
    await typeScores(page, "Zoe", 100, 110, 120, 130, 140, 150);
    await isSaved(page, "Ann");
    await typeScores(page, "Zoe", 105);
    await page.reload();
    await expect.poll(async () => (await seriesOf("Zoe"))[0].scores).toEqual([105, 110, 120]);

    await bowl(WEEK_2, REGULARS.slice(4));
    await page.reload();
    await typeScores(page, "Zoe", 106);
    await sees(page, /This would change 1 bowled match/);
  });

  it("over a bowled match waits for a yes, also after a reload", async () => {
    const { page, open, bowl, seriesOf } = await doubles();
    await bowl(WEEK_1);
    await open(WEEK_1);
    await typeScores(page, "Zoe", 201);
    await sees(page, /This would change 1 bowled match. This row is not saved/);
    await page.reload();
    await shows(page, "Zoe", "201 151 153");
    await press(page, "Save");
    await answer(page, /1,?178 → 1,?229/, "Save anyway");
    await sees(page, /Scratch\s+351\s+302\s+306/);
    expect((await seriesOf("Zoe"))[0].scores).toEqual([201, 151, 153]);
  });

  it("outlasts a closed tab with a typo or without a network, and is pointed to from another night", async () => {
    const { page, league, open, seriesOf } = await doubles();
    await open(WEEK_1);
    await shows(page, "Zoe", "  ");
    const other = await anotherTab(page);
    await typeScores(other, "Bo", 150, 1600, 170);
    await sees(other, /1600 is not a bowling score/);
    // Playwright's offline mode ends as a tab closes, and the row may then save itself in that last moment.
    await page.route("**/v1/**", (route) => route.abort());
    await typeScores(page, "Zoe", 100, 110, 120);
    await sees(page, /can't be reached/);
    await Promise.all([page.close(), other.close()]);

    const later = await anotherTab(page, `${league}/scores?date=${WEEK_2}`);
    await later.locator(".notice", { hasText: "are not saved" }).getByRole("link").click();
    await shows(later, "Bo", "150 1600 170");
    await shows(later, "Zoe", "100 110 120");
    await press(later.getByRole("row", { name: "Zoe" }), "Save");
    await isSaved(later, "Zoe");
    await press(later, "Discard");
    await later.reload();
    await shows(later, "Bo", "  ");
    expect((await seriesOf("Zoe"))[0].scores).toEqual([100, 110, 120]);
  });

  it("in another tab appears here with the totals that count it", async () => {
    const { page, open, bowl } = await doubles();
    await open(WEEK_1);
    await shows(page, "Ann", "  ");
    await bowl(WEEK_1, ["Ann"]);
    await typeScores(page, "Zoe", 100, 110, 120);
    await shows(page, "Ann", "150 151 153");
    await sees(page, /Scratch\s+250\s+261\s+273\s+784/);
  });
});

describe("a bowler who was away", () => {
  it("has no games for a row of zeros, and so no Triplicate, while one zero is a game", async () => {
    const { page, open, seriesOf } = await doubles();
    await open(WEEK_1);
    await typeScores(page, "Zoe", 0, 0, 0, 0, 110, 120);
    await sees(page, /A row of zeros is taken as not bowled[\s\S]*0 is taken as a game bowled/);
    expect([await seriesOf("Zoe"), (await seriesOf("Ann"))[0].scores]).toEqual([[], [0, 110, 120]]);
    await sees(page, /Zoe, absent\s+a140\s+a140\s+a140\s+420/);
  });

  it("is the absentee that the secretary marks, until scores are typed over the mark", async () => {
    const { page, open, red, idOf } = await doubles({ roster: `${ROSTER}\nMo,Red,190` });
    await open(WEEK_1);
    await typeScores(page, "Zoe", 100, "i110", 120, "", "", "", "a212", "abs", "Blind");
    await sees(page, /The league's rules give 180, not 212[\s\S]*Mo, absent\s+a180[\s\S]*Scratch\s+280\s+290\s+300/);
    await page.reload();
    await shows(page, "Mo", "abs abs abs");
    await shows(page, "Zoe", "100 i110 120");
    expect((await red()).absentees).toEqual([idOf("Mo")]);

    await typeScores(page, "Mo", 200, 201, 203);
    await sees(page, /Scratch\s+300\s+311\s+323/);
    await expect.poll(async () => (await red()).absentees).toEqual([]);
  });

  it("leaves a vacancy in the games that are marked so, which a bowled match gives up only on a yes", async () => {
    const { page, open, red, bowl } = await doubles();
    await bowl(WEEK_1, ["Ann", "Bo", "Cy"]);
    await open(WEEK_1);
    await typeScores(page, "Zoe", "vac", "v120", 130);
    await sees(page, /Vacancy\s+v120\s+v120\s+–\s+240\s+Scratch\s+270\s+271\s+283\s+824\s+Handicap\s+120\s+120\s+90/);
    await page.reload();
    await shows(page, "Zoe", "vac vac 130");
    await typeScores(page, "Zoe", "abs", "abs", 130);
    await press(page, "Review");
    await answer(page, /Red/, "Save anyway");
    await sees(page, /Zoe, absent\s+a140\s+a140\s+–/);
    expect((await red()).positions).toEqual([]);
  });

  it("keeps their position in match play, is marked by a button on a phone, and needs an average", async () => {
    const rules = { matchPlay: { pointsPerGame: 1, pointsForTotal: 1 } };
    const { page, open, red, bowl } = await doubles({ rules, roster: ROSTER.replace("170", ""), device: PHONE });
    await bowl(WEEK_1, ["Ann", "Cy"]);
    await open(WEEK_1);
    await page.getByLabel("Zoe, game 1").tap();
    await page.getByRole("button", { name: "Absent" }).tap();
    await isSaved(page, "Zoe");
    expect((await red()).lineups[0].map(({ name, kind }) => `${name} ${kind}`)).toEqual(["Zoe absent", "Ann bowled"]);
    await typeScores(page, "Bo", "abs", "abs", "abs");
    await sees(page, /Bo has no average for an absent score/);
    await snap(page, "score-grid-phone", { fullPage: true });
  });

  it("is no absentee of a short team once marked vacant", async () => {
    const { page, open, red } = await doubles({ rules: { teamSize: 3 } });
    await open(WEEK_1);
    await typeScores(page, "Zoe", "vac", "vac", "vac", 100, 101, 103);
    await sees(page, /Scratch\s+340\s+341\s+343/);
    await page.reload();
    await shows(page, "Zoe", "vac vac vac");
    expect((await red()).lineups[0].map(({ kind }) => kind)).toEqual(["vacancy", "bowled", "vacancy"]);
  });
});

describe("the layout", () => {
  it("is the recaps', by lane pair and lineup, with each team's totals and its substitutes", async () => {
    const { page, league, teams, idOf, open, seriesOf } = await doubles();
    await api.patch(`${league}/weeks/1/matches/${teams.Blue}`, { positions: [[idOf("Cy"), idOf("Bo")]] });
    await open(WEEK_1);
    await sees(page, /Lanes 1–2[\s\S]*Gold[\s\S]*Green[\s\S]*Lanes 3–4[\s\S]*Red[\s\S]*Blue[\s\S]*Substitutes/);
    expect(await namesIn(page)).toBe("Fay; Gus; Di; Ed; Zoe; Ann; Cy; Bo; Sue");
    await typeScores(page, "Ed", 140, 141, 143, 100, 110, 120, "", "", "", 200, 190, 180, 150, 160, 170);
    await sees(page, /Scratch\s+350\s+350\s+350\s+1050\s+Handicap\s+50\s+50\s+50\s+150\s+With handicap\s+400.*1200/);
    await sees(page, /Ann, absent\s+a150[\s\S]*Scratch\s+250\s+260\s+270\s+780\s+Handicap\s+90/);
    await snap(page, "score-grid-night", { fullPage: true });

    await press(page, "Add a sub to Red");
    await fill(page, { "A substitute, or a second series": "Sue" });
    await press(page, "Add");
    await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toBe("Sue, game 1");
    await page.keyboard.type("131\n132\n134\n");
    await sees(page, /Scratch\s+231\s+242\s+254\s+727\s+Handicap\s+120/);
    await page.reload();
    await expect.poll(() => namesIn(page)).toBe("Fay; Gus; Di; Ed; Zoe; Ann; Sue; Cy; Bo");
    expect((await seriesOf("Sue"))[0].teamId).toBe(teams.Red);
  });

  it("has a bowler with the team of that night, after a move", async () => {
    const { page, league, teams, idOf, open, bowl } = await doubles();
    await bowl(WEEK_1);
    await api.put(`${league}/members/${idOf("Zoe")}`, { teamId: teams.Gold, teamFrom: WEEK_2 });
    await api.put(`${league}/members/${idOf("Bo")}`, { teamId: null, teamFrom: WEEK_2 });
    await open(WEEK_1);
    await expect.poll(() => namesIn(page)).toBe("Fay; Gus; Di; Ed; Zoe; Ann; Bo; Cy; Sue");
    expect(await page.getByText("For no team yet").count()).toBe(0);
    await open(WEEK_2);
    await expect.poll(() => namesIn(page)).toBe("Zoe; Fay; Gus; Di; Ed; Ann; Cy; Bo; Sue");
  });

  it("has both matches of a night, each with its squad", async () => {
    const { page, open, seriesOf } = await doubles({ dates: [WEEK_1, WEEK_1] });
    await open();
    await sees(page, /Week 1, Lanes 3–4[\s\S]*Week 2, Lanes 3–4/);
    await typeScores(page, "Zoe, squad 2", 100, 110, 120);
    await sees(page, /Week 2, Lanes 3–4[\s\S]*Scratch\s+250\s+260\s+270/);
    expect(await seriesOf("Zoe")).toMatchObject([{ squad: 2, total: 330 }]);
  });

  it("takes and shows a second squad's series in a league with no teams", async () => {
    const { page, open, bowl, seriesOf } = await doubles({ dates: [], roster: "Name\nZoe\nAnn" });
    await bowl(WEEK_1, ["Zoe"]);
    await open(WEEK_1);
    await press(page, "Add a sub to Bowlers");
    await fill(page, { "A substitute, or a second series": "Zoe, a second series" });
    await press(page, "Add");
    await typeScores(page, "Zoe, squad 2", 100, 110, 120);
    await expect.poll(() => seriesOf("Zoe")).toMatchObject([{ total: 454 }, { squad: 2, total: 330 }]);
    await page.reload();
    await shows(page, "Zoe, squad 2", "100 110 120");
  });

  it("pairs singles, with the bye last", async () => {
    const roster = "Name,Entering average\nZoe,150\nAnn,160\nBo,170";
    const { page, open } = await doubles({ rules: { teamSize: 1 }, roster });
    await open(WEEK_1);
    await typeScores(page, "Ann", 100, 110, 120);
    await sees(page, /Lanes 1–2[\s\S]*With handicap\s+140\s+150\s+160\s+450[\s\S]*Bye/);
    await snap(page, "score-grid-singles", { fullPage: true });
  });
});
