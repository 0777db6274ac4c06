import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { ownService, useService } from "../support/service.ts";

const api = useService();
let boards = 0;

async function newBoard(terms) {
  const { id } = await api.post("/boards", { id: `game-${++boards}`, name: "A game", ...terms });
  const path = `/boards/${id}/scores`;
  return {
    path,
    post: (name, score, more) => api.post(path, { name, score, ...more }),
    list: async (query = "", limit = 2) =>
      (await api.anyone.all(path + query, limit)).map(({ rank, name }) => `${rank} ${name}`),
  };
}

it("shares a rank between equal scores, earliest first, across pages", async () => {
  const { post, list, path } = await newBoard();
  const posted = [];
  for (const [name, score] of [
    ["a", 10],
    ["b", 30],
    ["c", 20],
    ["d", 20],
    ["e", -5],
  ])
    posted.push(await post(name, score));
  expect(await list()).toEqual(["1 b", "2 c", "2 d", "4 a", "5 e"]);
  expect(await api.get(`${path}/${posted[3].id}`)).toMatchObject({ rank: 2, verified: false });
  expect((await api.get(`${path}/${posted[3].id}/around?reach=1`)).items.map(({ name }) => name)).toEqual([
    "c",
    "d",
    "a",
  ]);
});

it("never repeats or skips a score while others arrive", async () => {
  const { post, path } = await newBoard();
  for (const name of "abcd") await post(name, 10);
  const first = await api.get(`${path}?limit=2`);
  await post("top", 99);
  await post("e", 10);
  expect(
    (await api.get(`${path}?cursor=${first.nextCursor}`)).items.map(({ name, rank }) => `${rank} ${name}`),
  ).toEqual(["2 c", "2 d", "2 e"]);
});

it("keeps each player's best for all time, the week and the day", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  // Ids never go back in time, so the files that run after this one need modules that have not seen these dates.
  onTestFinished(() => void vi.resetModules());
  const { post, list, path } = await newBoard({ order: "asc", keep: "best" });
  const posted = [];
  for (const [at, name, score] of [
    ["03T23:59", "Sunday", 50],
    ["04T00:00", "Monday", 60],
    ["05T12:00", "Tuesday", 70],
  ]) {
    vi.setSystemTime(`2027-01-${at}Z`);
    posted.push(await post(name, score, { playerId: "one" }));
  }
  await post("Rival", 65);
  expect(posted.map(({ listed }) => listed)).toEqual([true, false, false]);
  expect([await list(), await list("?period=week"), await list("?period=day")]).toEqual([
    ["1 Sunday", "2 Rival"],
    ["1 Monday", "2 Rival"],
    ["1 Rival", "2 Tuesday"],
  ]);
  await api.delete(`${path}/${posted[0].id}`);
  await api.patch(`${path}/${posted[1].id}`, { name: "Renamed" });
  expect(await list()).toEqual(["1 Renamed", "2 Rival"]);
});

it("ranks as a plain count does, through any posts and removals on two instances", async () => {
  const other = await ownService(api.settings);
  const score = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.maxSafeInteger());
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("all", "best"),
      fc.array(fc.tuple(fc.constantFrom(..."abcd"), score, fc.boolean()), { minLength: 8, maxLength: 16 }),
      async (keep, posts) => {
        const { path, list } = await newBoard({ keep });
        const all = [];
        for (const [index, [name, score]] of posts.entries())
          all.push(await (index % 2 ? api : other).post(path, { name, score }));
        for (const [index, { id }] of all.entries()) if (posts[index][2]) await other.delete(`${path}/${id}`);
        const left = all.filter((_, index) => !posts[index][2]).sort((a, b) => b.score - a.score);
        const listed = left.filter(
          (each, index) => keep === "all" || left.findIndex(({ name }) => name === each.name) === index,
        );
        expect(await list("", 3)).toEqual(
          listed.map(({ name, score }) => `${1 + listed.filter((each) => each.score > score).length} ${name}`),
        );
      },
    ),
    { seed: 1, numRuns: 12 },
  );
  expect(await api.audit()).toEqual([]);
});

it("keeps board ids apart, and Invaders' boards in place", async () => {
  await api.refused(409, "POST", "/boards", { id: "classic-stepped", name: "Mine" });
  await api.refused(400, "POST", "/boards", { id: "future-live", name: "Mine" });
  await api.refused(409, "DELETE", "/boards/classic-stepped");
  const { path, post } = await newBoard();
  await post("a", 1);
  await api.delete(path.replace("/scores", ""));
  await api.refused(404, "GET", path);
});
