import { expect, it } from "vitest";
import { fill, follow, loseAnswers, PHONE, press, sees, signedInPage, snap, unfold } from "../support/browser.ts";
import { useService } from "../support/service.ts";

const api = useService();
const [FIRST, SECOND] = ["2020-09-08", "2020-09-15"];

it("collects two nights' fees on a phone, corrects a lineup, and pays out a season with a tie", async () => {
  const { id } = await api.post("/leagues", { name: "Tuesday", teamSize: 2, legalLineup: 1, handicap: null });
  const path = `/leagues/${id}`;
  await api.importFile(
    id,
    "Name,Team,Entering average\nAnn,Red,110\nBo,Red,110\nEli,Red,110\nCy,Blue,110\nDi,Blue,110",
  );
  await api.put(`${path}/schedule`, { startDate: FIRST, weeks: 2 });
  const members = Object.fromEntries((await api.all(`${path}/members`)).map((member) => [member.name, member]));
  const { key } = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id });
  const page = await signedInPage(api.url, `${path}/money`, key, PHONE);
  const open = (at) => page.goto(api.url + path + at);
  const pays = (name) => page.getByRole("row", { name }).getByRole("button", { name: /^Pays/ });
  const paid = async () =>
    (await api.all(`${path}/balances`)).filter((each) => each.paid).map((each) => `${each.name} ${each.paid}`);

  await fill(page, { "Each bowler's weekly fee": "17", "Of that, lineage for the centre": "10,25" });
  await press(page, "Save fees");
  await sees(page, /Collecting for/);
  await pays("Ann").dblclick();
  await sees(page, /Taken this week\s*\$17.00/);
  await fill(page, { "Envelope of Blue": "1,234" });
  await page.getByLabel("Envelope of Blue").press("Enter");
  await sees(page, /could be thousands or a fraction/);
  await fill(page, { "Envelope of Blue": "$34" });
  await page.getByLabel("Envelope of Blue").press("Enter");
  await sees(page, /Taken this week\s*\$51.00/);

  // Red's absentee scores 100, so the teams are level in everything.
  const scores = [FIRST, SECOND].flatMap((date) =>
    ["Ann", "Cy", "Di"].map((name) => `${name},${date},${name === "Di" ? "100,100,100" : "110,110,110"}`),
  );
  await api.importAsWritten(id, ["Name,Date,Game 1,Game 2,Game 3", ...scores].join("\n"));
  await open("/money?week=2");
  await sees(page, /Who is behind\s*Bo: \$17.00/);
  await snap(page, "money-collect-phone", { fullPage: true });
  await loseAnswers(page, "POST");
  await pays("Ann").click();
  await expect.poll(paid).toContain("Ann 3400");
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await press(page, "Other amount from Cy");
  await fill(page, { "From Cy": "20" });
  await press(page, "Record payment");
  await expect.poll(paid).toEqual(["Ann 3400", "Cy 3700", "Di 1700"]);

  await open(`/schedule/2?team=${members.Ann.teamId}`);
  const red = page.getByRole("region", { name: /Red/ });
  await unfold(red, "Pick an absentee");
  await fill(red, { "Use the absent score of": "Eli" });
  await press(red, "Save absentees");
  await sees(page, /2 charges changed/);
  await open(`/money/account?bowlerId=${members.Eli.bowlerId}`);
  await sees(page, /Week 2.*Did not bowl/s);

  await follow(page, "Prize plan");
  await sees(page, /The plan spends the prize fund exactly/);
  await api.put(`${path}/prize-plan`, { places: [3000, 2000] });
  await page.reload();
  await sees(page, /leaves \$4.00 of the prize fund unspent/);
  await page.getByLabel("Place 1").first().fill("34");
  await sees(page, /The plan spends the prize fund exactly/);
  await snap(page, "money-plan-phone", { fullPage: true });
  await press(page, "Save plan");
  await expect.poll(async () => (await api.get(`${path}/prize-plan`)).total).toBe(5400);
  await follow(page, "Payouts");
  await sees(page, /The team wins \$27.00: Season: place 1, shared by 2/);
  await snap(page, "money-slips-phone", { fullPage: true });
  await press(page, "Record as paid out");
  await sees(page, /Nothing is left to pay out/);
  expect(await api.get(`${path}/statement`)).toMatchObject({ prizeFund: 5400, paidOut: 5400, credits: 0 });
});
