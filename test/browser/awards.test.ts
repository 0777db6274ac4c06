import { expect, it } from "vitest";
import { fill, follow, PHONE, press, sees, snap, typeScores } from "../support/browser.ts";
import { NIGHT, secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();

/** Ann's night is a triplicate, and she has had its patch. */
async function withPatch(tab, device?) {
  const desk = await secretaryAt(api, tab, device);
  const [{ id, bowlerId }] = (await api.all(`${desk.league}/series`)).filter(({ scores }) => scores[0] === 150);
  const correct = (games) => api.put(`/series/${id}`, { bowlerId, contestDate: NIGHT, games });
  const [award] = (await correct([150, 150, 150])).awards;
  await api.patch(`/awards/${award.id}`, { handedOut: true });
  await desk.page.reload();
  return { ...desk, award, correct };
}

it("does not make a handed-out award due again when its row is cleared and typed again", async () => {
  const { page, league, scores } = await withPatch(`/scores?date=${NIGHT}`);
  await typeScores(page, "Ann", "", "", "");
  await press(page, "Review");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /anyway/ })
    .press("Enter");
  await expect.poll(() => api.all(`${league}/awards?status=revoked`)).toHaveLength(1);
  await typeScores(page, "Ann", 150, 150, 150);
  await expect.poll(scores).toContainEqual([150, 150, 150]);
  await follow(page, "Awards");
  await sees(page, /Triplicate.*Handed out/);
  expect(await page.getByRole("row", { name: "Triplicate" }).count()).toBe(1);
  await follow(page, "Certificates to hand out");
  await sees(page, /Every award has been handed out/);
});

it("shows a revoked award and a recorded one wherever awards are, and prints no revoked certificate", async () => {
  const { page, league, award, correct } = await withPatch("/awards", PHONE);
  await correct([150, 150, 105]);
  await fill(page, { Bowler: "Ann", "Its name": "7-10 split", "Date bowled": NIGHT });
  await press(page, "Record award");
  await sees(page, /All awards[\s\S]*Triplicate[\s\S]*Revoked: /);
  await sees(page, /All awards[\s\S]*7-10 split/);
  await snap(page, "awards-revoked", { fullPage: true });

  await follow(page, "Ann");
  const awards = page.getByRole("table", { name: "Awards" });
  await expect.poll(() => awards.innerText()).toMatch(/7-10 split[\s\S]*To hand out[\s\S]*Triplicate[\s\S]*Revoked: /);
  await page.getByText("Why?").click();
  await sees(page, /Handed out, then taken away\s+Triplicate: /);
  await snap(page, "bowler-awards", { fullPage: true });

  await page.goto(`${league}/certificates/${award.id}`);
  await sees(page, /Ann's Triplicate has no certificate, because it was revoked: /);
  expect(await page.locator(".certificate").count()).toBe(0);
  await snap(page, "certificate-revoked");
});
