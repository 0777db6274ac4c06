import fc from "fast-check";
import { expect, it } from "vitest";
import { changeBoardRow } from "../../src/leaderboards/boards/boards.rows.ts";
import { changeBoard, deleteBoard } from "../../src/leaderboards/boards/boards.ts";
import { erasePlayer } from "../../src/leaderboards/scores/erasure.ts";
import { addScore } from "../../src/leaderboards/scores/reports.ts";
import { rerankNext } from "../../src/leaderboards/scores/rerank.ts";
import { finishTask } from "../../src/platform/tasks.ts";
import { boardOn } from "../support/boards.ts";
import { ownService } from "../support/service.ts";

const finishTasks = async ({ database }) => {
  for (const task of await database.latest.find("Task", { where: {} })) await finishTask(database, task);
};

it("ranks a board in parts just as it would at once, though a player is erased in between", async () => {
  const api = await ownService();
  const write = (work) => api.database.write([""], work);
  const settings = fc.record({
    keep: fc.constantFrom("all", "best", "latest", "total"),
    order: fc.constantFrom("asc", "desc"),
  });
  const report = fc.record({
    player: fc.constantFrom("a", "b", "c"),
    score: fc.nat(5),
    day: fc.constantFrom("01", "02", "20"),
  });
  await fc.assert(
    fc.asyncProperty(
      settings,
      settings,
      fc.array(report, { minLength: 5, maxLength: 9 }),
      async (before, after, reports) => {
        const { id } = await boardOn(api, before);
        await write(async (each) => {
          for (const { player, score, day } of reports)
            await addScore(
              each,
              id,
              { name: player, playerId: player, score },
              { proof: { createdAt: `2026-03-${day}T12:00:00.000Z` } },
            );
          await changeBoardRow(each, id, after);
        });
        for (let placed = 0; !(await write((each) => rerankNext(each, id, placed, 2))); placed += 2)
          if (placed === 2) await write((each) => erasePlayer(each, reports[0].player, id));
        expect(await api.audit()).toEqual([]);
        await api.delete(`/boards/${id}?withScores=true`);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

async function withThreeScores() {
  const api = await ownService();
  const board = await boardOn(api);
  for (const [name, score] of [
    ["Ann", 1],
    ["Bo", 3],
    ["Cy", 2],
  ])
    await board.post(name, score);
  return { api, board };
}

it("shows no rank of a board that is half ranked again", async () => {
  const { api, board } = await withThreeScores();
  await api.database.write([""], (write) => changeBoard(write, board.id, { order: "asc" }, 2));
  await api.send("GET", board.path).expect(503).expect("retry-after", "1");
  await api.refused(503, "POST", board.path, { name: "Di", score: 0 });
  expect(await api.audit()).toEqual([]);
  await finishTasks(api);
  expect([await board.list(), await api.audit()]).toEqual([["1 Ann", "2 Cy", "3 Bo"], []]);
});

it("hides a board from the moment that its deletion begins, and frees its id at the end", async () => {
  const { api, board } = await withThreeScores();
  await api.database.write([""], (write) => deleteBoard(write, board.id, true, 2));
  await api.refused(404, "GET", board.path);
  expect((await api.all("/boards")).map(({ id }) => id)).not.toContain(board.id);
  await api.refused(503, "POST", "/boards", { id: board.id, name: "Again" });
  await finishTasks(api);
  await api.post("/boards", { id: board.id, name: "Again" });
  expect(await board.list()).toEqual([]);
});
