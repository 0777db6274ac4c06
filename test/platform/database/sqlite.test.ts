import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { LOCK_TIMEOUT_MS } from "../../../src/platform/database/engine.ts";
import { ALL_PLAYERS, barrier, name, namesIn, open, save } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";

it("has a write outwait bulk work that holds the file for longer than another program may", async () => {
  const url = await emptyDatabase("sqlite");
  const [importer, other, holding] = [await open(url), await open(url), barrier()];
  const bulk = importer.write(ALL_PLAYERS, (write) => name(write, "a").then(holding.wait), true);
  await holding.reached;
  await Promise.all([bulk, save(other, "b"), sleep(LOCK_TIMEOUT_MS + 500).then(holding.release)]);
  expect(await namesIn(other)).toEqual(["a", "b"]);
});

it("asks for a full flush of the drive", async () => {
  const { engine } = await open(await emptyDatabase("sqlite"));
  const pragmas = await engine.write(new Map(), false, ({ prisma }) =>
    Promise.all([prisma.$queryRaw`PRAGMA fullfsync`, prisma.$queryRaw`PRAGMA synchronous`]),
  );
  expect(pragmas).toEqual([[{ fullfsync: 1n }], [{ synchronous: 2n }]]);
});
