import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TALLYHOUSE } from "../../scripts/process.ts";
import { currentFormat } from "../../src/platform/database-setup/migrate.ts";
import { engineFor, formatOf } from "../../src/platform/database-setup/open.ts";
import { expectExamplesToWork } from "../support/console-examples.ts";
import { emptyDatabase, scratchFolder } from "../support/databases.ts";
import { databaseOf, RELEASED_FORMATS, readFixture } from "../support/formats.ts";
import { run, serve, tallyhouse } from "../support/processes.ts";
import { ownService } from "../support/service.ts";
import { everyRow } from "../support/world.ts";

const formatAt = async (url) => formatOf(await engineFor(url));

/** An export's header, and its rows in any order. */
function contentsOf(exported) {
  const [header, ...blocks] = String(exported)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const byTable = Object.fromEntries(blocks.flatMap(({ table, rows }) => (table ? [[table, rows]] : [])));
  return { ...header, ...byTable };
}

describe.each(RELEASED_FORMATS)("a database of the format %s", (format) => {
  it("is backed up and exported in that format, and is left as it is by every command that is refused", async () => {
    const [url, folder] = [await databaseOf(format), scratchFolder()];
    expect((await tallyhouse(url, "backup", `${folder}/backup.db`)).code).toBe(0);
    expect((await tallyhouse(`file:${folder}/backup.db`, "export", `${folder}/export`)).code).toBe(0);
    expect(contentsOf(readFileSync(`${folder}/export`))).toEqual(contentsOf(readFixture(format, "export")));

    const { port } = new URL((await ownService()).url);
    const refusals = await Promise.all([
      tallyhouse(url, "check"),
      tallyhouse(url, "keys", "create"),
      tallyhouse(url, "restore", `${folder}/backup.db`),
      run([...TALLYHOUSE, "serve"], { DATABASE_URL: url, PORT: port }),
    ]);
    const words = ["an earlier version's", "an earlier version's", "--replace", "already in use"];
    expect(refusals).toEqual(words.map((each) => ({ code: 1, output: expect.stringContaining(each) })));
    expect(await formatAt(url)).toBe(format);
  });

  it("is backed up, upgraded and repaired by serve, and then does the README's jobs", async () => {
    const triplicateOfZeros = `UPDATE "Award" SET "code" = 'triplicate', "type" = 'triplicate', "score" = 0
      WHERE "id" = (SELECT max("id") FROM "Award" WHERE "handedOutAt" IS NULL)`;
    const [DATABASE_URL, backups] = [await databaseOf(format, triplicateOfZeros), scratchFolder()];
    const service = await serve({ DATABASE_URL, TALLYHOUSE_BACKUP_DIR: backups });
    expect(service.output()).toMatch(/Repaired: Bowler \w+ \(Pat\): the award triplicate .* is stored but not earned/);
    const [backup] = readdirSync(backups).filter((name) => name.endsWith("before-upgrade.db"));
    expect([await formatAt(`file:${backups}/${backup}`), await formatAt(DATABASE_URL)]).toEqual([
      format,
      currentFormat(),
    ]);
    // The README shows the first score of a board.
    const board = "/boards/arcade-stepped/scores";
    for (const { id } of await service.all(board)) await service.delete(`${board}/${id}`);
    await expectExamplesToWork("README.md", service.url);
    expect((await tallyhouse(DATABASE_URL, "check")).code).toBe(0);
  });
});

it("upgrades nothing that it can't back up first", async () => {
  const [DATABASE_URL, notAFolder] = [await databaseOf("0008_games"), `${scratchFolder()}/file`];
  writeFileSync(notAFolder, "");
  expect(await run([...TALLYHOUSE, "serve"], { DATABASE_URL, TALLYHOUSE_BACKUP_DIR: notAFolder })).toEqual({
    code: 1,
    output: expect.stringContaining("No backup could be written"),
  });
  expect(await formatAt(DATABASE_URL)).toBe("0008_games");
});

it("takes private details out of the answers that were stored before, and knows who drew what", async () => {
  const answers = [
    { id: "b", name: "Ann", birthDate: "1999-09-09" },
    { id: "gone", name: "Cy", birthDate: null },
    { sheets: [{ rows: ["1999-09-09", "\0 \ud800 \\u0000"] }], ignoredColumns: ["\\u0000"] },
  ].map((answer, at) => `('${at}', 'hash', 99999999, '${JSON.stringify(answer)}', NULL)`);
  const script = `INSERT INTO "IdempotentAnswer" ("id", "requestHash", "minute", "answer", "receipt") VALUES ${answers};
    INSERT INTO "Bowler" ("id", "name") VALUES ('b', 'Ann');
    UPDATE "Tournament" SET "createdBy" = (SELECT min("id") FROM "Key" WHERE "role" = 'referee')`;
  const api = await ownService({ DATABASE_URL: await databaseOf("0008_games", script) });
  const stored = await api.database.read((source) =>
    source.find("IdempotentAnswer", { where: { id: { in: ["0", "1", "2"] } }, orderBy: { id: "asc" } }),
  );
  expect(stored.map(({ answer }) => JSON.parse(answer))).toEqual([
    { id: "b", name: "Ann" },
    { sheets: [], ignoredColumns: ["\\u0000"] },
  ]);
  expect(await api.all("/tournaments")).toMatchObject([{ invitedOnly: true }]);
  expect((await api.all("/keys")).map(({ createdBy }) => createdBy)).toEqual([null, expect.stringMatching(/^setting/)]);
  expect(String(await everyRow(api.database))).not.toContain("starter");
});

it("lists the keys that still work though their giver was revoked", async () => {
  const script = `INSERT INTO "Key" ("id", "name", "role", "secretHash", "createdAt", "revokedAt")
      VALUES ('old', 'Left', 'referee', '', '', '2026'), ('new', 'Deputy', 'referee', '', '', NULL);
    INSERT INTO "Invitation" ("id", "name", "role", "codeHash", "invitedBy", "createdAt", "expiresAt", "acceptedAt")
      VALUES ('new', 'Deputy', 'referee', '', 'old', '', '', '2026')`;
  const service = await serve({ DATABASE_URL: await databaseOf("0008_games", script) });
  expect(service.output()).toMatch(/"Deputy" came from "Left", which is revoked.*keys revoke new/);
});

it("creates nothing where there is no database", async () => {
  const [url, folder] = [await emptyDatabase(), scratchFolder()];
  const commands = [
    ["backup", `${folder}/b`],
    ["export", `${folder}/e`],
    ["keys", "create"],
  ];
  for (const outcome of await Promise.all(commands.map((command) => tallyhouse(url, ...command))))
    expect(outcome).toEqual({ code: 1, output: expect.stringContaining("There is no database") });
  expect([await formatAt(url), readdirSync(folder)]).toEqual([undefined, []]);
});

it("makes a SQLite file, new or not, its owner's alone", async () => {
  const [old, fresh] = [`${scratchFolder()}/old.db`, `${scratchFolder()}/new.db`];
  writeFileSync(old, "", { mode: 0o644 });
  for (const path of [old, fresh]) {
    await (await ownService({ DATABASE_URL: `file:${path}` })).post("/bowlers", { name: "Pat" });
    expect([path, `${path}-wal`].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o600]);
  }
});

it("restores over a database of an earlier format", async () => {
  const [url, backup] = [await databaseOf("0008_games"), `${scratchFolder()}/backup.db`];
  await tallyhouse(await databaseOf("0001_first"), "backup", backup);
  expect((await tallyhouse(url, "restore", "--replace", backup)).code).toBe(0);
  const api = await ownService({ DATABASE_URL: url });
  expect([await api.all("/games"), (await api.all("/players")).length, await api.audit()]).toEqual([[], 5, []]);
});
