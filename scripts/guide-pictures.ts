// Takes the pictures of the guides and the README again, from the demo. It needs a build, and `chromium` on the PATH or in CHROMIUM.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { answerOf, createClient } from "tallyhouse/client";
import { fillDemo } from "../examples/demo/fill.ts";
import { startProcess, TALLYHOUSE } from "./process.ts";

const [folder, key] = [mkdtempSync(join(tmpdir(), "tallyhouse-pictures-")), randomUUID()];
const DATABASE_URL = pathToFileURL(join(folder, "demo.db")).href;
const service = startProcess([...TALLYHOUSE, "serve"], { PORT: "0", DATABASE_URL, TALLYHOUSE_ADMIN_KEY: key });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--no-proxy-server"],
});
try {
  const baseURL = await service.ready;
  await fillDemo(baseURL, key);
  const api = createClient({ baseUrl: baseURL, key });
  const league = `/leagues/${(await answerOf(api.GET("/v1/leagues"))).items[0]?.id}`;
  const [battle] = (await answerOf(api.GET("/v1/battles", { params: { query: { status: "live" } } }))).items;
  const newLeague = await answerOf(api.POST("/v1/leagues", { body: { name: "Friday Fours" } }));
  const paths = {
    start: "/",
    access: "/keys",
    admin: "/sections",
    "new-league": `/leagues/${newLeague.id}/setup`,
    standings: league,
    ...Object.fromEntries(["schedule", "roster", "awards", "money", "import"].map((tab) => [tab, `${league}/${tab}`])),
    scores: `${league}/scores?date=2026-09-15`,
    "weekly-sheet": `${league}/sheet`,
    "league-rules": `${league}/settings`,
    association: "/association",
    tournament: `/tournaments/${battle?.tournamentId}/bracket`,
    refereeing: `/battles/${battle?.id}/pad`,
    rankings: "/players",
    "high-scores": "/boards/ten-dots",
    invaders: "/play",
  };
  const page = await browser.newPage({ baseURL, viewport: { width: 900, height: 680 }, locale: "en-GB" });
  await page.goto("/keys");
  await page.getByLabel("Key").fill(key);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Admin" }).waitFor();
  for (const [guide, path] of Object.entries(paths)) {
    await page.goto(path);
    await page.locator("main:not(:has([aria-busy]))").waitFor();
    await page.screenshot({ path: `docs/guides/pictures/${guide}.jpg`, quality: 70 });
  }
  const four = ["standings", "tournament", "refereeing", "invaders"].map(
    (guide) => `<img src="data:image/jpeg;base64,${readFileSync(`docs/guides/pictures/${guide}.jpg`, "base64")}">`,
  );
  const collage = await browser.newPage({ viewport: { width: 1400, height: 272 } });
  await collage.setContent(
    `<style>body { display: flex; gap: 8px; margin: 8px; background: #333 } img { flex: 1; min-width: 0 }</style>${four.join("")}`,
  );
  await collage.screenshot({ path: "docs/screenshot.png" });
} finally {
  await browser.close();
  await service.stop();
  rmSync(folder, { recursive: true });
}
