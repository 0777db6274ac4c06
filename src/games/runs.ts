import { randomInt } from "node:crypto";
import { boardRow } from "../leaderboards/boards/boards.rows.ts";
import { challengeAt } from "../leaderboards/boards/challenges.ts";
import type { GamerRow } from "../leaderboards/gamers/tokens.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER } from "../leaderboards/problems.ts";
import { type CountBytes, countTry } from "../leaderboards/scores/quotas.ts";
import { addScore, refuseIfBanned } from "../leaderboards/scores/reports.ts";
import type { Score } from "../leaderboards/scores/scores.schemas.ts";
import { ago, DAY_MS, fromNow, now } from "../platform/clock.ts";
import type { Database } from "../platform/database/database.ts";
import type { Write } from "../platform/database/source.ts";
import type { Expiry } from "../platform/housekeeping.ts";
import { Problem } from "../platform/problem.ts";
import { refuseAsDiffering } from "./differing-runs.ts";
import { gameRow, versionRow } from "./games.ts";
import { OverLimit, RUN_EXPIRED, RulesFault, TOO_FAST } from "./problems.ts";
import { heldInputs, playThrough, type RunRow, runRow, storeInputs } from "./replays.ts";
import { firstTicks, type HeldInput, ticksIn } from "./rules/inputs.ts";
import type { Run, RunInputs } from "./runs.schemas.ts";
import { runScope } from "./scopes.ts";

export async function startRun(write: Write, boardId: string, gamer: GamerRow, countBytes: CountBytes): Promise<Run> {
  const board = await boardRow(write, boardId);
  const { gameId } = board;
  if (!gameId)
    throw new Problem("forbidden", "No uploaded game verifies this board, so it has no runs. Make one with a gameId.");
  refuseIfBanned(gamer);
  await countTry(write, boardId, gamer.id);
  await countBytes(write, boardId, {});
  const { version } = await gameRow(write, gameId);
  const [createdAt, inADay] = [now(), fromNow(DAY_MS)];
  const challenge = board.salt ? challengeAt(board, createdAt) : null;
  const run: RunRow = {
    id: write.claimNewId(runScope),
    boardId,
    gamerId: gamer.id,
    gameId,
    version,
    seed: challenge?.seed ?? randomInt(2 ** 31),
    daily: challenge !== null,
    createdAt,
    expiresAt: challenge && challenge.closesAt < inADay ? challenge.closesAt : inADay,
    scoreId: null,
    difference: null,
  };
  write.put("Run", run);
  return { ...run, ticksPerSecond: (await versionRow(write, run)).ticksPerSecond };
}

/** What the rules made of a run's inputs, and those of them that were played. */
interface Verified {
  score: number;
  inputs: HeldInput[];
}

function refuseIfTooFast({ createdAt }: RunRow, ticksPerSecond: number | null, ticks: number): void {
  // The first step may come at the very start.
  const passed = Math.floor(((Date.now() - Date.parse(createdAt)) * (ticksPerSecond ?? 0)) / 1000) + 1;
  if (ticksPerSecond && ticks > passed)
    throw new Problem(
      TOO_FAST,
      `The inputs hold ${ticks} ticks, and at ${ticksPerSecond} a second only ${passed} have passed since the run began. Step the game by the clock.`,
    );
}

/** It holds no lock and no snapshot while the rules run. Null for a run that is finished already. */
export async function verifyRun(database: Database, id: string, given: RunInputs): Promise<Verified | null> {
  const [run, { source, ticksPerSecond }] = await database.read(async (snapshot) => {
    const row = await runRow(snapshot, id);
    return [row, await versionRow(snapshot, row)] as const;
  });
  if (run.scoreId) return null;
  if (run.expiresAt <= now()) throw new Problem(RUN_EXPIRED, `This run expired at ${run.expiresAt}. Start another.`);
  const inputs = heldInputs(given.inputs);
  refuseIfTooFast(run, ticksPerSecond, ticksIn(inputs));
  const { score: seen } = given;
  const { score, tick } = await playThrough(source, run.seed, inputs).catch((error: unknown) => {
    // The limits exist only on the server, so passing one does not show a difference between engines.
    if (seen === undefined || !(error instanceof RulesFault) || error instanceof OverLimit) throw error;
    const here = `${error.what.replace(/\.$/, "")}${error.line ? `, at line ${error.line}` : ""}`;
    return refuseAsDiffering(database, run, { source, seen, here });
  });
  if (seen !== undefined && score !== seen) {
    const here = score === null ? `have not ended the game by tick ${tick}` : `give ${score}`;
    return refuseAsDiffering(database, run, { source, seen, here });
  }
  if (score === null)
    throw new Problem(
      GAME_NOT_OVER,
      `After these ${tick} ticks, version ${run.version} of the rules says that the game is not over. Send every input, and check that the game has the same rules.`,
    );
  return { score, inputs: firstTicks(inputs, tick) };
}

export async function finishRun(
  write: Write,
  id: string,
  { metadata }: RunInputs,
  verified: Verified | null,
  countBytes: CountBytes,
): Promise<Score> {
  const run = await runRow(write, id);
  if (run.scoreId || !verified) throw new Problem(ALREADY_REPORTED, "This run is finished already. Start another.");
  await countBytes(write, run.boardId, [verified.inputs, metadata]);
  const score = await addScore(
    write,
    run.boardId,
    { score: verified.score, playerId: run.gamerId, metadata },
    { proof: { runId: id, ...(run.daily && { createdAt: run.createdAt }) } },
  );
  write.put("Run", { ...run, scoreId: score.id, difference: null });
  storeInputs(write, id, verified.inputs);
  return score;
}

/**
 * A finished run is its score's proof, and is kept. Any other run is deleted a day after it expires, unless its score
 * differed.
 */
export const ABANDONED_RUNS: Expiry<"Run"> = {
  table: "Run",
  where: () => ({ scoreId: null, difference: null, expiresAt: { lt: ago(DAY_MS) } }),
  rowsPerWrite: 100,
};
