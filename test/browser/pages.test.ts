import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { build } from "vite";
import { beforeAll, expect, it } from "vitest";
import { fillDemo } from "../../examples/demo/fill.ts";
import { DESKTOP, openPage, PHONE, press, sees, signIn, snap } from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { playOut } from "../support/invaders.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
let pages: Record<string, string>;

beforeAll(async () => {
  await fillDemo(api.url, ADMIN_KEY);
  const session = await playOut(api, await api.post("/invaders/sessions", { ruleset: "arcade" }));
  const first = async (path) => (await api.get(path)).items[0];
  const league = `/leagues/${(await first("/leagues")).id}`;
  const award = await first(`${league}/awards`);
  const battle = await first("/battles?status=live");
  pages = {
    home: "/",
    ...Object.fromEntries(
      ["keys", "leagues", "battles", "tournaments", "players", "play", "boards"].map((name) => [name, `/${name}`]),
    ),
    ...Object.fromEntries(
      ["scores", "import", "awards", "roster", "schedule", "program", "settings"].map((tab) => [
        tab,
        `${league}/${tab}`,
      ]),
    ),
    standings: league,
    bowler: `${league}/bowlers/${award.bowlerId}`,
    certificate: `${league}/certificates/${award.id}`,
    scoreboard: `/battles/${battle.id}`,
    overlay: `/battles/${battle.id}/overlay`,
    pad: `/battles/${battle.id}/pad`,
    bracket: `/tournaments/${battle.tournamentId}`,
    player: `/players/${battle.west.playerId}`,
    replay: `/replays/${session.id}`,
    missing: "/leagues/none",
  };
});

it.each([
  ["desktop", "light", DESKTOP],
  ["phone", "dark", PHONE],
  ["phone", "light", PHONE],
  ["desktop", "dark", DESKTOP],
])(
  "has no serious accessibility finding, and no page wider than a %s, in %s",
  { timeout: 400_000 },
  async (size, colorScheme, device) => {
    const page = await openPage(api.url, "/keys", { ...device, colorScheme });
    await signIn(page);
    const findings = [];
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(path);
      await page.locator("main").waitFor();
      await expect.poll(() => page.locator("[aria-busy]").count()).toBe(0);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      findings.push(
        ...violations
          .filter(({ impact }) => ["serious", "critical"].includes(impact))
          .map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`),
      );
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > device.viewport.width)
        findings.push(`${name} is too wide`);
      await snap(page, `${size}-${colorScheme}-${name}`);
    }
    expect(findings).toEqual([]);
  },
);

it("says when a list is empty, still loading, or can't be loaded", async () => {
  const page = await openPage((await ownService()).url, "/tournaments");
  await sees(page, /no tournaments yet/);
  const held = new Promise((resolve) => page.route("**/v1/leagues?*", resolve));
  await page.goto("/leagues");
  await sees(page, /Loading…/);
  await (await held).fulfill({ status: 500 });
  await sees(page, /The server answered 500/);
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, /no leagues yet/);
});

it("shows the API's docs", async () => {
  const page = await openPage(api.url, "/docs");
  await page.getByText("Submit a series and get its awards").waitFor();
  expect(await page.title()).toBe("Tallyhouse API");
  await snap(page, "docs");
});

it("runs tallyhouse/rules in a browser", async () => {
  const [{ output }] = await build({
    logLevel: "error",
    build: {
      write: false,
      lib: { entry: fileURLToPath(new URL("../../dist/rules.js", import.meta.url)), name: "rules", formats: ["iife"] },
    },
  });
  expect(output[0].moduleIds.filter((id) => !/\/dist\/(\w+\/)?rules|pure-rand|^\0/.test(id))).toEqual([]);
  const page = await openPage(api.url, "/");
  const answers = await page.evaluate(`${output[0].code};
    [rules.battleminton.pointsFor(rules.battleminton.EVENTS.jet, { shuttlecockPart: "base", bodyPart: "head" }),
     rules.bowling.gameOf({ rolls: Array(12).fill(10) }).score, rules.invaders.RULESETS.classic[0].start(1, {}).aliens.length]`);
  expect(answers).toEqual([10, 300, 10]);
});
