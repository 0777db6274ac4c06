import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import type { Target } from "../../platform/http/operation.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { oneOf } from "../../platform/http/schemas.ts";
import { Problem } from "../../platform/problem.ts";
import { addressScopes } from "../../platform/quotas.ts";
import { thisQuarter } from "../../platform/time-zones.ts";
import { boardRow } from "../boards/boards.rows.ts";
import { gamerBehind } from "../gamers/tokens.ts";
import type { NameCheck } from "../names.ts";
import { BOARDS, boardScopes, GAMERS } from "../scopes.ts";
import { erasePlayer } from "./erasure.ts";
import { getScore, listPeriods, listScores, scoreRow, scoresAround } from "./lists.ts";
import { removeScore, renameScore } from "./moderation.ts";
import { byteCounter } from "./quotas.ts";
import { addOwnScore, addScore } from "./reports.ts";
import {
  BoardPeriod,
  FRIENDS,
  NewScore,
  PlayerId,
  REACH,
  Score,
  ScoreList,
  ScoreName,
  WHEN,
} from "./scores.schemas.ts";

const REMEMBERED = { dependsOn: boardScopes, variesBy: thisQuarter };

async function reportsToBoard(_source: unknown, { caller, params }: Target<"POST /:board">): Promise<void> {
  if (caller?.boards && !caller.boards.includes(params.board))
    throw new Problem("forbidden", "Your key is only for other boards. Ask an admin for one that has this board.");
}

export function scoreRoutes(api: Api, checkName: NameCheck, storageLimit: number): void {
  api.write(
    "POST /boards/:board/scores",
    {
      id: "postScore",
      summary: "Report a score from a game that runs elsewhere",
      description:
        "A key reports for any player, so it belongs on a server. Without a `playerId`, the name is the player. A gamer reports for themselves, to a board that is open to gamers. `metadata` is public. A report that the board does not show has `listed: false`.",
      access: "game",
      orGamer: true,
      guard: reportsToBoard,
      scopes: (target) => [...boardScopes(target), ...addressScopes(target)],
      body: NewScore,
      status: 201,
      answer: Score,
      everyAnswer: true,
      problems: ["too-many-open"],
    },
    async (write, { caller, bearer, params, body, ip }) => {
      if (caller) return addScore(write, params.board, body, { checkName });
      const score = await addOwnScore(write, params.board, await gamerBehind(write, bearer), body);
      await byteCounter({ ip }, storageLimit)(write, params.board, body);
      return score;
    },
  );

  api.read(
    "GET /boards/:board/scores",
    {
      id: "listScores",
      summary: "List scores, best first",
      description:
        "Paging never repeats or skips a score, but a player whose entry moves meanwhile can be on two pages or on none. Among equal totals, the first to reach it is listed first.",
      access: "public",
      ...REMEMBERED,
      query: { ...WHEN, ...FRIENDS, ...PAGING },
      answer: ScoreList,
    },
    (source, { params, query }) => listScores(source, params.board, query),
  );

  api.resource(
    "GET /boards/:board/scores/:id",
    {
      id: "getScore",
      summary: "Get a score and its rank",
      access: "public",
      tagOf: async (source, { params }) => (await scoreRow(source, params.board, params.id)).name,
      query: WHEN,
      answer: Score,
    },
    (source, { params, query }) => getScore(source, params, query),
  );

  api.read(
    "GET /boards/:board/scores/:id/around",
    {
      id: "listScoresAround",
      summary: "List the scores around one",
      access: "public",
      query: { ...WHEN, ...REACH },
      answer: ScoreList,
    },
    (source, { params, query }) => scoresAround(source, params, query),
  );

  api.write(
    "PATCH /boards/:board/scores/:id",
    {
      id: "renameScore",
      summary: "Change the name of a score's player",
      description:
        "It holds for their other scores and for later ones, and for a gamer on every board. Where the name is the player, reports under both names then count for one player, unless the new name was someone else's. A gamer can't change it back.",
      access: "admin",
      scopes: [BOARDS, GAMERS],
      heavy: true,
      body: ScoreName,
      answer: Score,
    },
    (write, { params, body }) => renameScore(write, params.board, params.id, body.name),
  );

  api.write(
    "DELETE /boards/:board/scores/:id",
    {
      id: "removeScore",
      summary: "Remove a score",
      description:
        "The player's next best takes its place. Removing a total removes the reports in it. Its replay goes too.",
      access: "admin",
      scopes: boardScopes,
      heavy: true,
    },
    (write, { params }) => removeScore(write, params.board, params.id),
  );

  api.resource(
    "GET /boards/:board/players/:playerId",
    {
      id: "getPlayerScore",
      summary: "Get a player's best score and its rank",
      access: "public",
      tagOf: async (source, { params }) => (await getScore(source, params, { period: "all" })).id,
      params: { playerId: PlayerId },
      query: WHEN,
      answer: Score,
    },
    (source, { params, query }) => getScore(source, params, query),
  );

  api.read(
    "GET /boards/:board/players/:playerId/around",
    {
      id: "listScoresAroundPlayer",
      summary: "List the scores around a player's best",
      access: "public",
      params: { playerId: PlayerId },
      query: { ...WHEN, ...REACH },
      answer: ScoreList,
    },
    (source, { params, query }) => scoresAround(source, params, query),
  );

  api.write(
    "DELETE /boards/:board/players/:playerId",
    {
      id: "erasePlayer",
      summary: "Erase a player, with every score that they reported",
      access: "admin",
      scopes: [BOARDS, GAMERS],
      heavy: true,
      params: { playerId: PlayerId },
      query: { everyBoard: Type.Optional(Type.Boolean({ description: "From all the other boards too." })) },
    },
    async (write, { params, query }) => {
      const board = await boardRow(write, params.board);
      await erasePlayer(write, params.playerId, query.everyBoard ? null : board.id);
    },
  );

  api.read(
    "GET /boards/:board/periods",
    {
      id: "listBoardPeriods",
      summary: "List the days, weeks, months or seasons that have scores, with their winners",
      access: "public",
      ...REMEMBERED,
      heavy: true,
      query: { period: Type.Optional(oneOf(["day", "week", "month", "season"], "`day` by default.")), ...PAGING },
      answer: listOf(BoardPeriod),
    },
    (source, { params, query }) => listPeriods(source, params.board, query),
  );
}
