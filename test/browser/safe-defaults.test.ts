import { rmSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { answer, fill, follow, openPage, press, sees, signedInPage, snap, unfold } from "../support/browser.ts";
import { scratchFolder } from "../support/databases.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();

it("tells an admin of a failed backup, takes one and downloads it", async () => {
  const folder = `${scratchFolder()}/backups`;
  writeFileSync(folder, "");
  const service = await ownService({ TALLYHOUSE_BACKUP_DIR: folder });
  await service.refused(409, "POST", "/backups");
  const page = await signedInPage(service.url, "/keys");
  await follow(page, "See why");
  await sees(page, /failed. No backup could be written[\s\S]*No backup yet/);
  await snap(page, "backup-failed");

  rmSync(folder);
  await press(page, "Back up now");
  await sees(page, /^Backups[\s\S]*Last backup: [\s\S]*Taken by an admin/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(await (await ownService({ DATABASE_URL: `file:${await download.path()}` })).all("/boards")).toHaveLength(6);
  await snap(page, "backup-taken");
});

it("names those who got in through a key before it is revoked", async () => {
  const grant = { role: "secretary", leagueId: (await api.post("/leagues", { name: "Tuesday" })).id };
  const { key } = await api.post("/keys", { name: "Sam", ...grant });
  const { code } = await api.as(key).post("/invitations", { name: "Dee", ...grant });
  const deputy = api.as((await api.anyone.post("/invitations/accept", { code })).key);
  const page = await signedInPage(api.url, "/keys");
  await sees(page, /Dee[^\n]*, by Sam/);
  await press(page, "Revoke");
  await page.getByRole("dialog").waitFor();
  await snap(page, "revoking");
  await answer(page, /These got in through Sam[\s\S]*Dee/, "Remove them too");
  await sees(page, /Revoked[\s\S]*Revoked/);
  await deputy.refused(401, "GET", "/me");
});

it("shows a youth league's visitors short names until its secretary chooses otherwise", async () => {
  const { id } = await api.post("/leagues", { name: "Juniors" });
  const born = `${new Date().getUTCFullYear() - 10}-03-14`;
  await api.importFile(id, `Name,Birth date,Date,Game 1\nAnn Larkspur,${born},2026-09-08,120`);
  const visitor = await openPage(api.url, `/leagues/${id}`);
  await sees(visitor, /Ann L\./);
  const settings = await signedInPage(api.url, `/leagues/${id}/settings`);
  await unfold(settings, "Names on public pages");
  await sees(settings, /Visitors see short names.*under 18/);
  await fill(settings, { Show: "Always full names" });
  await press(settings, "Save choice");
  await sees(settings, /Visitors see full names/);
  await visitor.reload();
  await sees(visitor, /Ann Larkspur/);
});
