// A save that failed, or whose answer was lost, and what the person does next.
import { describe, expect, it } from "vitest";
import { fill, follow, loseAnswers, press, sees, signedInPage } from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();

describe("a bowler whose enrolment got no answer", () => {
  it.each([
    ["another name", "Di", false],
    ["Discard", "Cy", true],
  ])("is not overwritten by the next one, after %s", async (_after, name, discards) => {
    const { page, league } = await secretaryAt(api, "/roster");
    await loseAnswers(page, "PUT");
    await fill(page, { Name: "Cy", "Member number": "1" });
    await press(page, "Add bowler");
    await sees(page, /can't be reached/);
    await page.unrouteAll();
    if (discards) await press(page, "Discard");
    await fill(page, { Name: name, "Member number": "2" });
    await press(page, "Add bowler");
    await sees(page, /is on the roster/);
    const numbered = (await api.all(`${league}/members`)).filter(({ memberNumber }) => memberNumber);
    expect(numbered.map((each) => `${each.memberNumber} ${each.name}`).sort()).toEqual(["1 Cy", `2 ${name}`]);
  });
});

it("keeps a form, and the warning before leaving it, through a save while offline", async () => {
  const { page, league } = await secretaryAt(api, "/settings");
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
