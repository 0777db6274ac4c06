import { expect, it } from "vitest";
import { checkColumnTypes } from "../../../scripts/prisma-schemas.ts";
import { sqlToReachModel } from "../../../scripts/schema-engine.ts";
import { open } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";

it("lead to the model", async () => {
  const url = await emptyDatabase();
  expect(await sqlToReachModel(url)).toContain("CREATE TABLE");
  await open(url);
  expect(await sqlToReachModel(url)).toBeNull();
});

it("refuse a database from a newer version, and leave it as it is", async () => {
  const url = await emptyDatabase();
  const { engine } = await open(url);
  await engine.migrating(({ run }) => run(`UPDATE "_prisma_migrations" SET "migration_name" = '9999_future'`));
  await expect(open(url)).rejects.toThrow(/newer version of Tallyhouse.*9999_future/);
  await engine.migrating(async ({ all }) =>
    expect(await all('SELECT DISTINCT "migration_name" AS name FROM "_prisma_migrations"')).toEqual([
      { name: "9999_future" },
    ]),
  );
});

it.each(["DateTime", "Json?", "Decimal", "BigInt", "Bytes"])("can't be made for a column of the type %s", (type) => {
  expect(() => checkColumnTypes(`model Lane {\n  id String @id\n  oiled ${type}\n}`)).toThrow("The column oiled is a");
});
