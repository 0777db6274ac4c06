import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { build } from "vite";
import { beforeAll, expect, inject, it } from "vitest";
import { fillDemo } from "../../examples/demo/fill.ts";
import { DESKTOP, openPage, PHONE, press, sees, signIn, snap } from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { everyPageOf } from "../support/pages.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
let pages: Record<string, string>;

beforeAll(async () => {
  await fillDemo(api.url, ADMIN_KEY);
  pages = await everyPageOf(api);
});

const LOOKS = [
  ["desktop", "light", DESKTOP],
  ["phone", "dark", PHONE],
  ["phone", "light", PHONE],
  ["desktop", "dark", DESKTOP],
];

// The database has no part in how a page looks, so on PostgreSQL every page is opened once.
it.each(inject("postgres") ? LOOKS.slice(0, 1) : LOOKS)(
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
  await sees(page, /The server can't be reached/);
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, /no leagues yet/);
});

it("has a page for an unknown address, which stays a problem for a program", async () => {
  const page = await openPage(api.url, "/");
  for (const path of ["/nowhere/at/all", "/docs/nowhere"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await sees(page, /No such page/);
    expect((await (await fetch(api.url + path)).json()).code).toBe("not-found");
  }
  await page.goto("/leagues/none");
  await sees(page, /This is not here/);
});

it("shows the API's docs, with a search", async () => {
  const page = await openPage(api.url, "/docs");
  await page.getByLabel("Search the routes").fill("submit series");
  await page.getByText("Submit a series and get its awards").waitFor();
  await expect.poll(() => page.locator(".opblock").count()).toBeLessThan(4);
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
