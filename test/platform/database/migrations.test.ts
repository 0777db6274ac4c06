import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkColumnTypes } from "../../../scripts/prisma-schemas.ts";
import { sqlToReachModel } from "../../../scripts/schema-engine.ts";
import { TABLES } from "../../../src/platform/database/model.ts";
import { migrate } from "../../../src/platform/database-setup/migrate.ts";
import { engineFor } from "../../../src/platform/database-setup/open.ts";
import { open } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";
import { ownService } from "../../support/service.ts";

it("lead to the model", async () => {
  const url = await emptyDatabase();
  expect(await sqlToReachModel(url)).toContain("CREATE TABLE");
  await open(url);
  expect(await sqlToReachModel(url)).toBeNull();
});

it("keep the rules that a league of the first format was scored by, and number its teams", async () => {
  const DATABASE_URL = await emptyDatabase();
  const engine = await engineFor(DATABASE_URL);
  await migrate(engine, { to: "0001_first" });
  await engine.migrating(async ({ run }) => {
    await run(`INSERT INTO "League" VALUES ('old', 'Old', 'standard', 9, NULL, NULL, 3, 2, 5, 130, 2, 4, '[]')`);
    await run(`INSERT INTO "Team" VALUES ('b', 'old', 'Blue'), ('a', 'old', 'Red')`);
  });
  await engine.close();
  const api = await ownService({ DATABASE_URL });
  expect(await api.get("/leagues/old")).toMatchObject({
    establishGames: 9,
    handicap: null,
    teamSize: 3,
    gamesPerNight: 2,
    absenteePenalty: 5,
    vacancyScore: 130,
    pointsPerGame: 2,
    pointsForTotal: 4,
    seriesGames: 3,
    absenteeTieBreak: "rosterOrder",
  });
  expect((await api.all("/leagues/old/teams")).map(({ number, name }) => number + name)).toEqual(["1Red", "2Blue"]);
});

it("refuse a database from a newer version, and leave it as it is", async () => {
  const url = await emptyDatabase();
  const { engine } = await open(url);
  await engine.migrating(({ run }) =>
    run(`UPDATE "_prisma_migrations" SET "migration_name" = '9999_future' WHERE "migration_name" > '0002'`),
  );
  await expect(open(url)).rejects.toThrow(/newer version of Tallyhouse.*9999_future/);
  expect(new Set(await engine.appliedMigrations())).toEqual(new Set(["0001_first", "9999_future"]));
});

it.each(["DateTime", "Json?", "Decimal", "BigInt", "Bytes"])("can't be made for a column of the type %s", (type) => {
  expect(() => checkColumnTypes(`model Lane {\n  id String @id\n  oiled ${type}\n}`)).toThrow("The column oiled is a");
});

it("have a model that lists each table after those it refers to, which is the order of an export", () => {
  const models = readFileSync("prisma/model.prisma", "utf8").matchAll(/^model (\w+) \{(.*?)^\}/gms);
  const links = [...models].flatMap(([, table, body]) =>
    [...body.matchAll(/(\w+)\?? +@relation\(.*fields/g)].map(([, parent]) => [table, parent]),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(([table, parent]) => TABLES.indexOf(parent) > TABLES.indexOf(table))).toEqual([]);
});
