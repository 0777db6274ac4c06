import fc from "fast-check";
import { expect, it } from "vitest";
import { newBoardRow } from "../../../src/leaderboards/boards/boards.rows.ts";
import { chunks } from "../../../src/platform/collections.ts";
import { insertRows, MANY_ROWS, updateRows, upsertRows } from "../../../src/platform/database/store.ts";
import { ALL_PLAYERS, open, player } from "../../support/database.ts";

const text = fc.constantFrom("a", "aa", "ch", "t", "z", "Z", "0");
const key = fc.record({
  name: text,
  role: text,
  leagueId: fc.option(text),
  secretHash: fc.constant(""),
  createdAt: fc.constant(""),
  ...Object.fromEntries(
    ["tournamentId", "court", "boards", "createdBy", "lastUsedAt", "revokedAt"].map((column) => [
      column,
      fc.constant(null),
    ]),
  ),
});
const range = fc.record(
  { in: fc.array(text), not: text, gt: text, gte: text, lt: text, lte: text },
  { requiredKeys: [] },
);
const simple = fc.record(
  { name: fc.oneof(text, range), leagueId: fc.oneof(text, range, fc.constantFrom(null, { not: null })) },
  { requiredKeys: [] },
);
const direction = fc.constantFrom("asc", "desc");
const query = fc.record(
  {
    where: fc.oneof(simple, fc.record({ OR: fc.array(fc.record({ name: text, role: text }), { minLength: 1 }) })),
    orderBy: fc.record({ role: direction, id: direction }),
    take: fc.integer({ min: 0, max: 6 }),
  },
  { requiredKeys: ["where", "orderBy"] },
);

it("gives a write, over its own changes, the rows that Prisma finds once they are stored", async () => {
  const database = await open();
  const changes = fc.dictionary(fc.constantFrom(..."abcdefghij"), fc.option(key, { freq: 4 }));
  await fc.assert(
    fc.asyncProperty(changes, query, async (rows, { where, orderBy, take }) => {
      const beforeCommit = await database.write(["keys"], async (write) => {
        for (const [id, row] of Object.entries(rows)) {
          const stored = await write.get("Key", id);
          if (row) write.put("Key", { id, ...row });
          else if (stored) write.delete("Key", stored);
        }
        return write.find("Key", { where, orderBy, take });
      });
      const inOrder = Object.entries(orderBy).map(([column, way]) => ({ [column]: way }));
      await database.read(async (snapshot) => {
        const byPrisma = await snapshot.prisma.key.findMany({ where, orderBy: inOrder, take });
        expect([beforeCommit, await snapshot.find("Key", { where, orderBy, take })]).toEqual([byPrisma, byPrisma]);
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("finds each row once and in order, for lists longer than a statement holds", async () => {
  const database = await open();
  const ids = Array.from({ length: 2500 }, (_, index) => `p${1000 + index}`);
  await database.write(ALL_PLAYERS, async (write) => {
    for (const id of ids) write.put("Player", player(id, `name ${id}`));
  });
  const find = async (query) => (await database.latest.find("Player", query)).map(({ id }) => id);
  const where = { name: { not: "" }, OR: [{ id: { in: ids } }, { nameKey: { in: ids.slice(0, 1200) } }] };
  expect(await find({ where, orderBy: { name: "desc" } })).toEqual(ids.toReversed());
  expect(await find({ where, orderBy: { name: "desc" }, take: 2 })).toEqual(["p3499", "p3498"]);
});

it("stores many rows in one statement just as Prisma's model methods store them one by one", async () => {
  const [together, oneByOne] = [await open(), await open()];
  const anyText = fc.string({ unit: "grapheme" }).filter((each) => !each.includes("\0"));
  const number = fc.oneof(
    fc.maxSafeInteger(),
    fc.double({ min: -1e15, max: 1e15, noNaN: true }).filter((each) => Math.abs(each) > 1e-9),
  );
  const board = fc.record({
    id: fc.constantFrom(..."abcdefgh"),
    name: fc.oneof(anyText, fc.constantFrom("1", "null", '{"a": 1}', '"')),
    verified: fc.boolean(),
    arrivals: fc.integer(),
    minScore: fc.option(number),
    salt: fc.option(anyText),
  });
  const boards = fc.uniqueArray(board.map(newBoardRow), { selector: ({ id }) => id, minLength: MANY_ROWS });
  await fc.assert(
    fc.asyncProperty(boards, boards, boards, async (inserted, upserted, updated) => {
      const stored = (database, size) =>
        database.rewrite(async (transaction) => {
          await transaction.prisma.board.deleteMany();
          for (const some of chunks(inserted, size)) await insertRows(transaction, "Board", some);
          for (const some of chunks(upserted, size)) await upsertRows(transaction, "Board", some);
          for (const some of chunks(updated, size))
            await updateRows(transaction, "Board", some, ["name", "verified", "minScore"]);
          return transaction.prisma.board.findMany({ orderBy: { id: "asc" } });
        });
      expect(await stored(together, 8)).toEqual(await stored(oneByOne, 1));
    }),
    { seed: 1, numRuns: 60 },
  );
});
