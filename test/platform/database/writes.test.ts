import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { newBoardRow } from "../../../src/leaderboards/boards/boards.rows.ts";
import { HAVE_UNIQUE_INDEXES } from "../../../src/platform/database/model.ts";
import { MAX_WAITING_WRITES } from "../../../src/platform/database/writer.ts";
import { ALL_PLAYERS, barrier, name, namesIn, open, outcomes, player, save } from "../../support/database.ts";
import { emptyDatabase } from "../../support/databases.ts";

describe("writes that share a commit", () => {
  it("keep their changes when one beside them is refused, and never see that one's", async () => {
    const database = await open();
    let during: Promise<unknown>;
    const before = save(database, "before");
    const failing = database.write(ALL_PLAYERS, async (write) => {
      await name(write, "lost");
      during = save(database, "during");
      await sleep(20);
      expect(await namesIn(database)).toEqual([]);
      throw new Error("refused");
    });
    const after = database.write(ALL_PLAYERS, async (write) => {
      expect(await write.find("Player", { where: {} })).toEqual([player("before")]);
      await name(write, "after");
    });
    await expect(failing).rejects.toThrow("refused");
    await Promise.all([before, during, after]);
    expect(await namesIn(database)).toEqual(["after", "before", "during"]);
  });

  it("fail alone for a constraint, which shows only after they have returned", async () => {
    const database = await open();
    const put = (row) => database.write([`players/${row.id}`], async (write) => write.put("Player", row));
    const writes = [put(player("a")), put({ ...player("b"), nameKey: "a" }), put(player("c"))];
    expect(await outcomes(writes)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await namesIn(database)).toEqual(["a", "c"]);
  });

  it("fail alone for a failed statement, even one that they swallowed", async () => {
    const database = await open();
    const careless = database.write(["players/a"], async (write) => {
      await name(write, "a");
      await write.find("Player", { where: { nothing: 1 } }).catch(() => {});
    });
    expect(await outcomes([careless, save(database, "b")])).toEqual(["rejected", "fulfilled"]);
    expect(await namesIn(database)).toEqual(["b"]);
  });

  it("see what an earlier one's deletion cascaded to", async () => {
    const database = await open();
    const board = newBoardRow({ id: "b", name: "B" });
    const write = (work) => database.write(["boards/b"], work);
    await write(async (each) => {
      each.put("Board", board);
      each.put("RankNode", { id: "n", boardId: "b", counts: "{}" });
    });
    const [, , node] = await Promise.all([
      write((each) => each.get("RankNode", "n")),
      write(async (each) => each.delete("Board", board)),
      write((each) => each.get("RankNode", "n")),
    ]);
    expect(node).toBeNull();
  });

  it("are refused at once when too many are waiting", async () => {
    const database = await open();
    const writes = Array.from({ length: MAX_WAITING_WRITES }, () => database.write([], async () => {}));
    await expect(database.write([], async () => {})).rejects.toMatchObject({ code: "overloaded", status: 503 });
    expect(new Set(await outcomes(writes))).toEqual(new Set(["fulfilled"]));
  });
});

describe("a write", () => {
  it("loses no update to others in its scope, on any instance", async () => {
    const url = await emptyDatabase();
    const instances = [await open(url), await open(url)];
    await save(instances[0], "a", "0");
    const addOne = async (write) => name(write, "a", String(Number((await write.get("Player", "a")).name) + 1));
    await Promise.all(
      Array.from({ length: 12 }, async (_, client) => {
        const scopes = client % 3 === 0 ? ALL_PLAYERS : ["players/a"];
        const database = instances[client % 2];
        for (let round = 0; round < 10; round++)
          await (client < 2 ? database.writeInBulk(scopes, addOne) : database.write(scopes, addOne));
      }),
    );
    expect(await namesIn(instances[0])).toEqual(["120"]);
  });

  it.each([
    [
      "changes a row in place",
      async (write) => Object.assign(await write.get("Player", "a"), { name: "new" }),
      /read.only/,
    ],
    [
      "changes a row after putting it",
      async (write) => {
        const row = player("b");
        write.put("Player", row);
        row.name = "new";
      },
      /read.only/,
    ],
    ["overwrites a row that it has not read", async (write) => write.put("Player", player("a", "new")), /unique/i],
    ["filters by undefined", (write) => write.find("Player", { where: { id: undefined } }), /id is undefined/],
    ["opens a transaction of Prisma's", (write) => write.prisma.$transaction([]), /undefined/],
    ["sends SQL of its own", (write) => write.query("UPDATE Player SET name = 'new' RETURNING name"), /not a function/],
  ])("fails, and changes nothing, if it %s", async (_how, work, message) => {
    const database = await open();
    await save(database, "a", "old");
    await expect(database.write(["players/a", "players/b"], async (write) => work(write))).rejects.toThrow(message);
    expect(await namesIn(database)).toEqual(["old"]);
  });

  it("can't put a row after another of its branches has thrown", async () => {
    const database = await open();
    const late = barrier();
    let straggler: Promise<unknown>;
    const refused = database.write(ALL_PLAYERS, (write) => {
      straggler = late.wait().then(() => write.put("Player", player("late")));
      return Promise.all([straggler, Promise.reject(new Error("refused"))]);
    });
    const next = database.write(ALL_PLAYERS, async (write) => {
      late.release();
      await expect(straggler).rejects.toThrow("after it had ended");
      await name(write, "next");
    });
    expect(await outcomes([refused, next])).toEqual(["rejected", "fulfilled"]);
    expect(await namesIn(database)).toEqual(["next"]);
  });

  it("holds the scope of an id that it has claimed", async () => {
    const database = await open();
    await database.write([], (write) =>
      name(
        write,
        write.claimNewId((id) => `players/${id}`),
        "new",
      ),
    );
    expect(await namesIn(database)).toEqual(["new"]);
  });

  it("that races another to add one id runs again, and finds the other's row", async () => {
    const database = await open();
    const answer = (text) => async (write) => {
      const first = await write.get("IdempotentAnswer", "k");
      if (!first) write.put("IdempotentAnswer", { id: "k", requestHash: "", minute: 0, answer: text, receipt: null });
      return first?.answer ?? text;
    };
    const answers = await Promise.all([database.write(["one"], answer("one")), database.write(["two"], answer("two"))]);
    expect(answers).toEqual(["one", "one"]);
  });
});

describe("a write in bulk", () => {
  /** Names "copy" after "original", and waits at `planned` in its first run. */
  async function copying() {
    const database = await open();
    await save(database, "original", "first");
    const planned = barrier();
    let runs = 0;
    const done = database.writeInBulk(ALL_PLAYERS, async (write) => {
      const found = await write.find("Player", { where: { id: { gte: "o", lt: "p" } }, orderBy: { id: "asc" } });
      await name(write, "copy", found.map((row) => row.name).join());
      if (++runs === 1) await planned.wait();
    });
    await planned.reached;
    const finish = async () => {
      planned.release();
      await done;
      return { runs, copy: (await namesIn(database))[0] };
    };
    return { database, finish };
  }

  it("holds nobody up while it plans, and keeps its plan when they changed nothing that it read", async () => {
    const { database, finish } = await copying();
    await save(database, "unrelated");
    expect(await finish()).toEqual({ runs: 1, copy: "first" });
  });

  it.each([
    ["changed", "original", "second"],
    ["added", "other", "first,second"],
  ])("plans again when a row that it looked for was %s", async (_how, id, copy) => {
    const { database, finish } = await copying();
    await save(database, id, "second");
    expect(await finish()).toEqual({ runs: 2, copy });
  });

  it("takes the lock for its third plan", async () => {
    const database = await open();
    let runs = 0;
    await database.writeInBulk(ALL_PLAYERS, async (write) => {
      await name(write, "a", `${(await write.get("Player", "a"))?.name} and bulk`);
      if (++runs < 3) await save(database, "a", `rival ${runs}`);
    });
    expect(await namesIn(database)).toEqual(["rival 2 and bulk"]);
  });

  it("takes no lock for a dry run", async () => {
    const url = await emptyDatabase();
    const [here, elsewhere, holding] = [await open(url), await open(url), barrier()];
    const holder = elsewhere.write([""], holding.wait);
    await holding.reached;
    const tried = await (await open(url)).writeInBulk(ALL_PLAYERS, async (write) => {
      await name(write, "a");
      write.discard();
      return write.get("Player", "a");
    });
    holding.release();
    await holder;
    expect([tried, await namesIn(here)]).toEqual([player("a"), []]);
  });
});

describe("a write that needs more scopes than it declared", () => {
  it.each(["write", "writeInBulk"])("holds them too, so that no %s is lost", async (how) => {
    const url = await emptyDatabase();
    const instances = [await open(url), await open(url)];
    await save(instances[0], "a", "");
    const addLetter = async (write) => name(write, "a", `${(await write.get("Player", "a")).name}x`);
    await Promise.all(Array.from({ length: 12 }, (_, at) => instances[at % 2][how]([`players/${at}`], addLetter)));
    expect(await namesIn(instances[0])).toEqual(["x".repeat(12)]);
  });

  it("holds their parent in place of more than the database has locks for", async () => {
    const database = await open();
    await database.write([], async (write) => {
      for (let id = 0; id < 20_000; id++) write.put("Player", player(String(id)));
    });
    expect(await database.read(({ prisma }) => prisma.player.count())).toBe(20_000);
  });
});

it("shows a write the rows as they were and as they are, and lets it put back a row that it has deleted", async () => {
  const database = await open();
  await save(database, "a", "old");
  const seen = await database.write(ALL_PLAYERS, async (write) => {
    write.delete("Player", await write.uncached.get("Player", "a"));
    write.put("Player", player("a", "new"));
    return [await write.before.get("Player", "a"), await write.uncached.get("Player", "a")];
  });
  expect([seen, await namesIn(database)]).toEqual([[player("a", "old"), player("a", "new")], ["new"]]);
});

it("knows which tables have a unique index", () => {
  const models = readFileSync("prisma/model.prisma", "utf8").split(/^model /m);
  expect(HAVE_UNIQUE_INDEXES).toEqual(models.filter((text) => /@unique/.test(text)).map((text) => text.split(" ")[0]));
});
