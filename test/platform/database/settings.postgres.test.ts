import { describe, expect, inject, it } from "vitest";
import { createDatabase, runSql } from "../../../scripts/postgres.ts";
import { ALL_PLAYERS, barrier, name, namesIn, open, player, save } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";
import { databaseOf } from "../../support/formats.ts";
import { tallyhouse } from "../../support/processes.ts";
import { ownService } from "../../support/service.ts";

const withOptions = (url, ...settings) => `${url}?options=${encodeURIComponent(`-c ${settings.join(" -c ")}`)}`;
const databaseWith = (clauses) => createDatabase(inject("postgres").url, inject("postgres").prefix, clauses);
const playersOf = async (DATABASE_URL) => (await (await ownService({ DATABASE_URL })).all("/players")).length;

describe("a schema", () => {
  it.each([
    ["?schema=", (url, schema) => `${url}?schema=${schema}`],
    ["the search path", (url, schema) => withOptions(url, `search_path="${schema}"`)],
  ])("named by %s keeps its data, locks and workers to itself", async (_how, inSchema) => {
    const url = await emptyDatabase();
    await runSql(url, 'CREATE SCHEMA hall; CREATE SCHEMA "Staging"');
    const [plain, hall, staging] = await Promise.all(
      [url, inSchema(url, "hall"), inSchema(url, "Staging")].map((DATABASE_URL) => ownService({ DATABASE_URL })),
    );
    const holding = barrier();
    const held = plain.database.write([""], holding.wait);
    await holding.reached;
    await hall.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
    await staging.post("/tournaments", { name: "Open", event: "jet", format: "roundRobin", players: ["Cy", "Di"] });
    holding.release();
    await held;
    const summaries = async (api) => (await api.all("/battles")).map(({ west }) => west.name);
    expect(await Promise.all([plain, hall, staging].map(summaries))).toEqual([[], ["Ann"], ["Cy"]]);
  });

  const firstFormat = () => databaseOf("0001_first");

  it("never starts empty beside the data that an earlier version kept for it in public", async () => {
    const url = await firstFormat();
    await runSql(url, "CREATE SCHEMA hall");
    for (const other of [`${url}?schema=staging`, withOptions(url, "search_path=hall,public")])
      await expect(open(other)).rejects.toThrow("Set ?schema=public");
    expect(await playersOf(`${url}?schema=public`)).toBe(5);
    await runSql(url, "COMMENT ON TABLE _prisma_migrations IS 'hall'");
    await expect(open(`${url}?schema=hall`)).rejects.toThrow("Set ?schema=public");
  });

  it("is not created by a command that only reads", async () => {
    const url = await emptyDatabase();
    expect((await tallyhouse(`${url}?schema=hall`, "keys", "list")).code).toBe(1);
    expect(await runSql(url, "SELECT 1 FROM pg_namespace WHERE nspname = 'hall'")).toEqual([]);
  });

  it("of the role's name never hides the data in public", async () => {
    const url = await firstFormat();
    const { username } = new URL(url);
    expect(await playersOf(url)).toBe(5);
    await expect(open(`${url}?schema=${username}`)).rejects.toThrow("has the role's name");
    await runSql(url, `CREATE SCHEMA "${username}"`);
    expect(await playersOf(url)).toBe(5);
  });

  it("starts empty, and says so, beside a deployment that uses public by its own name", async () => {
    const url = await firstFormat();
    expect(await playersOf(url)).toBe(5);
    const staging = await open(`${url}?schema=staging`);
    expect([await namesIn(staging), staging.engine.notice]).toEqual([[], expect.stringContaining("?schema=public")]);
  });
});

it("keeps its own settings beside the URL's options", async () => {
  const url = await emptyDatabase();
  const options = ["synchronous_commit=off", "lock_timeout=0", "work_mem=7MB", "default_transaction_read_only=off"];
  const database = await open(withOptions(url, ...options));
  const settings = async ({ prisma }) =>
    Object.fromEntries(
      (await prisma.$queryRaw`SELECT name, current_setting(name) FROM pg_settings`).map(Object.values),
    );
  expect(await database.rewrite(settings)).toMatchObject({
    synchronous_commit: "on",
    lock_timeout: "5s",
    work_mem: "7MB",
  });
  expect(await database.read(settings)).toMatchObject({ transaction_read_only: "on", work_mem: "7MB" });
});

it("keeps every digit and letter, whatever the database's own settings", async () => {
  const url = await emptyDatabase();
  for (const setting of [
    "extra_float_digits = 0",
    "client_encoding = LATIN1",
    "default_transaction_isolation = serializable",
  ])
    await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
  const api = await ownService({ DATABASE_URL: url });
  await api.post("/boards", { id: "race", name: "Race" });
  const score = { name: "Łukasz", score: Number.MAX_SAFE_INTEGER };
  await api.post("/boards/race/scores", score);
  expect(await api.all("/boards/race/scores")).toMatchObject([score]);
});

it("refuses at the start a database that can't hold every name, and takes one that converts nothing", async () => {
  const encoded = (encoding) => databaseWith(`TEMPLATE template0 ENCODING '${encoding}' LOCALE 'C'`);
  await expect(open(await encoded("LATIN1"))).rejects.toThrow(/encoding is LATIN1.*createdb -E UTF8/);
  const database = await open(await encoded("SQL_ASCII"));
  await save(database, "a", "Łukasz");
  expect(await namesIn(database)).toEqual(["Łukasz"]);
});

it.each(["et", "da", "cs"])("sorts ids by their bytes in the locale %s", async (locale) => {
  const url = await databaseWith(`TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE '${locale}'`);
  const database = await open(url);
  const ids = ["aa", "ab", "ch", "d", "t", "z"];
  const inLocale = await runSql(url, `SELECT unnest('{${ids}}'::text[]) AS id ORDER BY 1`);
  expect(inLocale.map(({ id }) => id)).not.toEqual(ids);
  await database.write(ALL_PLAYERS, (write) => Promise.all(ids.map((id) => name(write, id))));
  expect(await database.read(({ prisma }) => prisma.player.findMany({ orderBy: { id: "asc" } }))).toEqual(
    ids.map((id) => player(id)),
  );
  const otherwiseSorted = `SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public'
    AND table_name <> '_prisma_migrations' AND data_type = 'text' AND collation_name IS DISTINCT FROM 'C'`;
  expect(await runSql(url, otherwiseSorted)).toEqual([]);
});
