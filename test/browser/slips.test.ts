// What a hurried finger does: twice, on what has just moved, or on what can't be undone.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import {
  answer,
  fill,
  follow,
  openPage,
  PHONE,
  press,
  sees,
  signedInPage,
  typeScores,
  unfold,
} from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const battle = (terms) => api.post("/battles", { event: "jet", west: "Ann", east: "Bo", ...terms });

/** The second tap comes once the page has answered the first, and is dated as a finger's would be. */
async function doubleTap(control, untilAnswered) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const page = control.page();
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: "left",
        clickCount: 1,
        timestamp,
      });
  };
  await click(start);
  await untilAnswered();
  await click(start + 0.25);
  await sleep(500);
}

describe("twice", () => {
  it("makes one key, one award and one next season, and leaves each form empty", async () => {
    const { page, league } = await secretaryAt(api, "/awards");
    const twice = (name) => button(page, name).evaluate((element) => [element.click(), element.click()]);
    await fill(page, { Bowler: "Bo", "Its name": "7-10 split" });
    await twice("Record award");
    await sees(page, /Recorded/);
    expect(await page.getByLabel("Its name").inputValue()).toBe("");
    await fill(page, { Bowler: "Bo", "Its name": "7-10 split" });
    await press(page, "Record award");
    await sees(page, /7-10 split is on record for this bowler/);
    expect((await api.all(`${league}/awards`)).filter(({ source }) => source === "recorded")).toHaveLength(1);

    await follow(page, "Settings");
    await fill(page, { "Next season's name": "Next" });
    await twice("Start next season");
    await answer(page, /keep their old average/, "Start it");
    await sees(page, /Next[\s\S]*Add a bowler/);
    await page.goBack();
    await unfold(page, "Next season");
    await sees(page, /It has been started: Next/);

    const admin = await signedInPage(api.url, "/keys");
    await fill(admin, { "Who it is for": "Twin", Role: "Game" });
    await button(admin, "Create key").dblclick();
    await sees(admin, /Copy the key for Twin/);
    await expect
      .poll(() => Promise.all(["Who it is for", "Role"].map((label) => admin.getByLabel(label).inputValue())))
      .toEqual(["", "referee"]);
    expect(
      [...(await api.all("/keys")), ...(await api.all("/leagues"))].filter(({ name }) => /Twin|Next/.test(name)),
    ).toHaveLength(2);
  });

  it("adds one bowler when the first try fails halfway", async () => {
    const { page } = await secretaryAt(api, "/roster?add=bowler");
    await page.route("**/members/*", (route) => route.abort());
    await fill(page, { Name: "Halfway" });
    await press(page, "Add bowler");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    await press(page, "Try again");
    await sees(page, /Halfway is on the roster/);
    expect((await api.all("/bowlers")).filter(({ name }) => name === "Halfway")).toHaveLength(1);
  });
});

describe("a double tap", () => {
  it("on Resume does not give up", async () => {
    const page = await openPage(api.url, "/play", PHONE);
    await press(page, "Start");
    await expect.poll(() => page.locator(".panel").count()).toBe(0);
    await page.routeWebSocket(/live$/, () => {});
    await page.reload();
    await doubleTap(button(page, "Resume"), () => sees(page, /Connecting/i));
    expect(page.questions).toEqual([]);
    await sees(page, /Give up/);
  });

  it.each(["head", "torso", "legs"])("on a winning hit to the %s neither undoes it nor leaves", async (part) => {
    const { id } = await battle({ event: "propeller", playTo: 1 });
    const page = await signedInPage(api.url, `/battles/${id}/pad`, ADMIN_KEY, PHONE);
    await doubleTap(page.getByRole("button", { name: part }).first(), () => sees(page, /Ann wins/));
    await sees(page, /Ann wins[\s\S]*Everything is sent/);
    expect(await api.all(`/battles/${id}/contacts`)).toMatchObject([{ voided: false }]);
  });

  it("on Undo voids one contact, and on Hand out does not take that back", async () => {
    const { id } = await battle();
    const hit = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };
    await api.post(`/battles/${id}/contacts/batch`, { contacts: [hit, hit] });
    const pad = await signedInPage(api.url, `/battles/${id}/pad`);
    await doubleTap(button(pad, "Undo Ann: head, +10"), () => sees(pad, /Ann\s+10[\s\S]*Undo Ann/));
    expect((await api.get(`/battles/${id}`)).west.score).toBe(10);

    const { page, league } = await secretaryAt(api, "/awards");
    await api.importFile(league.slice(9), "Name,Date,Game 1\nAnn,2026-09-15,300");
    await page.reload();
    await doubleTap(button(page, "Hand out"), () => sees(page, /Undo hand-out/));
    expect(await api.all(`${league}/awards?handedOut=true`)).toHaveLength(1);
  });
});

describe("what can't be undone", () => {
  /** Says no and sees that the resource stays, and then says yes. */
  async function asksFirst(page, act, naming, path) {
    Object.assign(page, { agrees: false, questions: [] });
    await act();
    await expect.poll(() => page.questions).toEqual([expect.stringMatching(naming)]);
    await sleep(600);
    await api.get(path);
    page.agrees = true;
    await act();
    await expect.poll(async () => (await api.send("GET", path)).status).toBe(404);
  }

  it("is asked about by name: a merge and a cleared row", async () => {
    const [kept, twin] = [await battle({ west: "Robert" }), await battle({ west: "Bob" })];
    const admin = await signedInPage(api.url, `/players/${kept.west.playerId}`);
    await fill(admin, { "The same person's other name": "bob" });
    const enter = () => admin.getByLabel("The same person's other name").press("Enter");
    await asksFirst(admin, enter, /Merge Bob into Robert/, `/players/${twin.west.playerId}`);

    const { page, league } = await secretaryAt(api, `/scores?date=${NIGHT}`);
    const [{ id }] = await api.all(`${league}/series`);
    await asksFirst(
      page,
      () => typeScores(page, "Ann", "", "", ""),
      /Ann's series of 8 Sept 2026 \(150, 160, 170\)/,
      `/series/${id}`,
    );
  });

  it("is asked about by name: deleting a battle, player, tournament, board, program, bowler or league", async () => {
    const { id: battleId, west } = await battle({ west: "Typo" });
    const { id: cup } = await api.post("/tournaments", {
      name: "Cup",
      event: "jet",
      format: "roundRobin",
      players: ["A", "B"],
    });
    await api.post("/boards", { id: "race", name: "Race" });
    const { id: program } = await api.post("/award-programs", { name: "Spare", criteria: [] });
    const { id: league } = await api.post("/leagues", { name: "Doomed" });
    const {
      newBowlers: [bowler],
    } = await api.importFile(league, "Name\nNed");
    const page = await signedInPage(api.url, "/");
    for (const [address, label, naming, path] of [
      [`/battles/${battleId}/log`, "Delete battle", /Typo 0, Bo 0/, `/battles/${battleId}`],
      [`/players/${west.playerId}`, "Delete player", /Typo/],
      [`/tournaments/${cup}/settings`, "Delete tournament", /Cup/, `/tournaments/${cup}`],
      ["/boards/race", "Delete board", /Race/],
      [`/leagues/${league}/awards/rules`, "Delete", /Spare/, `/award-programs/${program}`],
      [`/leagues/${league}/roster?edit=${bowler.id}`, "Delete bowler", /Ned/, `/bowlers/${bowler.id}`],
      [`/leagues/${league}/settings`, "Delete league", /Doomed/, `/leagues/${league}`],
    ]) {
      await page.goto(address);
      if (address.endsWith("/settings")) await unfold(page, "Delete this");
      await asksFirst(page, () => press(page, label), naming, path ?? address);
    }
  });
});

it("corrects a battle, any of its contacts, a tournament, a board, a key and a series' night", async () => {
  const { id } = await battle();
  const contacts = ["head", "torso"].map((bodyPart) => ({ scorer: "west", shuttlecockPart: "base", bodyPart }));
  await api.post(`/battles/${id}/contacts/batch`, { contacts });
  const page = await signedInPage(api.url, `/battles/${id}/log`);
  await fill(page, { East: "Bea", Court: "2" });
  await press(page, "Save battle");
  await sees(page, /Saved/);
  await press(page, "Void");
  await sees(page, /Ann 9, Bea 0[\s\S]*Changed its court[\s\S]*Corrected who played[\s\S]*Voided contact 1/);
  expect((await api.get(`/battles/${id}`)).court).toBe("2");

  const cup = await api.post("/tournaments", { name: "Cpu", event: "jet", format: "roundRobin", players: ["A", "B"] });
  await api.post("/boards", { id: "rcae", name: "Rcae" });
  for (const [path, label, submit] of [
    [`/tournaments/${cup.id}`, "Tournament name", "Save name and date"],
    ["/boards/rcae", "Board name", "Save board"],
  ]) {
    await page.goto(path.startsWith("/tournaments") ? `${path}/settings` : path);
    await fill(page, { [label]: "Right" });
    await press(page, submit);
    await sees(page, /Saved/);
    expect([(await api.get(path)).name, await page.getByLabel(label).inputValue()]).toEqual(["Right", "Right"]);
  }

  const desk = await secretaryAt(api, `/scores?date=${NIGHT}`);
  await press(desk.page, "Edit the series of Ann");
  await fill(desk.page, { "Counts for the night of": "2026-09-15" });
  await press(desk.page, "Save details");
  await expect.poll(() => desk.page.getByLabel("Ann, game 1").inputValue()).toBe("");
  expect((await api.all(`${desk.league}/series`))[1]).toMatchObject({
    contestDate: "2026-09-15",
    bowledOn: "2026-09-15",
    total: 480,
  });

  await page.goto("/keys");
  page.answer = "Samira";
  await page.getByRole("row", { name: "Sam" }).last().getByRole("button", { name: "Rename" }).click();
  await sees(page, /Samira/);
});
