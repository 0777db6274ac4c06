import { describe, expect, it } from "vitest";
import { Memo } from "../../../src/platform/database/memo.ts";
import { insertRows } from "../../../src/platform/database/store.ts";
import { cleanUp, OLD_VERSIONS } from "../../../src/platform/housekeeping.ts";
import { firstIdAt } from "../../../src/platform/ids.ts";
import { ownCalendar } from "../../support/boards.ts";
import { namesIn, open, outcomes, player, save } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";

describe("a read", () => {
  it("sees one moment, in every kind of query", async () => {
    const database = await open();
    await save(database, "a", "old");
    const seen = await database.read(async (snapshot) => {
      const first = await snapshot.find("Player", { where: {} });
      await Promise.all([save(database, "a", "new"), save(database, "b")]);
      return [
        first,
        await snapshot.find("Player", { where: {} }),
        await snapshot.prisma.player.findMany(),
        [await snapshot.get("Player", "a"), await snapshot.get("Player", "b")].filter(Boolean),
      ];
    });
    expect(seen).toEqual(Array(4).fill([player("a", "old")]));
  });

  it("never joins a snapshot that began before it", async () => {
    const database = await open();
    await database.read(async (snapshot) => {
      await snapshot.get("Player", "a");
      await save(database, "a");
      expect(await namesIn(database)).toEqual(["a"]);
    });
  });

  it("does not fail for another in the same snapshot", async () => {
    const database = await open();
    const reads = [database.read(({ prisma }) => prisma.$queryRaw`SELECT * FROM "Nowhere"`), namesIn(database)];
    expect(await outcomes(reads)).toEqual(["rejected", "fulfilled"]);
  });

  it("can't write, nor go on after it has ended", async () => {
    const database = await open();
    await expect(database.read(({ prisma }) => prisma.player.create({ data: player("a") }))).rejects.toThrow();
    const leaked = await database.read(async (snapshot) => snapshot);
    await expect(leaked.get("Player", "a")).rejects.toThrow("Transaction already closed");
    expect(await namesIn(database)).toEqual([]);
  });
});

describe("a remembered result", () => {
  function nameOfA() {
    const memo = new Memo(10);
    const counted = {
      runs: 0,
      in: (database) =>
        database.read((snapshot) =>
          snapshot.remember(memo, "a", ["players/a"], async () => {
            counted.runs++;
            return (await snapshot.get("Player", "a"))?.name;
          }),
        ),
    };
    return counted;
  }

  it("lasts through commits to other scopes, and no longer than one to its own on any instance", async () => {
    const url = await emptyDatabase();
    const [here, elsewhere, remembered] = [await open(url), await open(url), nameOfA()];
    for (let round = 1; round <= 10; round++) {
      await save(round % 2 ? here : elsewhere, "a", `name ${round}`);
      expect(await remembered.in(here)).toBe(`name ${round}`);
      await save(here, "b", `name ${round}`);
      expect([await remembered.in(here), remembered.runs]).toEqual([`name ${round}`, round]);
    }
  });

  it("does not outlast a restore", async () => {
    const [database, remembered] = [await open(), nameOfA()];
    expect(await remembered.in(database)).toBeUndefined();
    await database.rewrite((transaction) => insertRows(transaction, "Player", [player("a")]));
    expect(await remembered.in(database)).toBe("a");
  });

  it("has its scope's version forgotten after a day without a change", async () => {
    const database = await open();
    const version = (hours) => ({ id: `${hours} hours old`, version: firstIdAt(Date.now() - hours * 3_600_000) });
    await database.rewrite((transaction) => insertRows(transaction, "Scope", [version(23), version(25)]));
    await cleanUp(database, [OLD_VERSIONS]);
    const kept = await database.read((snapshot) => snapshot.find("Scope", { where: {}, orderBy: { id: "asc" } }));
    expect(kept.map(({ id }) => id)).toEqual(["", "23 hours old", "unversioned"]);
  });

  it("does not come back when the clock jumps, and the version that outdated it is forgotten", async () => {
    const [database, remembered] = [await open(), nameOfA()];
    expect(await remembered.in(database)).toBeUndefined();
    await save(database, "a");
    ownCalendar()(Date.now() + 7 * 86_400_000);
    await cleanUp(database, [OLD_VERSIONS]);
    expect(await database.read((snapshot) => snapshot.get("Scope", "players/a"))).toBeNull();
    expect(await remembered.in(database)).toBe("a");
  });
});
