import { expect, it } from "vitest";
import {
  anotherTab,
  fill,
  follow,
  inTheHall,
  loseAnswers,
  openPage,
  PHONE,
  press,
  sees,
  signedInPage,
  signIn,
  snap,
  tap,
  typeScores,
} from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();
/** The link shows a moment before its form is done, and leaving in that moment would bring up a warning. */
async function linkOn(page) {
  const link = await page.locator(".invitation code").first().innerText();
  await page.getByText("Saving…").waitFor({ state: "hidden" });
  return link;
}
const tabsOn = (page) => page.locator(".tabs a").allInnerTexts();

it("takes a referee from an organiser's link to scoring, over plain HTTP as in a hall", async () => {
  const hall = inTheHall(api.url);
  const organiser = await signedInPage(
    hall,
    "/tournaments",
    (await api.post("/keys", { name: "Olga", role: "referee" })).key,
  );
  await fill(organiser, { Name: "Open", "Players, one to a line": "Ann\nBo" });
  await press(organiser, "Draw tournament");
  await follow(organiser, "Invite a referee");
  await fill(organiser, { "Who it is for": "Kim" });
  await press(organiser, "Invite");
  const link = await linkOn(organiser);
  await organiser.getByRole("img", { name: "QR code of the invitation for Kim" }).scrollIntoViewIfNeeded();
  await snap(organiser, "invitation");

  const phone = await openPage(hall, "/", PHONE);
  const sent = [];
  phone.on("request", (request) => sent.push(request.url().split("#")[0], request.headers().referer));
  await phone.goto(link);
  await follow(phone, "Referee pad");
  await tap(phone, "head");
  await sees(phone, /Ann\s+10[\s\S]*Everything is sent/);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await follow(phone, "Log and corrections");
  await sees(phone, /Ann: head, \+10\s+[\d:]+\s+Kim/);
  expect([...sent, ...api.logLines].join()).not.toContain(link.slice(-20));

  await phone.goto(link);
  await sees(phone, /Open[\s\S]*Ready to play/);
  await sees(await openPage(hall, link), /has been used, and works only once/);
  const other = await api.post("/battles", { event: "jet", west: "Cy", east: "Dee" });
  await phone.goto(`/battles/${other.id}/pad`);
  await sees(phone, /signed in as Kim, who may not referee this battle/);

  await organiser.reload();
  await sees(organiser, /Kim\s+Any\s+Last here/);
  await press(organiser, "Remove");
  await expect.poll(() => organiser.getByText("Last here").count()).toBe(0);
  await phone.goto("/players");
  await sees(phone, /key was revoked[\s\S]*No glider battle has finished yet/);
});

it("lets a deputy in at the desk over plain HTTP, though the first answer is lost", async () => {
  const hall = inTheHall(api.url);
  const { page, league, scores } = await secretaryAt({ ...api, url: hall }, "/settings");
  await fill(page, { "Who it is for": "Dee" });
  await press(page, "Invite");
  const deputy = await openPage(hall, "/", PHONE);
  await deputy.route("**/accept", async (route) => {
    await route.fetch({ url: `${api.url}/v1/invitations/accept` });
    await route.abort();
  });
  await deputy.goto(await linkOn(page));
  await sees(deputy, /can't be reached/);
  await deputy.unrouteAll();
  await deputy.reload();
  await follow(deputy, "Scores");
  expect(deputy.url()).toContain(`${league}/scores`);
  await typeScores(deputy, "Ann", 100, 101, 103);
  await sees(deputy, /304\s+Why\?\s*Edit\s*Saved/);
  expect(await scores()).toContainEqual([100, 101, 103]);
});

it("asks before an invitation replaces the key that a device has, and before that key is lost", async () => {
  const page = await signedInPage(api.url, "/keys");
  await fill(page, { "Who it is for": "Abe", Role: "Admin" });
  await press(page, "Invite");
  await sees(page, /open only to the computer that it runs on/);
  await page.goto(await linkOn(page));
  await sees(page, /signed in as TALLYHOUSE_ADMIN_KEY/);
  expect((await api.all("/invitations")).at(-1).status).toBe("open");
  await press(page, "Accept it on this device");
  await sees(page, /^Today/);
  await follow(page, "Admin");
  await sees(page, /on this device as Abe \(admin\)[\s\S]*Last used/);
  page.agrees = false;
  await press(page, "Sign out");
  await page.getByRole("row", { name: "Abe" }).getByRole("button", { name: "Revoke" }).click();
  await expect
    .poll(() => page.questions)
    .toEqual([1, 2].map(() => expect.stringMatching(/Abe.*tallyhouse keys create/)));
  await sees(page, /on this device as Abe/);
});

it("signs every tab out together, and in together", async () => {
  const page = await signedInPage(api.url, "/keys");
  const other = await anotherTab(page, "/leagues");
  await sees(other, /Set up a league/);
  await press(page, "Sign out");
  await sees(other, /open the invitation that you were sent/);
  expect(await other.getByRole("button", { name: "Create league" }).count()).toBe(0);
  await signIn(page);
  await sees(other, /Set up a league/);
});

it("signs out a key that is revoked while its page is open, and goes on showing what is public", async () => {
  const { page } = await secretaryAt(api, "");
  await sees(page, /Team standings/);
  await api.delete(`/keys/${(await api.all("/keys")).at(-1).id}`);
  await follow(page, "Awards");
  await sees(page, /key was revoked[\s\S]*Certificates to hand out/);
  expect(await tabsOn(page)).toEqual(["Standings", "Schedule", "Awards", "Reports"]);
});

it("takes a key as it is pasted from a mail, and leads a secretary to their league", async () => {
  const { id } = await api.post("/leagues", { name: "Friday" });
  const { key } = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id });
  const page = await openPage(api.url, "/leagues");
  for (const wrong of ["“sésame”", key.slice(0, -1)]) {
    await fill(page, { Key: wrong });
    await press(page, "Sign in");
    await sees(page, /This key is not known here/);
  }
  await signIn(page, ` “${key}”\u200b.`);
  expect(await page.getByLabel("Key").count()).toBe(0);
  await follow(page, "Open your league, Friday");
  await expect.poll(() => tabsOn(page)).toHaveLength(9);
});

it("makes one key of a form that is sent again after a lost answer and a reload", async () => {
  const page = await signedInPage(api.url, "/keys");
  await loseAnswers(page, "POST");
  await fill(page, { "Who it is for": "Sensor", Role: "Game" });
  await press(page, "Create key");
  await sees(page, /can't be reached[\s\S]*Not saved.\s+Try again/);
  await page.unrouteAll();
  await page.reload();
  await page.getByLabel("Board").waitFor();
  await press(page, "Create key");
  const key = await page.locator("code").innerText();
  expect((await api.all("/keys")).filter(({ name }) => name === "Sensor")).toMatchObject([
    { role: "game", id: (await api.as(key).get("/me")).id },
  ]);
});
