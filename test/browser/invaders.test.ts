import { expect, it } from "vitest";
import { DESKTOP, fill, follow, openPage, PHONE, press, sees, snap } from "../support/browser.ts";
import { playOut } from "../support/invaders.ts";
import { useService } from "../support/service.ts";

const api = useService();
const shown = (page, what) => page.locator("canvas").evaluate((canvas, name) => Number(canvas.dataset[name]), what);
const sessionOf = (page) => page.evaluate(() => JSON.parse(sessionStorage["tallyhouse game"]).id);

async function startGame(game, device = DESKTOP, prepare = async () => {}) {
  const page = await openPage(api.url, "/", device);
  await prepare(page);
  await page.goto("/play");
  await fill(page, { Game: game });
  await press(page, "Start");
  await expect.poll(() => shown(page, "tick")).toBeGreaterThan(30);
  return page;
}

it("plays a game to its end, takes a name, and shows the place and the replay", async () => {
  const page = await startGame("Classic");
  await page.keyboard.down("Space");
  await expect.poll(() => page.locator(".hud dd").first().innerText(), { timeout: 40_000 }).not.toBe("0");
  await snap(page, "play-classic");
  await page.keyboard.up("Space");
  await page.getByLabel("Your name").waitFor({ timeout: 140_000 });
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
  const page = await startGame("Arcade", DESKTOP, (fresh) =>
    fresh.routeWebSocket(/live$/, (client) => {
      const server = client.connectToServer();
      client.onMessage((message) => setTimeout(() => server.send(message), 100));
      server.onMessage((message) => setTimeout(() => client.send(message), 100));
    }),
  );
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
  const page = await startGame("Arcade", PHONE);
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
  await api.as(session.token).post(`/invaders/sessions/${session.id}/score`, { name: "Bot" });
  const page = await openPage(api.url, "/boards/arcade-stepped");
  await follow(page, "Replay");
  await sees(page, `reached the same state as the server: ${state.score} points`);
  await expect.poll(() => shown(page, "tick")).toBeGreaterThan(10);
  await press(page, "Pause");
  await page.getByLabel("Position").fill("310");
  await expect.poll(() => shown(page, "tick")).toBe(310);
  await snap(page, "replay");
  await page.getByLabel("Position").fill(String(state.tick));
  await sees(page, new RegExp(`Score\\s+${state.score}\\s+Level\\s+${state.level}\\s+Lives\\s+0`, "i"));
});
