import { expect, it } from "vitest";
import { fill, PHONE, press, sees, signedInPage, snap, unfold } from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { workbook } from "../support/files.ts";
import { useService } from "../support/service.ts";

const api = useService();
const drop = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });

it("asks what a sheet's own headings mean, and not again the next week", async () => {
  const { page, scores } = await secretaryAt(api, "/import");
  const week = (date) => `Club night\nWho,When,Early,Late,Kitty\nAnn,${date},150,160,2\nBest,${date},top,,`;
  await drop(page, "week-1.csv", week("2026-09-15"));
  await sees(page, /The file: say what its columns hold[\s\S]*Say which columns hold the name and the scores, or/);
  await fill(page, { "Who is": "Name", "When is": "Date", "Late is": "Game 1", "Early is": "Game 1" });
  await sees(page, /"Early": "top" is not a bowling score/);
  await fill(page, { "Late is": "Game 2" });
  await snap(page, "import-refused", { fullPage: true });
  await press(page, "Leave out row 4");
  await sees(page, /Rows left out: 4[\s\S]*Columns not used: Kitty/);
  await press(page, "Apply this import");
  await sees(page, /week-1.csv is imported/);

  await drop(page, "week-2.csv", week("2026-09-22").replace(/\nBest.*/, ""));
  await sees(page, /laid out as last time/);
  await press(page, "Apply this import");
  await sees(page, /week-2.csv is imported/);
  expect((await scores()).slice(2)).toEqual([
    [150, 160],
    [150, 160],
  ]);
});

it("takes the header row, the sheets, the bowler and the date, on a phone", async () => {
  const { id } = await api.post("/leagues", { name: "Solo" });
  const page = await signedInPage(api.url, `/leagues/${id}/import`, undefined, PHONE);
  const rows = [["Game 1", "Game 2", "Game 3", "Total"], ["Our night"], ["G1", "G2"], [150, 160]];
  await drop(
    page,
    "solo.xlsx",
    workbook([
      { name: "Night", rows },
      {
        name: "Old",
        rows: [
          ["Name", "G1"],
          ["Bo", 99],
        ],
      },
    ]),
  );
  await unfold(page, "Night:");
  const night = page.locator("details", { hasText: "Night:" });
  await night.getByLabel("The headings are in").selectOption("3");
  await fill(page, { "Bowler of rows without one": "Ann", "Date of rows without one": "2026-09-08" });
  await sees(page, /New bowlers: Ann, Bo/);
  await page.locator("details", { hasText: "Old:" }).getByLabel("This sheet is").selectOption("Left out");
  await sees(page, /Sheets not read: Old/);
  await snap(page, "import-on-a-phone", { fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await press(page, "Apply this import");
  await sees(page, /solo.xlsx is imported/);
  expect(await api.all(`/leagues/${id}/series`)).toMatchObject([{ contestDate: "2026-09-08", scores: [150, 160] }]);
});
