// A page leads a person to the right place, offers only what they may do, and says what is wrong in their words.
import { expect, it } from "vitest";
import { fill, follow, openPage, press, sees, signedInPage } from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();

it("takes a secretary to their league's newest season, from Keys and from an invitation", async () => {
  const { page, league } = await secretaryAt(api, "");
  const { code } = await api.post("/invitations", {
    name: "Dee",
    role: "secretary",
    leagueId: league.replace("/leagues/", ""),
  });
  const next = await api.post(`${league}/next-season`, { name: "Next" });
  await follow(page, "Account");
  await follow(page, "Go to your page");
  await expect.poll(() => page.url()).toBe(`${api.url}/leagues/${next.id}`);
  const deputy = await openPage(api.url, `/join#${code}`);
  await expect.poll(() => deputy.url()).toBe(`${api.url}/leagues/${next.id}`);
});

it("says which entry of a list is wrong, and how", async () => {
  const { page } = await secretaryAt(api, "/schedule");
  for (const [dates, words] of [
    ["2026-11-24, 25/12/2026", /“25\/12\/2026” must be a real date, written YYYY-MM-DD\./],
    ["1026-12-25", /“1026-12-25” must be in the years 1900 to 2199\./],
  ]) {
    await fill(page, { "Nights off (YYYY-MM-DD, …)": dates });
    await press(page, "Draw schedule");
    await sees(page, words);
  }

  const admin = await signedInPage(api.url, "/tournaments");
  for (const [players, words] of [
    ["Ann", /This must have at least 2 entries\./],
    [`\nAnn\n\n${"B".repeat(101)}`, /Line 4 must be at most 100 characters long\./],
  ]) {
    await fill(admin, { Name: "Open", "Players, one to a line": players });
    await press(admin, "Draw tournament");
    await sees(admin, words);
  }
});

it("has words or a way on for an address that is mangled", async () => {
  const { page, league } = await secretaryAt(api, "/scores?date=2026-02-31");
  await sees(page, /Game 1/);
  expect(page.url()).not.toContain("2026-02-31");

  await page.goto("/boards?page=zz");
  await sees(page, /This list has no such page\./);
  await press(page, "Go to the first page");
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);

  for (const path of ["/leagues/%zz", `${league}/%E0%A4%A`, "/%zz"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await sees(page, /No such page/);
    expect((await (await fetch(api.url + path)).json()).code).toBe("invalid-input");
  }
  for (const path of ["/leagues/a!b", "/boards/a!b", "/players/a!b", `/leagues/${"a".repeat(300)}`]) {
    await page.goto(path);
    await sees(page, /This is not here|No such page/);
  }
});

it("offers a referee the deletion of only their own battle, and no move off their court", async () => {
  const { key } = await api.post("/keys", { name: "Kim", role: "referee", court: "1" });
  const terms = { event: "jet", west: "Ann", east: "Bo", court: "Court 1" };
  const [own, others] = [await api.as(key).post("/battles", terms), await api.post("/battles", terms)];
  const page = await signedInPage(api.url, `/battles/${others.id}/log`, key);
  await sees(page, /Only the referee who started this battle/);
  expect([await page.getByText("Delete battle").count(), await page.getByLabel("Court").count()]).toEqual([0, 0]);
  await fill(page, { East: "Bea" });
  await press(page, "Save battle");
  await sees(page, /Saved/);
  expect(await api.get(`/battles/${others.id}`)).toMatchObject({ east: { name: "Bea" }, court: "Court 1" });

  await page.goto(`/battles/${own.id}/log`);
  await press(page, "Delete battle");
  await expect.poll(async () => (await api.send("GET", `/battles/${own.id}`)).status).toBe(404);
});
