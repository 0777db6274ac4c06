import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ADMIN_KEY } from "./caller.ts";

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const SCREENSHOTS = "reports/screenshots";
mkdirSync(SCREENSHOTS, { recursive: true });

let browser: object;
beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

/** A page on a device of its own. The test fails if it throws, breaks its content security policy or calls another host. */
export async function openPage(url, path, device = DESKTOP) {
  const context = await browser.newContext({ baseURL: url, locale: "en-GB", ...device });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      request.url().startsWith(url) || request.url().startsWith("data:") || faults.push(`Asked for ${request.url()}`),
  );
  page.on("dialog", (dialog) => dialog.accept());
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(path);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
export const sees = (page, text) =>
  expect
    .poll(() =>
      page
        .locator("main")
        .innerText()
        .then((shown) => shown.replaceAll("\u00a0", " ")),
    )
    .toMatch(text);

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    await ((await field.evaluate(({ tagName }) => tagName)) === "SELECT"
      ? field.selectOption({ label: value })
      : field.fill(value));
  }
}

export async function signIn(page, key = ADMIN_KEY) {
  await fill(page, { Key: key });
  await press(page, "Sign in");
  await page.getByRole("link", { name: "Keys" }).waitFor();
}

export const snap = (page, name, options) => page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, ...options });
