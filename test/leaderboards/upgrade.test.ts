import { expect, it } from "vitest";
import { openUpgraded } from "../../src/commands/upgrade.ts";
import { migrate } from "../../src/platform/database-setup/migrate.ts";
import { engineFor } from "../../src/platform/database-setup/open.ts";
import { emptyDatabase } from "../support/databases.ts";
import { ownService } from "../support/service.ts";

const SCORES = [0, -1, 255, 256, -257, 70_000, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 255, -1];

it("ranks the scores of a format without months by month", async () => {
  const DATABASE_URL = await emptyDatabase();
  await migrate(await engineFor(DATABASE_URL), { to: "0006_events" });
  await (await engineFor(DATABASE_URL)).migrating(async ({ run }) => {
    for (const keep of ["all", "best"]) {
      await run(`INSERT INTO "Board" VALUES ('${keep}', 'Old', 'asc', '${keep}', false, 10)`);
      for (const [index, score] of SCORES.entries()) {
        const date = `2025-0${1 + (index % 2)}-1${index}`;
        await run(`INSERT INTO "Score" VALUES ('${keep}${index}', '${keep}', 'P${index % 3}', ${score}, NULL,
          'name p${index % 3}', NULL, ${index + 1}, '${date}T12:00:00.000Z', ${score}, NULL, NULL, 'd${date}')`);
      }
    }
  });
  const api = await ownService({ DATABASE_URL });
  const months = () =>
    Promise.all(
      ["all", "best"].flatMap((keep) =>
        [1, 2].map((month) => api.get(`/boards/${keep}/scores?period=month&date=2025-0${month}-01`)),
      ),
    );
  const upgraded = await months();
  expect(upgraded.map(({ items }) => items.map(({ rank }) => rank).join(""))).toEqual(["12335", "12245", "123", "123"]);
  // The rows above leave the other periods out, which a repair fills in.
  expect((await api.audit(true)).filter((line) => /month|ranked/.test(line))).toEqual([]);
  expect(await months()).toEqual(upgraded);
});

it("gives a stored total that had 0 added its place back", async () => {
  const DATABASE_URL = await emptyDatabase();
  await migrate(await engineFor(DATABASE_URL), { to: "0013_corrections" });
  await (await engineFor(DATABASE_URL)).migrating(async ({ run }) => {
    await run(`INSERT INTO "Board" ("id", "name", "order", "keep", "verified", "arrivals")
      VALUES ('old', 'Old', 'desc', 'total', false, 3)`);
    await run(`INSERT INTO "Score" ("id", "name", "playerKey", "score", "arrival", "reports", "all", "boardId", "createdAt", "sortKey")
      VALUES ${[
        "'a', 'Ann', 'name ann', 5, 1, NULL, NULL",
        "'b', 'Bo', 'name bo', 5, 2, NULL, NULL",
        "'c', 'Ann', 'name ann', 0, 3, NULL, NULL",
        "'a-all', 'Ann', 'name ann', 5, 3, 2, 'all'",
        "'b-all', 'Bo', 'name bo', 5, 2, 1, 'all'",
      ].map((row) => `(${row}, 'old', '2025-01-01T12:00:00.000Z', -5)`)}`);
  });
  await (await openUpgraded(await engineFor(DATABASE_URL))).close();
  const api = await ownService({ DATABASE_URL });
  expect((await api.all("/boards/old/scores")).map(({ name }) => name)).toEqual(["Ann", "Bo"]);
});
