import { expect } from "vitest";
import { DESKTOP, fill, openPage, press } from "./browser.ts";

export const shown = (page, what) =>
  page.locator("canvas").evaluate((canvas, name) => Number(canvas.dataset[name]), what);

export const sessionOf = (page) => page.evaluate(() => JSON.parse(sessionStorage["tallyhouse game"]).id);

export async function startGame(url, game, device = DESKTOP) {
  const page = await openPage(url, "/play", device);
  await fill(page, { Game: game });
  await press(page, "Start");
  await expect.poll(() => shown(page, "tick")).toBeGreaterThan(30);
  return page;
}

/** Ends the stored game behind the page's back. No socket can save over it. */
export async function endGame(api, page, score) {
  const id = await sessionOf(page);
  const { game } = await api.database.read((source) => source.get("GameSession", id));
  await api.tamper(
    "GameSession",
    { id },
    { controller: null, game: JSON.stringify({ ...JSON.parse(game), over: true, score }) },
  );
}
