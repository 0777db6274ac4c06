import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { TALLYHOUSE } from "../../scripts/process.ts";
import { insertRows } from "../../src/platform/database/store.ts";
import { newId } from "../../src/platform/ids.ts";
import { boardOn, gamerOn } from "../support/boards.ts";
import { scratchFolder } from "../support/databases.ts";
import { soon } from "../support/invaders.ts";
import { launch, run, serve, tallyhouse } from "../support/processes.ts";
import { ownService } from "../support/service.ts";
import { watch } from "../support/stream.ts";
import { everyRow } from "../support/world.ts";

const hit = (scorer) => ({ scorer, shuttlecockPart: "base", bodyPart: "head" });

/** Returns a function that restores what the service holds now. */
async function backUp({ settings }, more) {
  const file = `${scratchFolder()}/backup.db`;
  await tallyhouse(settings.DATABASE_URL, "backup", file);
  return () => run([...TALLYHOUSE, "restore", "--replace", file], { ...settings, ...more });
}

it("brings back no key that was revoked, no invitation that was withdrawn, and nobody who was erased or banned", async () => {
  const api = await ownService();
  const restoreEarliest = await boardOn(api).then(({ post }) => post("Early", 1).then(() => backUp(api)));
  const board = await boardOn(api, { openToGamers: true, keep: "total" });
  const [erased, banned] = [await gamerOn(api, "Larkspur"), await gamerOn(api, "Cheat")];
  for (const gamer of [erased, banned]) await gamer.post(board.path, { score: 9 });
  await board.post("Marigold", 5, { playerId: "marigold@example.com" });
  await board.post("Stays", 1);
  const key = await api.post("/keys", { name: "Lost phone", role: "referee" });
  const invitation = await api.post("/invitations", { name: "Sent astray", role: "admin" });
  const restore = await backUp(api);

  await api.delete(`/keys/${key.id}`);
  await api.delete(`/invitations/${invitation.id}`);
  await erased.delete(erased.path);
  await api.delete(`${board.board}/players/marigold@example.com`);
  await api.patch(banned.path, { banned: true });
  expect((await restore()).output).toMatch(/stay erased: 2[\s\S]*stay banned: 1[\s\S]*stay revoked: Lost phone/);
  expect(await board.list()).toEqual(["1 Stays"]);
  await api.anyone.refused(404, "POST", "/invitations/accept", { code: invitation.code });

  // Also by way of a backup from before any of them.
  for (const each of [restoreEarliest, restore]) expect((await each()).code).toBe(0);
  await api.as(key.key).refused(401, "GET", "/me");
  expect(String(await everyRow(api.database))).not.toMatch(/larkspur|marigold/i);
  expect(await api.audit()).toEqual([]);
});

it("backs up what it replaces, and shows the restored score to old and new viewers", async () => {
  const [api, backups] = [await ownService(), scratchFolder()];
  const path = `/battles/${(await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" })).id}`;
  await api.post(`${path}/contacts`, hit("east"));
  const restore = await backUp(api, { TALLYHOUSE_BACKUP_DIR: backups });
  for (const _ of [1, 2, 3]) await api.post(`${path}/contacts`, hit("west"));
  const before = await watch(`${api.url}/v1${path}/stream`);

  expect((await restore()).output).toContain(`backed up in ${backups}`);
  const after = await watch(`${api.url}/v1${path}/stream`);
  const restored = await api.get(path);
  await soon(() => expect([before, after].map(({ events }) => events.at(-1)?.data)).toEqual([restored, restored]));
  expect([restored.summary, restored.version > before.events[0].id]).toEqual(["Ann 0, Bo 10", true]);
  const replaced = await ownService({ DATABASE_URL: `file:${backups}/${readdirSync(backups)[0]}` });
  expect((await replaced.get(path)).summary).toBe("Ann 30, Bo 10");
});

it("brings back no deleted bowler but one who has scores in the backup, and no full names", async () => {
  const api = await ownService();
  const league = `/leagues/${(await api.post("/leagues", { name: "Juniors" })).id}`;
  const [kid, scorer] = [await api.post("/bowlers", { name: "Larkspur" }), await api.post("/bowlers", { name: "Bo" })];
  await api.put(`${league}/members/${kid.id}`, {});
  const series = await api.post(`${league}/series`, { bowlerId: scorer.id, contestDate: "2026-09-08", games: [99] });
  const restore = await backUp(api);
  for (const path of [`/series/${series.id}`, `/bowlers/${kid.id}`, `/bowlers/${scorer.id}`]) await api.delete(path);
  await api.patch(league, { publicNames: "short" });

  expect((await restore()).output).toMatch(/stay deleted: 1[\s\S]*back with their scores: Bo/);
  expect(String(await everyRow(api.database))).not.toContain("Larkspur");
  expect([(await api.get(league)).publicNames, (await api.get(`/series/${series.id}`)).total]).toEqual(["short", 99]);
});

it("keeps the backup of the live data however many restores follow, and when the database has gone", async () => {
  const [api, TALLYHOUSE_BACKUP_DIR] = [await ownService(), scratchFolder()];
  await api.post("/bowlers", { name: "Pat" });
  const restore = await backUp(api, { TALLYHOUSE_BACKUP_DIR });
  for (const _ of [1, 2, 3, 4]) await restore();
  expect(readdirSync(TALLYHOUSE_BACKUP_DIR)).toHaveLength(4);

  const folder = scratchFolder();
  const name = "lost-2020-01-01T00-00-00.000Z-daily.db";
  writeFileSync(`${folder}/${name}`, "data");
  const service = await serve({ DATABASE_URL: `file:${scratchFolder()}/lost.db`, TALLYHOUSE_BACKUP_DIR: folder });
  const [, path] = /restore --replace (.*kept-.*)/.exec(service.output());
  expect(readFileSync(path, "utf8")).toBe("data");
});

it.each([
  ["Series", /moved to .*damaged-[\s\S]*stay revoked: Lost phone/],
  ["Key", /Keys: the damage hides/],
])("restores over a SQLite file whose table %s is damaged, once the service has stopped", async (table, words) => {
  const path = `${scratchFolder()}/data.db`;
  const settings = { DATABASE_URL: `file:${path}` };
  const service = await serve(settings);
  await tallyhouse(settings.DATABASE_URL, "keys", "create", "--name", "Lost phone", "--role", "referee");
  const file = new Sqlite(path);
  file.exec(`INSERT INTO "Bowler" ("id", "name") VALUES ('pat', 'Pat')`);
  const restore = await backUp({ settings });
  file.exec(`UPDATE "Key" SET "revokedAt" = '2026-09-08'`);
  // The service may be in the way, and a page that is still in the log would hide the damage.
  await expect.poll(() => file.pragma("wal_checkpoint(TRUNCATE)", { simple: true }), { timeout: 30_000 }).toBe(0);
  const page = file.prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?").pluck().get(table);
  file.close();
  const handle = await open(path, "r+");
  await handle.write(Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  await handle.close();

  expect(await restore()).toEqual({ code: 1, output: expect.stringContaining("Stop the service") });
  await service.stop();
  expect(await restore()).toEqual({ code: 0, output: expect.stringMatching(words) });
  expect((await (await ownService(settings)).all("/bowlers")).map(({ name }) => name)).toEqual(["Pat"]);
});

it("leaves no partial backup on Ctrl-C", async () => {
  const [api, folder] = [await ownService(), scratchFolder()];
  const players = Array.from({ length: 100_000 }, newId).map((id) => ({ id, name: id, nameKey: id }));
  await api.database.rewrite((transaction) => insertRows(transaction, "Player", players));
  const backup = launch([...TALLYHOUSE, "backup", `${folder}/backup.db`], api.settings);
  backup.child.stderr.once("data", () => backup.child.kill("SIGINT"));
  expect([await backup.ended, readdirSync(folder)]).toEqual([null, []]);
});

it("leaves no copy in TMPDIR on Ctrl-C", async () => {
  const [pipe, TMPDIR] = [`${scratchFolder()}/pipe`, scratchFolder()];
  execFileSync("mkfifo", [pipe]);
  const restore = launch([...TALLYHOUSE, "restore", pipe], { TMPDIR, DATABASE_URL: `file:${scratchFolder()}/new.db` });
  // This waits for the reader, which then waits for the rest.
  const writer = await open(pipe, "w");
  onTestFinished(() => writer.close());
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  expect([await restore.stop("SIGINT"), readdirSync(TMPDIR)]).toEqual([null, []]);
});
