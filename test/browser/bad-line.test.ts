// Invaders through a proxy that delays, cuts and silences the line.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { checkpoints } from "../../src/invaders/rules/play.ts";
import { fill, press, sees, setHidden, snap } from "../support/browser.ts";
import { lineTo } from "../support/line.ts";
import { endGame, sessionOf, shown, startGame } from "../support/play.ts";
import { useService } from "../support/service.ts";

const api = useService();

async function playThroughLine() {
  const line = await lineTo(api.url, 30);
  const page = await startGame(line.url, "Arcade");
  const path = `/invaders/sessions/${await sessionOf(page)}`;
  return { line, page, session: () => api.get(path) };
}

/** By key, since a second click on one spot within half a second is taken for a slip. */
const resume = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

it.each([
  [["up", "down"], "comes back", 5],
  [["down"], "comes back", 5],
  [["up"], "drops", 4],
])("keeps a dodge that was shown while the line was silent %o, when it %s", async (directions, end, pausesLeft) => {
  const { line, page, session } = await playThroughLine();
  const before = await shown(page, "cannon");
  line.silence(directions);
  await page.keyboard.down("ArrowLeft");
  await sees(page, "The connection is weak");
  await page.keyboard.up("ArrowLeft");
  await snap(page, "play-stalled");
  const [tick, cannon] = [await shown(page, "tick"), await shown(page, "cannon")];
  await sleep(1500);
  const { id, state } = await session();
  expect(cannon).toBeLessThan(before);
  expect(state.tick).toBeLessThanOrEqual(tick);
  if (end === "drops") line.cut();
  line.restore();
  if (end === "drops") await resume(page, "Resume");
  await expect.poll(async () => (await session()).state.tick).toBeGreaterThan(tick + 30);
  const replay = await api.get(`/invaders/sessions/${id}/replay`);
  expect([...checkpoints(replay, tick)][1].player.x).toBe(cannon);
  expect([(await session()).pausesLeft, await page.locator(".panel").count()]).toEqual([pausesLeft, 0]);
});

it("never resumes by itself, and warns before a drop costs the ranking", async () => {
  const { line, page, session } = await playThroughLine();
  for (const left of ["5 resumes", "4 resumes", "3 resumes", "2 resumes", "1 resume"]) {
    line.cut();
    await sees(page, "kept on the server");
    await setHidden(page, left === "5 resumes");
    line.restore();
    await sees(page, `The connection was lost. ${left} left`);
    await setHidden(page, false);
    await resume(page, "Resume");
    await page.getByRole("button", { name: /^Pause/ }).waitFor();
  }
  line.cut();
  line.restore();
  await sees(page, "No resumes are left");
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await sleep(1500);
  expect((await session()).ranked).toBe(true);
  await resume(page, "Resume unranked");
  await expect.poll(async () => (await session()).ranked).toBe(false);
});

it("asks for a name when the game ended in an outage, and shows the rank though the answer is lost", async () => {
  const { line, page } = await playThroughLine();
  line.silence();
  await endGame(api, page, 120);
  await sees(page, "kept on the server");
  line.restore();
  await fill(page, { "Your name": "Zoë" });
  await page.route("**/score", async (route) => route.fetch().then(() => route.abort()));
  // The new high score draws the form again, and by then the name in it has been changed.
  let showHighScore: () => void;
  const retyped = new Promise((resolve) => (showHighScore = resolve));
  await page.route("**/high-score?*", (route) => retyped.then(() => route.continue()));
  await press(page, "Enter");
  await sees(page, "can't be reached");
  await page.unroute("**/score");
  await fill(page, { "Your name": "Zoe" });
  showHighScore();
  await sees(page, /High · Zoë/i);
  await press(page, "Enter");
  await sees(page, /You are number 1[\s\S]*Zoë/);
});

it("shows the rank after a reload, if the answer to the name never came", async () => {
  const { page } = await playThroughLine();
  await endGame(api, page, 500);
  await fill(page, { "Your name": "Max" });
  await page.route("**/score", async (route) => route.fetch().then(() => route.abort()));
  await press(page, "Enter");
  await sees(page, "can't be reached");
  await page.reload();
  await sees(page, /You are number 1[\s\S]*Max/);
});

it("keeps a game that can't be fetched, and lets go only of one that is gone", async () => {
  const { page } = await playThroughLine();
  const id = await sessionOf(page);
  await page.route("**/v1/invaders/sessions/*", (route) => route.fulfill({ status: 502 }));
  await page.reload();
  await sees(page, /Opening your game[\s\S]*can't be reached/i);
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, "5 resumes left");
  await api.tamper("GameSession", { id }, null);
  await page.keyboard.press("p");
  await sees(page, "no longer on the server");
  await page.reload();
  await sees(page, /Hold the line/i);
});
