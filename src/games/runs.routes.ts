import { gamerBehind } from "../leaderboards/gamers/tokens.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER } from "../leaderboards/problems.ts";
import { boardScope, boardScopes } from "../leaderboards/scopes.ts";
import { byteCounter } from "../leaderboards/scores/quotas.ts";
import { Score } from "../leaderboards/scores/scores.schemas.ts";
import type { Database } from "../platform/database/database.ts";
import type { Api } from "../platform/http/api.ts";
import type { Guard } from "../platform/http/operation.ts";
import { Problem } from "../platform/problem.ts";
import { addressScopes } from "../platform/quotas.ts";
import { getDifferingRuns } from "./differing-runs.ts";
import { RULES_FAILED, RUN_EXPIRED, SCORE_DIFFERS, TOO_FAST } from "./problems.ts";
import { getRunReplay, runRow } from "./replays.ts";
import { DifferingRuns, MAX_RUN_BYTES, NewRun, Run, RunInputs, RunReplay } from "./runs.schemas.ts";
import { finishRun, startRun, verifyRun } from "./runs.ts";
import { runScope } from "./scopes.ts";

const ownsRun: Guard<"POST /:id"> = async (source, { bearer, params }) => {
  if ((await gamerBehind(source, bearer)).id !== (await runRow(source, params.id)).gamerId)
    throw new Problem("forbidden", "Another gamer started this run. Send the token that it was started with.");
};

export function runRoutes(api: Api, database: Database, storageLimit: number): void {
  api.write(
    "POST /boards/:board/runs",
    {
      id: "startRun",
      summary: "Start a run, and get its seed",
      description:
        "It must be finished within 24 hours. With `dailySeed`, it counts for the day on which it began, and expires three hours after that day.",
      access: "gamer",
      guard: null,
      scopes: (target) => [...boardScopes(target), ...addressScopes(target)],
      body: NewRun,
      bodyOptional: true,
      status: 201,
      answer: Run,
      problems: ["too-many-open"],
    },
    async (write, input) =>
      startRun(write, input.params.board, await gamerBehind(write, input.bearer), byteCounter(input, storageLimit)),
  );

  api.upload(
    "POST /runs/:id/finish",
    {
      id: "finishRun",
      summary: "Send a run's inputs, and have its score worked out",
      description: "Inputs after the game's end are dropped. A run that is refused stays open.",
      access: "gamer",
      guard: ownsRun,
      async scopes(target, source) {
        const run = await source.get("Run", target.params.id);
        return run ? [runScope(run.id), boardScope(run.boardId), ...addressScopes(target)] : [];
      },
      heavy: true,
      body: RunInputs,
      bodyLimit: MAX_RUN_BYTES,
      status: 201,
      answer: Score,
      everyAnswer: true,
      problems: [RULES_FAILED, ALREADY_REPORTED, GAME_NOT_OVER, RUN_EXPIRED, SCORE_DIFFERS, TOO_FAST, "too-many-open"],
    },
    ({ params, body }) => verifyRun(database, params.id, body),
    (write, input, verified) =>
      finishRun(write, input.params.id, input.body, verified, byteCounter(input, storageLimit)),
  );

  api.read(
    "GET /games/:id/differing-runs",
    {
      id: "getDifferingRuns",
      summary: "Count the runs of the last 30 days that were refused because their player saw another score",
      access: "admin",
      answer: DifferingRuns,
    },
    (source, { params }) => getDifferingRuns(source, params.id),
  );

  api.read(
    "GET /runs/:id/replay",
    {
      id: "getRunReplay",
      summary: "Get a finished run's seed, inputs and rules",
      access: "public",
      heavy: true,
      answer: RunReplay,
    },
    (source, { params }) => getRunReplay(source, params.id),
  );
}
