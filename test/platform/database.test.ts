import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { sqlToReachModel } from "../../scripts/schema-engine.ts";
import { sql } from "../../src/platform/database/model.ts";
import { openDatabase } from "../../src/platform/database/open.ts";
import { MAX_WAITING_WRITES } from "../../src/platform/database/writer.ts";
import { emptyDatabase } from "../support/databases.ts";

async function open(url) {
  const database = await openDatabase(url ?? (await emptyDatabase()));
  onTestFinished(() => database.close());
  return database;
}

const player = (id, name = id) => ({ id, name, nameKey: id });
const idsIn = (database) =>
  database.read(async ({ prisma }) => (await prisma.player.findMany({ orderBy: { id: "asc" } })).map(({ id }) => id));
const nameIn = (database, id) => database.read(async (source) => (await source.get("Player", id))?.name);
const outcomes = async (writes) => (await Promise.allSettled(writes)).map(({ status }) => status);

const WAYS = {
  "by Prisma": (write, id) => write.prisma.player.create({ data: player(id) }),
  "by put": async (write, id) => write.put("Player", player(id)),
  "by put and then a query": (write, id) => write.put("Player", player(id)) ?? write.prisma.player.count(),
};

describe("the write entry", () => {
  it.each(Object.entries(WAYS))(
    "keeps acknowledged writes when one beside them rolls back, all made %s",
    async (_way, create) => {
      const database = await open();
      let during: Promise<unknown>;
      const before = database.write((write) => create(write, "before"));
      const failing = database.write(async (write) => {
        await create(write, "lost");
        during = database.write((other) => create(other, "during"));
        await sleep(20);
        expect(await idsIn(database)).toEqual([]);
        throw new Error("refused");
      });
      const after = database.write(async (write) => {
        expect(await write.get("Player", "lost")).toBeNull();
        return create(write, "after");
      });
      await expect(failing).rejects.toThrow("refused");
      await Promise.all([before, during, after]);
      expect(await idsIn(database)).toEqual(["after", "before", "during"]);
      expect(await nameIn(database, "lost")).toBeUndefined();
    },
  );

  it("fails only the write that breaks a constraint, even when that shows at the shared commit", async () => {
    const database = await open();
    const put = (row) => database.write(async (write) => write.put("Player", row));
    expect(await outcomes([put(player("a")), put({ ...player("b"), nameKey: "a" }), put(player("c"))])).toEqual([
      "fulfilled",
      "rejected",
      "fulfilled",
    ]);
    expect(await idsIn(database)).toEqual(["a", "c"]);
  });

  it("acknowledges no write that swallowed a failed statement", async () => {
    const database = await open();
    const careless = database.write(async (write) => {
      write.put("Player", player("a"));
      await write.query(sql`SELECT * FROM "Nowhere"`).catch(() => {});
    });
    expect(await outcomes([careless, database.write((write) => WAYS["by put"](write, "b"))])).toEqual([
      "rejected",
      "fulfilled",
    ]);
    expect(await idsIn(database)).toEqual(["b"]);
  });

  it("is the only way to write", async () => {
    const database = await open();
    await expect(database.read(({ prisma }) => prisma.player.create({ data: player("a") }))).rejects.toThrow();
    expect(await idsIn(database)).toEqual([]);
    const leaked = await database.write(async ({ prisma }) => ({ prisma }));
    await expect(leaked.prisma.player.create({ data: player("a") })).rejects.toThrow("after its write had ended");
  });

  it("refuses at once when too many writes are waiting", async () => {
    const database = await open();
    const writes = Array.from({ length: MAX_WAITING_WRITES }, () => database.write(async () => {}));
    await expect(database.write(async () => {})).rejects.toMatchObject({ code: "overloaded", status: 503 });
    expect(new Set(await outcomes(writes))).toEqual(new Set(["fulfilled"]));
  });
});

describe("a read", () => {
  it("leaves no old row in the cache by coming just before a commit", async () => {
    const database = await open();
    await database.write(async (write) => write.put("Player", player("a", "old")));
    const { announce } = database.engine;
    database.engine.announce = async (...args) => {
      expect(await nameIn(database, "a")).toBe("old");
      return announce(...args);
    };
    await database.write(async (write) => write.put("Player", player("a", "new")));
    expect(await nameIn(database, "a")).toBe("new");
  });

  it("is never stale, whoever wrote and however", async () => {
    const url = await emptyDatabase();
    const [here, elsewhere] = [await open(url), await open(url)];
    const renames = [
      (write, name) => write.put("Player", player("a", name)),
      (write, name) => write.prisma.player.update({ where: { id: "a" }, data: { name } }),
    ];
    for (let round = 0; round < 40; round++) {
      await (round % 4 < 2 ? here : elsewhere).write(async (write) => renames[round % 2](write, `name ${round}`));
      expect([await nameIn(here, "a"), await nameIn(elsewhere, "a")]).toEqual([`name ${round}`, `name ${round}`]);
    }
  });
});

describe("the migrations", () => {
  it("lead to the model", async () => {
    const url = await emptyDatabase();
    expect(await sqlToReachModel(url)).toContain("CREATE TABLE");
    await open(url);
    expect(await sqlToReachModel(url)).toBeNull();
  });

  it("refuse a database from a newer version, and leave it as it is", async () => {
    const url = await emptyDatabase();
    const database = await open(url);
    await database.write(({ prisma }) =>
      prisma.$executeRawUnsafe(`UPDATE "_prisma_migrations" SET "migration_name" = '9999_future'`),
    );
    await expect(openDatabase(url)).rejects.toThrow(/newer version of Tallyhouse.*9999_future/);
    expect(
      await database.read((source) => source.query(sql`SELECT "migration_name" AS name FROM "_prisma_migrations"`)),
    ).toEqual([{ name: "9999_future" }]);
  });
});
