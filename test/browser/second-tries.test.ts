// A save that failed, or whose answer was lost, and what the person does next.
import { describe, expect, it } from "vitest";
import { answer, fill, follow, loseAnswers, press, sees, signedInPage, unfold } from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();

describe("a bowler whose enrolment got no answer", () => {
  it.each([
    ["another name", "Di", false],
    ["Discard", "Cy", true],
  ])("is not overwritten by the next one, after %s", async (_after, name, discards) => {
    const { page, league } = await secretaryAt(api, "/roster?add=bowler");
    await loseAnswers(page, "PUT");
    await fill(page, { Name: "Cy", "Member number": "1" });
    await press(page, "Add bowler");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    if (discards) await press(page, "Discard");
    await fill(page, { Name: name, "Member number": "2" });
    await press(page, "Add bowler");
    if (discards) await answer(page, /Cy \(/, "Add as another bowler");
    await sees(page, /is on the roster/);
    const numbered = (await api.all(`${league}/members`)).filter(({ memberNumber }) => memberNumber);
    expect(numbered.map((each) => `${each.memberNumber} ${each.name}`).sort()).toEqual(["1 Cy", `2 ${name}`]);
  });
});

it("keeps a form, and the warning before leaving it, through a save while offline", async () => {
  const { page, league } = await secretaryAt(api, "/settings");
  await unfold(page, "Absentees");
  await fill(page, { "Vacancy score": "130" });
  await page.context().setOffline(true);
  await press(page, "Save settings");
  await sees(page, /may be out of date[\s\S]*can't be reached[\s\S]*Not saved/);
  page.agrees = false;
  await follow(page, "Awards");
  await expect.poll(() => page.questions).toEqual([expect.stringContaining("not saved")]);
  await page.context().setOffline(false);
  await press(page, "Try again");
  await sees(page, /Saved/);
  expect((await api.get(league)).vacancyScore).toBe(130);
  expect(await page.getByText("may be out of date").count()).toBe(0);
});

describe("a request whose answer was lost", () => {
  async function lostStart(west) {
    const page = await signedInPage(api.url, "/battles");
    await loseAnswers(page, "POST");
    await fill(page, { West: west, East: "Bo" });
    await press(page, "Start battle");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    const battles = async () => (await api.all("/battles")).filter((battle) => battle.west.name === west);
    async function startAgain() {
      await fill(page, { West: west, East: "Bo" });
      await press(page, "Start battle");
      await sees(page, /Everything is sent/);
      return battles();
    }
    return { page, battles, startAgain };
  }

  it("is the same request when it is sent again after a reload", async () => {
    const { page, startAgain } = await lostStart("Reloaded");
    await page.reload();
    expect(await startAgain()).toHaveLength(1);
  });

  it("is a new one after Discard", async () => {
    const { page, startAgain } = await lostStart("Discarded");
    await press(page, "Discard");
    expect(await startAgain()).toHaveLength(2);
  });

  it("is a new one after a later write, so that a rematch is another battle", async () => {
    const { page, battles, startAgain } = await lostStart("Rematched");
    await page.goto(`/battles/${(await battles())[0].id}/pad`);
    await press(page, "Finish");
    await sees(page, /Reopen/);
    await page.goto("/battles");
    expect((await startAgain()).map(({ status }) => status)).toEqual(["finished", "live"]);
  });

  it("does not swallow a forfeit after someone else has reopened the battle", async () => {
    const path = `/battles/${(await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" })).id}`;
    const pad = await signedInPage(api.url, `${path}/pad`);
    await loseAnswers(pad, "POST");
    const lastTry = new Promise((resolve) => {
      let failures = 0;
      pad.on("requestfailed", (request) => request.method() === "POST" && ++failures === 3 && resolve());
    });
    await press(pad, "Bo forfeits");
    await lastTry;
    await sees(pad, /Reopen/);
    await pad.unrouteAll();
    await api.post(`${path}/reopen`);
    await pad.getByRole("button", { name: "Bo forfeits" }).press("Enter");
    await expect.poll(async () => (await api.get(path)).forfeitedBy).toBe("east");
  });
});
