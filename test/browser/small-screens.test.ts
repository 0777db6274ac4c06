import { beforeAll, expect, it } from "vitest";
import { fill, press, sees, signedInPage, snap } from "../support/browser.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { everyPageOf } from "../support/pages.ts";
import { useService } from "../support/service.ts";

const api = useService();
let pages: Record<string, string>;
/** The widest letter, with nowhere to break a line. */
const longest = (start, length = 100) => start.padEnd(length, "W");

beforeAll(async () => {
  const criteria = [{ code: "g", name: longest("Award"), type: "game", minScore: 200, group: longest("Group", 64) }];
  const { id: programId } = await api.post("/award-programs", { name: longest("Program"), criteria });
  const { id } = await api.post("/leagues", {
    name: longest("League"),
    programId,
    handicap: { base: 220, percent: 80 },
  });
  const rows = ["A", "B", "C", "D", "E"].map(
    (each) => `${longest(each)},${longest(`Team${each}`)},${longest(each, 40)},2026-09-08,210,180,190`,
  );
  await api.importFile(id, ["Name,Team,Member number,Date,Game 1,Game 2,Game 3", ...rows].join("\n"));
  await api.put(`/leagues/${id}/schedule`, { startDate: "2026-09-08", weeks: 1 });

  const players = ["A", "B", "C"].map((each) => longest(each));
  const { id: tournamentId } = await api.post("/tournaments", {
    name: longest("Cup"),
    event: "glider",
    format: "roundRobin",
    players,
    courts: [longest("Court", 40)],
    timeLimitSeconds: 3600,
  });
  const battles = await api.all("/battles");
  for (const battle of battles) {
    await api.post(`/battles/${battle.id}/contacts`, {
      scorer: "west",
      shuttlecockPart: "feathers",
      bodyPart: "torso",
    });
  }
  await api.post(`/battles/${battles[0].id}/forfeit`, { by: "east" });
  await api.post("/keys", { name: longest("Key"), role: "secretary", leagueId: id });
  await api.post("/invitations", { name: longest("Guest"), role: "referee", tournamentId, court: longest("Court") });
  await api.post("/boards", { id: "race", name: longest("Board") });
  await api.post("/boards/race/scores", { name: longest("P", 64), score: Number.MAX_SAFE_INTEGER });
  const result = `/battles/${battles[0].id}`;
  pages = { ...(await everyPageOf(api)), boards: "/boards/race", result, "pad-result": `${result}/pad` };
});

/** Only a bracket is scrolled sideways, and a scoreboard not at all. Text may be cut short only with an ellipsis. */
function offScreen(width) {
  const isFixed = document.querySelector(".scoreboard") !== null;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const boxes = [...document.querySelectorAll("input, select, textarea, button")].map((element) => [element, element]);
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const parent = texts.currentNode.parentElement;
    boxes.push([parent, getComputedStyle(parent).textOverflow === "ellipsis" ? parent : range]);
  }
  return boxes
    .filter(([element]) => !element.closest(".rounds, .brand span") && !(element.closest("thead")?.offsetWidth === 1))
    .filter(([element, box]) => {
      const { top, left, right, bottom } = box.getBoundingClientRect();
      const frame = element.closest(".scroller, .scoreboard section")?.getBoundingClientRect();
      const isOutOfFrame = frame && right > 0 && (right > frame.right + 1 || (isFixed && top < frame.top - 1));
      return left < -1 || right > width + 1 || isOutOfFrame || (isFixed && bottom > innerHeight + 1);
    })
    .map(([element]) => element.outerHTML.slice(0, 60))
    .slice(0, 2);
}

it.each([
  [320, 568],
  [568, 320],
  [844, 390],
  [1280, 720],
])("keeps every page on a screen of %i by %i, with the longest names", async (width, height) => {
  const page = await signedInPage(api.url, "/", ADMIN_KEY, { viewport: { width, height }, hasTouch: true });
  const findings = [];
  async function inspect(name) {
    findings.push(...(await page.evaluate(offScreen, width)).map((html) => `${name}: ${html}`));
    await snap(page, `${width}-${name}`, { fullPage: true });
  }
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(name === "scores" ? `${path}?date=2026-09-08` : path);
    await page.locator("main").waitFor();
    await expect.poll(() => page.locator("[aria-busy]").count()).toBe(0);
    await inspect(name);
  }

  await page.goto(`${pages.scores}?date=2026-09-08`);
  await page.getByLabel("game 2").first().fill(longest("", 30));
  await page.keyboard.press("ArrowDown");
  await page.getByLabel("Why these awards").first().click();
  await sees(page, /is not a bowling score[\s\S]*Average going in/);
  await inspect("scores-error");
  await page.goto("/keys");
  await fill(page, { "Who it is for": longest("Guest") });
  await press(page, "Invite");
  await sees(page, /scan this/);
  await fill(page, { "Who it is for": longest("Guest", 101) });
  await press(page, "Invite");
  await sees(page, /must be at most 100 characters/);
  await inspect("keys-error");
  expect(findings).toEqual([]);
});
