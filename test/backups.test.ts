import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { BackupFolder } from "../src/platform/backup/folder.ts";
import { engineFor } from "../src/platform/database-setup/open.ts";
import { boardOn, gamerOn, ownCalendar } from "./support/boards.ts";
import { emptyDatabase, scratchFolder } from "./support/databases.ts";
import { soon } from "./support/invaders.ts";
import { ownService } from "./support/service.ts";

const metric = async (api, name) =>
  Number(new RegExp(`^${name} (.*)`, "m").exec((await api.send("GET", "/metrics")).text)[1]);

it("takes a daily backup by itself, beside the database, which an admin can download", async () => {
  const DATABASE_URL = await emptyDatabase("sqlite");
  const api = await ownService({ DATABASE_URL, TALLYHOUSE_BACKUP_DIR: "" });
  await api.post("/bowlers", { name: "Pat" });
  await soon(async () => expect(await api.all("/backups")).toMatchObject([{ reason: "daily" }]));
  const { items, folder } = await api.get("/backups");
  expect(folder).toBe(`${dirname(DATABASE_URL.slice(5))}/backups`);
  expect(statSync(`${folder}/${readdirSync(folder)[0]}`).mode & 0o777).toBe(0o600);
  expect(await metric(api, "tallyhouse_last_backup_timestamp_seconds")).toBe(Date.parse(items[0].createdAt) / 1000);

  const copy = `${scratchFolder()}/copy.db`;
  writeFileSync(copy, (await api.send("GET", `/backups/${items[0].id}/file`).responseType("blob")).body);
  expect(await (await ownService({ DATABASE_URL: `file:${copy}` })).all("/bowlers")).toMatchObject([{ name: "Pat" }]);
  await api.refused(404, "GET", "/backups/test/file");
});

it("shows a failed backup until one works, and takes one for a repeated request", async () => {
  const folder = `${scratchFolder()}/backups`;
  writeFileSync(folder, "");
  const api = await ownService({ TALLYHOUSE_BACKUP_DIR: folder });
  const state = async () => [
    (await api.get("/backups")).lastFailure?.message,
    await metric(api, "tallyhouse_backup_failed"),
  ];
  const { detail } = await api.refused(409, "POST", "/backups");
  expect([detail, await state()]).toEqual([expect.stringContaining(folder), [detail, 1]]);

  rmSync(folder);
  for (const _twice of [1, 2]) await api.send("POST", "/backups").set("idempotency-key", "once").expect(201);
  expect(await state()).toEqual([undefined, 0]);
  expect((await api.all("/backups")).filter(({ reason }) => reason === "manual")).toHaveLength(1);
});

it("keeps the last 14 daily backups, and touches no other reason's or database's", async () => {
  const [setClock, path] = [ownCalendar(), scratchFolder()];
  const folderFor = async (name) =>
    BackupFolder.of({ TALLYHOUSE_BACKUP_DIR: path }, await engineFor(`file:${path}/${name}.db`));
  const [own, other] = [await folderFor("club"), await folderFor("club-2")];
  const write = async (file) => writeFileSync(file, "data");
  const abandoned = `${own.fileOf("crashed")}.1.partial`;
  writeFileSync(abandoned, "");
  utimesSync(abandoned, 0, 0);
  setClock("2030-01-01");
  await own.add("before-upgrade", write);
  await other.add("daily", write);
  for (let day = 2; day <= 20; day++) {
    setClock(Date.UTC(2030, 0, day));
    await own.add("daily", write);
  }
  await expect(own.add("daily", () => Promise.reject(new Error("no room")))).rejects.toThrow("no room");
  const days = (folder) => folder.list().map(({ createdAt }) => new Date(createdAt).getUTCDate());
  expect([days(own), days(other)]).toEqual([[20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 1], [1]]);
  expect(readdirSync(path)).toHaveLength(16);
});

it("has every commit in SQLite's file soon after, and nothing of those who were erased", async () => {
  const file = `${scratchFolder()}/live.db`;
  const api = await ownService({ DATABASE_URL: `file:${file}` });
  const board = await boardOn(api, { openToGamers: true });
  const gamers = await Promise.all(
    Array.from({ length: 150 }, (_, at) => gamerOn(api, `${at % 3 ? "Stays" : "Larkspur"} ${at}`)),
  );
  for (const score of [3, 1, 2]) await Promise.all(gamers.map((gamer) => gamer.post(board.path, { score })));
  for (const gamer of gamers.filter(({ name }) => name.startsWith("Larkspur"))) await api.delete(gamer.path);

  await soon(() => expect(statSync(`${file}-wal`).size).toBe(0));
  // Closing a file in the service's own process would drop its locks.
  execFileSync("cp", [file, `${file}.copy`]);
  expect(readFileSync(`${file}.copy`, "latin1").match(/larkspur/gi)).toBeNull();
  expect(await (await ownService({ DATABASE_URL: `file:${file}.copy` })).all(board.path)).toHaveLength(300);
});
