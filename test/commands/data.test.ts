import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DATA_RULES } from "../../src/domains.ts";
import { withDatabase } from "../../src/platform/database-setup/open.ts";
import { emptyDatabase, scratchFolder } from "../support/databases.ts";
import { serve, tallyhouse } from "../support/processes.ts";
import { ownService } from "../support/service.ts";
import { everyRow, oneOfEverything } from "../support/world.ts";

async function filledService() {
  const api = await ownService();
  return { api, url: api.settings.DATABASE_URL, ...(await oneOfEverything(api)) };
}

function fileOf(content) {
  const path = `${scratchFolder()}/file`;
  writeFileSync(path, content);
  return path;
}

it("backs up while the service writes, and restores over it only when told to", async () => {
  const { api, url, pathFor } = await filledService();
  const backup = `${scratchFolder()}/backup.db`;
  let done: object;
  tallyhouse(url, "backup", backup).then((result) => {
    done = result;
  });
  while (!done)
    await api.post(pathFor("/battles/{id}/contacts"), { scorer: "east", shuttlecockPart: "base", bodyPart: "head" });
  expect(done.code).toBe(0);
  expect((await tallyhouse(`file:${backup}`, "check")).code).toBe(0);
  await api.delete(pathFor("/battles/{id}"));

  expect(await tallyhouse(url, "restore", backup)).toEqual({ code: 1, output: expect.stringContaining("--replace") });
  expect(await tallyhouse(url, "restore", "--replace", fileOf(""))).toEqual({
    code: 1,
    output: expect.stringContaining("not a Tallyhouse backup"),
  });
  expect((await tallyhouse(url, "restore", "--replace", backup)).code).toBe(0);
  expect(await everyRow(api.database)).toEqual(await withDatabase(`file:${backup}`, DATA_RULES, everyRow));
  expect((await api.get(pathFor("/battles/{id}"))).west.score).toBe(10);
});

it("restores all of a database whose service was killed, and nothing from a copy that lacks its log", async () => {
  const file = `${scratchFolder()}/killed.db`;
  await (await serve({ DATABASE_URL: `file:${file}` })).stop();
  const killed = await serve({ DATABASE_URL: `file:${file}` });
  const battle = await killed.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
  await killed.stop("SIGKILL");
  copyFileSync(file, `${file}.copy`);
  const { api, url } = await filledService();
  const before = await everyRow(api.database);

  expect(await tallyhouse(url, "restore", "--replace", `${file}.copy`)).toEqual({
    code: 1,
    output: expect.stringContaining("-wal file must be beside it"),
  });
  expect(await everyRow(api.database)).toEqual(before);
  expect((await tallyhouse(url, "restore", "--replace", file)).code).toBe(0);
  expect(await api.all("/battles")).toEqual([battle]);
});

it("moves everything to SQLite and back, and nothing from an export that was cut short", async () => {
  const { api, url } = await filledService();
  const [there, back, folder] = [await emptyDatabase("sqlite"), await emptyDatabase(), scratchFolder()];
  expect((await tallyhouse(url, "export", `${folder}/none/1`)).output).toContain("There is no folder");
  expect((await tallyhouse(url, "export", `${folder}/1`)).output).toMatch(/rows so far[\s\S]*Wrote \d+ rows/);
  const cut = fileOf(readFileSync(`${folder}/1`, "utf8").split("\n").slice(0, -3).join("\n"));
  expect(await tallyhouse(there, "import-all", cut)).toEqual({
    code: 1,
    output: expect.stringContaining("is cut short"),
  });
  for (const [database, ...command] of [
    [there, "import-all", `${folder}/1`],
    [there, "export", `${folder}/2`],
    [back, "import-all", `${folder}/2`],
  ])
    expect((await tallyhouse(database, ...command)).code).toBe(0);
  expect(await withDatabase(back, DATA_RULES, everyRow)).toEqual(await everyRow(api.database));
});

it("finds every kind of derived result that is wrong, and repairs it", async () => {
  const { api, url, ids } = await filledService();
  const derived = async () =>
    (await everyRow(api.database))
      .filter((row) => !/^(FeedEntry|CommitCounter|Task) /.test(row))
      .map((row) => row.replace(/"commitNumber":\d+/, "").replace(/"version":\d+|^Award \{"id":"\w+"/, ""))
      .sort();
  const before = await derived();
  await api.tamper("Battle", { id: ids.battles }, { westScore: 99 });
  await api.tamper("Tournament", {}, { winnerSeed: 3 });
  await api.tamper("Series", {}, { average: 1, pins: 1 });
  await api.tamper("Award", { handedOutAt: null }, null);
  await api.tamper("Score", { boardId: "arcade-stepped" }, { score: 99_999 });
  await api.tamper("RankNode", { boardId: ids.boards }, null);
  const broken = await everyRow(api.database);
  const { code, output } = await tallyhouse(url, "check");
  for (const finding of [
    "westScore is 99",
    "winnerSeed is 3",
    "pins is 1",
    "stored averages",
    "is earned but not stored",
    "score is 99999",
    "behind its ranks",
  ])
    expect(output).toContain(finding);
  expect([code, await everyRow(api.database)]).toEqual([3, broken]);
  expect((await tallyhouse(url, "check", "--repair")).code).toBe(0);
  expect(await derived()).toEqual(before);
});

it("imports a league's file, and lists each of its faults", async () => {
  const { api, url, pathFor } = await filledService();
  const run = (text, ...more) => tallyhouse(url, "import", fileOf(text), "--league", "tuesday", ...more);
  expect(await run("Name,Date,G1\nPat,2026-09-15,301\nSam,soon,1")).toEqual({
    code: 1,
    output: expect.stringMatching(/^Row 2, "G1".*\nRow 3, "Date".*\ntallyhouse: Nothing was imported.\n$/),
  });
  const OFF_SCHEDULE = ["--answer", "noMatch:averages"];
  for (const more of [["--dry-run"], []])
    expect(
      (await run("Name,Date,G1\nLee,1/2/2027,100", "--date-order", "dmy", ...OFF_SCHEDULE, ...more)).output,
    ).toContain("Series: 1 created");
  expect(await api.all(pathFor("/leagues/{id}/series?from=2027-02-01"))).toHaveLength(1);
  const own = "Who,Date,G1,G2,Total\nLee,2027-03-01,100,90,100";
  expect((await run(own, "--column", "name:Who")).output).toContain("is a blind score (--unmarked-blinds).");
  expect((await run("Name,Bo's go\nLee,150")).output).toContain("(--column 'score:Bo'\\''s go')");
  expect(
    (await run(own, "--column", "name:Who", "--column", "date:Date", "--unmarked-blinds", ...OFF_SCHEDULE)).output,
  ).toMatch(/^Series: 1 created[\s\S]*Who as name, Date as date, G1 as game1/);
});

it("plays a replay through, and refuses a file that is none", async () => {
  const { replay, result } = JSON.parse(readFileSync("test/invaders/rules/fixtures/arcade-v1-2.json", "utf8"));
  expect(
    JSON.parse((await tallyhouse("", "replay", fileOf(`\ufeff${JSON.stringify(replay, null, 2)}`))).output),
  ).toEqual(result);
  expect(await tallyhouse("", "replay", fileOf('{"ruleset":"classic"}'))).toEqual({
    code: 1,
    output: expect.stringContaining("rulesetVersion is required"),
  });
});

it.each([
  [80_000_000, 0, '"status":"playing"'],
  [80_000_001, 1, "over the limit"],
])("given a replay of %d bytes, exits with %d", async (bytes, code, words) => {
  const replay = JSON.stringify({ ruleset: "classic", rulesetVersion: 1, seed: 1, options: {}, inputs: [] });
  expect(await tallyhouse("", "replay", fileOf(replay.padEnd(bytes)))).toEqual({
    code,
    output: expect.stringContaining(words),
  });
});
