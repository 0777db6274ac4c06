import { expect, it, onTestFinished, vi } from "vitest";
import { createRecorder } from "../../src/client/index.ts";
import { EXPIRIES } from "../../src/domains.ts";
import { cleanUp } from "../../src/platform/housekeeping.ts";
import { rulesWith, verifiedBoard } from "../support/games.ts";
import { lineTo } from "../support/line.ts";
import { useService } from "../support/service.ts";

const api = useService();

async function playedOut(changes) {
  const source = rulesWith(changes);
  const [verified, line, shelf] = [await verifiedBoard(api, source), await lineTo(api.url), new Map()];
  const options = {
    baseUrl: line.url,
    token: verified.ann.token,
    board: verified.id,
    rules: await import(`data:text/javascript,${encodeURIComponent(source)}`),
    storage: { getItem: (key) => shelf.get(key) ?? null, setItem: (key, value) => shelf.set(key, value) },
  };
  const recording = await createRecorder(options).start();
  await expect(recording.finish()).rejects.toThrow("not over");
  for (const input of [2, 2, Number.NaN, 9]) recording.step(input);
  return { ...verified, line, options, recording, kept: () => JSON.parse([...shelf.values()][0]).length };
}

it("steps the rules as the server will, and reports once through a lost answer and a reload", async () => {
  const { line, options, recording, scores, kept } = await playedOut();
  expect([recording.state.sum, recording.tick, recording.isOver]).toEqual([4, 3, true]);
  line.silence(["down"]);
  const finishing = recording.finish({ car: "red" });
  await expect.poll(scores, { timeout: 10_000 }).toEqual(["Ann 4"]);
  line.cut();
  const afterReload = createRecorder(options).finishKept();
  expect(kept()).toBe(1);
  line.restore();
  const score = await finishing;
  expect([score.metadata, await afterReload, await recording.finish(), await scores(), kept()]).toEqual([
    { car: "red" },
    [score],
    score,
    ["Ann 4"],
    0,
  ]);
});

it("waits for the clock to catch up with a game that ran a little fast", async () => {
  expect((await (await playedOut({ ticksPerSecond: 2 })).recording.finish()).score).toBe(4);
});

it("gives up on a run that is refused, and tells a game that is out of date", async () => {
  const { recording, options, board, kept } = await playedOut();
  await api.patch(board, { maxScore: 3 });
  await expect(recording.finish()).rejects.toThrow("at most 3");
  expect(kept()).toBe(0);
  await api.patch(board, { maxScore: null });
  expect((await recording.finish()).score).toBe(4);
  await expect(createRecorder({ ...options, version: 2 }).start()).rejects.toThrow("Update the game");
});

it("tries again after the server's own error", async () => {
  const { recording } = await playedOut();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(
    Response.json({ status: 500, code: "internal-error", detail: "Oh." }, { status: 500 }),
  );
  onTestFinished(() => vi.restoreAllMocks());
  expect((await recording.finish()).score).toBe(4);
  expect(warn.mock.calls.flat()).toEqual(["Oh. Trying again."]);
});

it("has a run refused and counted, once, where the player saw another score than the server's", async () => {
  const { options, game, scores, kept, start } = await playedOut({ unused: "() => 10 ** 308" });
  async function refusal(changes, inputs) {
    const recording = await createRecorder({ ...options, rules: { ...options.rules, ...changes } }).start();
    for (const input of inputs) recording.step(input);
    await expect(recording.finish()).rejects.toThrow();
    const { problem } = await recording.finish().catch((error) => error);
    expect(problem.code).toBe("score-differs");
    return problem.detail;
  }
  const details = [
    await refusal({ score: () => 99 }, [1, 1, 1]),
    await refusal({ isOver: ({ steps }) => steps === 2 }, [1, 1]),
    await refusal({ score: () => 1 }, [0.5, 0.5, 0.5]),
  ];
  expect(details).toEqual([
    expect.stringMatching(/showed the score 99, but .* version 1 give 3\. Line 5: \*\* can give/),
    expect.stringContaining("have not ended the game by tick 2"),
    expect.stringContaining("score returned 1.5"),
  ]);
  await start();
  async function afterDays(days) {
    await api.tamper("Run", { gameId: game.id }, { expiresAt: new Date(Date.now() - days * 86_400_000).toISOString() });
    await cleanUp(api.database, EXPIRIES);
    const { total, latest } = await api.get(`/games/${game.id}/differing-runs`);
    return [total, latest.map(({ difference }) => difference).reverse()];
  }
  expect([await scores(), kept(), await afterDays(29), await afterDays(31)]).toEqual([[], 0, [3, details], [0, []]]);
});
