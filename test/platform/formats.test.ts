// Each folder in fixtures/ is a made-up database as one format stored it, with what the API then answered.
// They are never edited. RECORD_FORMAT=1 adds the current format, on the database that the suite runs on.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished, vi } from "vitest";
import { migrationNames } from "../../src/platform/database-setup/migrate.ts";
import { OPERATIONS } from "../support/contract.ts";
import { emptyDatabase, scratchFolder } from "../support/databases.ts";
import { databaseOf, FIXTURES, providerInUse, readFixture } from "../support/formats.ts";
import { tallyhouse } from "../support/processes.ts";
import { ownService } from "../support/service.ts";
import { oneOfEverything } from "../support/world.ts";

/** Routes that give no JSON, or what depends on the release, the date or the port. */
const NOT_STORED_DATA =
  /\/(stream|live|points|criteria|calendar|me|\{report\}|\{list\}|version|yearbook|scores-sent|events|award-types|boards|backups|file|feed|site|collection|\{sheet\})$/;
/** Before this format, the fixtures' one series made a match, and the other side lost it. */
const LONE_SERIES = { until: "0004_leagues", paths: /^\/leagues\/\w+\/(standings|matches)$/ };
/** Housekeeping clears away an abandoned session and the record of a delivery, once they are old enough. */
const CLEARED_IN_TIME = /^\/invaders\/sessions|\/deliveries$/;
const UNDOABLE_FROM = "0005_imports";
const KIND = providerInUse();

/** Whether a board's day is over goes by the clock, and is not stored. */
const withoutPassingStates = (_name, value) => (value?.endsAt ? { ...value, over: expect.any(Boolean) } : value);

async function record(format) {
  const api = await ownService();
  const url = api.settings.DATABASE_URL;
  const { pathFor, ids } = await oneOfEverything(api);
  await api.importFile(
    ids.leagues,
    "Name,Gender,Date,Game 1\nSam,M,2026-09-15,99\nLee,,2026-09-15,98",
    "?answer=noMatch:averages",
  );
  const answers = {};
  for (const { method, path } of OPERATIONS.filter((operation) => operation.path.startsWith("/v1"))) {
    if (method === "GET" && !NOT_STORED_DATA.test(path)) answers[pathFor(path)] = await api.get(pathFor(path));
  }
  await api.stop();
  const exported = `${scratchFolder()}/export`;
  await tallyhouse(url, "export", exported);
  const dump = () => String(execFileSync("pg_dump", ["--inserts", "--no-owner", url])).replace(/^(\\|--).*\n/gm, "");
  const files = {
    database: KIND === "sqlite" ? readFileSync(url.slice(5)) : dump(),
    export: readFileSync(exported),
    answers: JSON.stringify(answers),
  };
  mkdirSync(`${FIXTURES}/${format}`, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(`${FIXTURES}/${format}/${KIND}.${name}.gz`, gzipSync(content), { flag: "wx" });
}

async function expectWhole(format, DATABASE_URL) {
  const api = await ownService({ DATABASE_URL });
  const answers = Object.entries(JSON.parse(readFixture(format, "answers"), withoutPassingStates));
  for (const [path, answer] of answers) {
    if (format < LONE_SERIES.until && LONE_SERIES.paths.test(path))
      expect((await api.all(path)).map(({ matches }) => matches)).toEqual(path.endsWith("standings") ? [0, 0] : []);
    else if (!CLEARED_IN_TIME.test(path)) expect(await api.get(path), path).toMatchObject(answer);
  }
  const [{ sessionId, score }] = await api.all("/boards/arcade-stepped/scores");
  expect(
    (await api.post("/invaders/replays/verify", await api.get(`/invaders/sessions/${sessionId}/replay`))).score,
  ).toBe(score);
  const [league] = await api.all("/leagues");
  expect((await api.get(`/award-programs/${league.programId}`)).ownerId).toBe(league.id);
  const [last] = await api.all(`/leagues/${league.id}/imports`);
  if (format >= UNDOABLE_FROM)
    expect(await api.post(`/imports/${last.id}/undo`)).toMatchObject({
      removed: { series: 2, bowlers: 1 },
      restored: { bowlers: 1 },
    });
  expect([answers.length > 40, await api.audit()]).toEqual([true, []]);
}

it("has a fixture of the current format", async () => {
  const current = migrationNames().at(-1);
  if (process.env.RECORD_FORMAT) await record(current);
  expect(existsSync(`${FIXTURES}/${current}/${KIND}.database.gz`)).toBe(true);
});

it.each(readdirSync(FIXTURES))("opens a database of the format %s whole, and loads its export", async (format) => {
  await expectWhole(format, await databaseOf(format));

  const [loaded, exported] = [await emptyDatabase(), `${scratchFolder()}/export`];
  writeFileSync(exported, readFixture(format, "export"));
  expect((await tallyhouse(loaded, "import-all", exported)).code).toBe(0);
  await expectWhole(format, loaded);
});

it.each(readdirSync(FIXTURES))(
  "answers a repeat, and has the rows that expire, just after an upgrade from %s",
  async (format) => {
    const DATABASE_URL = await databaseOf(format);
    const answers = JSON.parse(readFixture(format, "answers"));
    const path = Object.keys(answers).find((each) => each.endsWith("/contacts"));
    // By now, housekeeping would clear the answer away.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(answers[path].items[0].createdAt) });
    onTestFinished(() => vi.useRealTimers());
    const api = await ownService({ DATABASE_URL });
    const { body } = await api
      .send("POST", path, { scorer: "west", shuttlecockPart: "base", bodyPart: "head" })
      .set("idempotency-key", "first contact");
    const { keyId: _id, keyName: _name, ...posted } = answers[path].items[0];
    expect([body, await api.get(path)]).toMatchObject([posted, answers[path]]);
    for (const each of Object.keys(answers).filter((other) => CLEARED_IN_TIME.test(other)))
      expect(await api.get(each), each).toMatchObject(answers[each]);
  },
);
