import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { ADMIN_KEY } from "./caller.ts";

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Browsers trust localhost as they do HTTPS. This name leads to the same place, and is as plain as a hall's network. */
const HALL = "hall.test";
export const inTheHall = (url) => url.replace("127.0.0.1", HALL);

const SCREENSHOTS = "reports/screenshots";
mkdirSync(SCREENSHOTS, { recursive: true });

let browser: object;

export async function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=MAP ${HALL} 127.0.0.1`, "--no-proxy-server", "--disable-gpu"],
  });
}

export const closeBrowser = () => browser?.close();

/**
 * A page on a device of its own. The test fails if it throws, breaks its content security policy or calls a third host.
 * Each question that it asks is added to its `questions`, and gets a yes unless `page.agrees` is false.
 */
export async function openPage(url, path, device = DESKTOP, otherHost = url) {
  const context = await browser.newContext({ baseURL: url, locale: "en-GB", ...device });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (failure) => faults.push(failure.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on(
    "request",
    (request) =>
      [url, otherHost, "data:"].some((start) => request.url().startsWith(start)) ||
      faults.push(`Asked for ${request.url()}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return tabIn(context, path);
}

async function tabIn(context, path) {
  const page = Object.assign(await context.newPage(), { questions: [], agrees: true });
  page.on("dialog", (dialog) => {
    page.questions.push(dialog.message().replaceAll("\u00a0", " ") || dialog.type());
    return page.agrees ? dialog.accept(page.answer) : dialog.dismiss();
  });
  await page.goto(path);
  return page;
}

export const anotherTab = (page, path = page.url()) => tabIn(page.context(), path);

export async function signedInPage(url, path, key = ADMIN_KEY, device = DESKTOP) {
  const page = await openPage(url, "/keys", device);
  await signIn(page, key);
  await page.goto(path);
  return page;
}

/** Until `unrouteAll`, these requests reach the server, but only the answers to dry runs come back. */
export const loseAnswers = (page, method) =>
  page.route("**/v1/**", async (route) => {
    if (route.request().method() !== method || route.request().url().includes("dryRun=true")) return route.fallback();
    await route.fetch();
    await route.abort();
  });

export async function typeScores(page, name, ...scores) {
  await page.getByLabel(`${name}, game 1`).selectText();
  for (const score of scores) await page.keyboard.press("Delete").then(() => page.keyboard.type(`${score}\n`));
}

export const tap = (pad, part) =>
  pad
    .getByRole("button", { name: new RegExp(`${part}$`) })
    .first()
    .click();

/** A test clicks so soon after its last click that the page could take it for a double tap. Any input rules that out. */
async function clickOnPurpose(control) {
  // A page that is being left needs none, and the click reports a control that is missing.
  await control.evaluate(() => dispatchEvent(new Event("input"))).catch(() => {});
  await control.click();
}

export const press = (page, name) => clickOnPurpose(page.getByRole("button", { name, exact: true }).first());
export const follow = (page, name) => clickOnPurpose(page.getByRole("link", { name, exact: true }).first());
export const unfold = (page, title) => page.locator("summary", { hasText: title }).first().click();

/** Waits for a question that is drawn on the page, checks what it says, and presses one of its buttons. */
export async function answer(page, text, button) {
  const dialog = page.getByRole("dialog");
  expect((await dialog.innerText()).replaceAll("\u00a0", " ")).toMatch(text);
  await dialog.getByRole("button", { name: button }).press("Enter");
}

export const sees = (page, text) =>
  expect
    .poll(() =>
      page
        .locator("main")
        .innerText()
        .then((shown) => shown.replaceAll("\u00a0", " ")),
    )
    .toMatch(text);

function unfoldAround(field) {
  for (let part = field.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
  return field.tagName;
}

/** It opens the section that a field is folded into. */
export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    await ((await field.evaluate(unfoldAround)) === "SELECT"
      ? field.selectOption({ label: value })
      : field.fill(value));
  }
}

export async function signIn(page, key = ADMIN_KEY) {
  await fill(page, { Key: key });
  await press(page, "Sign in");
  await page.getByRole("link", { name: /^(Admin|Account)$/ }).waitFor();
}

export const snap = (page, name, options) => page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, ...options });

export const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);

/** Prints it on A4, and counts the sheets. */
export const pagesIn = async (page, name) =>
  (await page.pdf({ path: `${SCREENSHOTS}/${name}.pdf`, format: "A4", preferCSSPageSize: true }))
    .toString("latin1")
    .match(/\/Type \/Page\b/g).length;
