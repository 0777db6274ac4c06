import { expect, it } from "vitest";
import { fill, follow, openPage, PHONE, press, sees, snap } from "../support/browser.ts";
import { playOut } from "../support/invaders.ts";
import { lineTo } from "../support/line.ts";
import { endGame, sessionOf, shown, startGame } from "../support/play.ts";
import { useService } from "../support/service.ts";

const api = useService();

async function playTo(page, score) {
  await press(page, "Start");
  await press(page, "Pause");
  await endGame(api, page, score);
  await press(page, "Resume");
  await expect
    .poll(() => page.getByLabel("Your name", { exact: true }).evaluate((input) => input === document.activeElement))
    .toBe(true);
}

it("plays a game to its end, takes a name, and shows the place and the replay", async () => {
  const page = await startGame(api.url, "Classic");
  await page.keyboard.down("Space");
  await expect.poll(() => page.locator(".hud dd").first().innerText(), { timeout: 40_000 }).not.toBe("0");
  await snap(page, "play-classic");
  await page.keyboard.up("Space");
  await page.getByLabel("Your name", { exact: true }).waitFor({ timeout: 140_000 });
  await sees(page, /New high score/i);
  await fill(page, { "Your name": "<b>Zoë</b>" });
  await page.keyboard.press("Enter");
  await sees(page, /You are number 1 on the board[\s\S]*<b>Zoë<\/b>/);
  await snap(page, "play-over");
  const { highScore } = await api.get("/invaders/high-score?board=classic-live");
  await sees(page, new RegExp(`High · <b>Zoë</b>\\s+${highScore.score}`, "i"));
  await follow(page, "Replay");
  await sees(page, `reached the same state as the server: ${highScore.score} points`);
});

it("moves the cannon in the next frame with 100 ms of delay, and the server agrees", async () => {
  const page = await startGame((await lineTo(api.url, 100)).url, "Arcade");
  const [before, after] = await page.evaluate(async () => {
    const nextFrame = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => resolve(Number(document.querySelector("canvas").dataset.cannon))),
      );
    const at = await nextFrame();
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
    return [at, await nextFrame()];
  });
  expect(after).toBeLessThan(before);
  await page.keyboard.down("Space");
  await expect.poll(() => shown(page, "cannon")).toBeLessThan(before - 40);
  await page.keyboard.up("ArrowLeft");
  const path = `/invaders/sessions/${await sessionOf(page)}`;
  await expect.poll(async () => (await api.get(path)).state.player.x - (await shown(page, "cannon"))).toBe(0);
});

it("plays by touch on a phone, remembers the mute switch, and resumes after a reload", async () => {
  const page = await startGame(api.url, "Arcade", PHONE);
  const before = await shown(page, "cannon");
  await page.getByRole("button", { name: "Right" }).tap();
  await expect.poll(() => shown(page, "cannon")).toBeGreaterThan(before);
  await press(page, "Mute");
  await snap(page, "play-phone");
  await page.reload();
  await sees(page, /5 resumes left/);
  const pausedAt = await shown(page, "tick");
  await press(page, "Resume");
  await expect.poll(() => shown(page, "tick")).toBeGreaterThan(pausedAt + 30);
  expect([pausedAt > 15, await page.getByRole("button", { name: "Mute" }).getAttribute("aria-pressed")]).toEqual([
    true,
    "true",
  ]);
});

it("opens a score from a board as a replay that plays, pauses and seeks", async () => {
  const session = await api.post("/invaders/sessions", { ruleset: "arcade" });
  const { state } = await playOut(api, session);
  const score = await api.as(session.token).post(`/invaders/sessions/${session.id}/score`, { name: "Bot" });
  const page = await openPage(api.url, "/boards/arcade-stepped");
  await sees(page, "Stepped games are played by programs");
  await follow(page, "Replay");
  await sees(page, `reached the same state as the server: ${state.score} points`);
  await sees(page, `Bot scored ${state.score} on`);
  await expect.poll(() => shown(page, "tick")).toBeGreaterThan(10);
  await press(page, "Pause");
  await page.getByLabel("Position").fill("310");
  await expect.poll(() => shown(page, "tick")).toBe(310);
  await snap(page, "replay");
  for (const height of [600, 800]) {
    await page.setViewportSize({ width: 1280, height });
    const bottom = await page.locator(".transport").evaluate((bar) => bar.getBoundingClientRect().bottom + scrollY);
    expect(bottom).toBeLessThanOrEqual(height);
  }
  await page.getByLabel("Position").fill(String(state.tick));
  await sees(page, new RegExp(`Score\\s+${state.score}\\s+Level\\s+${state.level}\\s+Lives\\s+0`, "i"));
  await api.patch(`/boards/arcade-stepped/scores/${score.id}`, { name: "Robot" });
  await sees(page, /Robot scored[\s\S]*High · Robot/i);
  await api.delete(`/boards/arcade-stepped/scores/${score.id}`);
  await sees(page, "This is not here");
});

it.each([
  [375, 553],
  [667, 320],
])("fits the field and its buttons on a phone of %d by %d, where a thumb slides and pauses", async (width, height) => {
  const page = await openPage(api.url, "/play", { ...PHONE, viewport: { width, height } });
  await sees(page, "Hold ◀ or ▶ to move");
  expect(await page.locator("main").innerText()).not.toContain("Arrow keys");
  await snap(page, `play-title-${width}`);
  await press(page, "Start");
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("Pause").waitFor();
  const boxes = await Promise.all(
    [page.locator("canvas"), ...["Left", "Right", "Fire", "Pause"].map(button)].map((each) => each.boundingBox()),
  );
  expect(
    boxes.filter((box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height),
  ).toEqual([]);
  expect(boxes[0].height).toBeGreaterThan(0.7 * height);

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...over) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: over.map(({ x, y }) => ({ x: x + 30, y: y + 30 })) });
  const start = await shown(page, "cannon");
  await touch("touchStart", boxes[1]);
  await expect.poll(() => shown(page, "cannon")).toBeLessThan(start);
  await touch("touchMove", boxes[2]);
  await expect.poll(() => shown(page, "cannon")).toBeGreaterThan(start);
  await snap(page, `play-${width}`);
  await touch("touchEnd");
  await button("Pause").tap();
  await sees(page, "5 resumes left");
  await snap(page, `play-paused-${width}`);
  await page.keyboard.press("p");
  await button("Pause").waitFor();
  await page.keyboard.press("p");
  await sees(page, "4 resumes left");
});

it("keeps the daily challenge's best for each name on a device, and takes a name to another", async () => {
  const page = await openPage(api.url, "/play?game=daily");
  await playTo(page, 50);
  page.agrees = false;
  await press(page, "Play again");
  await expect.poll(() => page.questions).toEqual([expect.stringContaining("50 points are not on the board yet")]);
  await fill(page, { "Your name": "Max" });
  await press(page, "Enter");
  await sees(page, "You are number 1");
  await press(page, "Play again");
  await playTo(page, 70);
  await page.keyboard.type("Zoë\n");
  await sees(page, /1\s+Zoë\s+70\s+Replay\s+2\s+Max/);
  await press(page, "Play again");
  await page.locator("summary").click();
  await page.getByRole("row", { name: /Max/ }).getByRole("button", { name: "Get a code" }).click();
  const code = await page.locator("[role=status] strong").innerText();
  await snap(page, "play-names", { fullPage: true });

  const other = await openPage(api.url, "/play?game=daily");
  await other.locator("summary").click();
  await fill(other, { "Code from another device": code });
  await press(other, "Use code");
  await sees(other, "You play as Max here too");
  const [, max] = await api.all("/boards/daily-live/scores");
  await api.patch(`/boards/daily-live/scores/${max.id}`, { name: "Maxine" });
  await playTo(other, 10);
  await other.keyboard.type("Maxine\n");
  await sees(other, "Your best is still 50. You are number 2");
  await follow(other, "High scores of this game");
  await sees(other, /Live games run on the server's clock[\s\S]*2 players, best first/);
  expect(new URL(other.url()).pathname).toBe("/boards/daily-live");

  page.agrees = true;
  await press(page, "Erase");
  await sees(other, /1 player, best first[\s\S]*1\s+Max/);

  await sees(page, /High · Maxine/i);
  await api.patch(`/gamers/${max.playerId}`, { banned: true });
  await playTo(page, 90);
  await page.keyboard.type("Max.\n");
  await sees(page, "A gamer on this device is banned");
  await snap(page, "play-banned");
});
