import Type from "typebox";
import { nameCheckFor } from "../leaderboards/names.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER } from "../leaderboards/problems.ts";
import { boardScope } from "../leaderboards/scopes.ts";
import { leaderOf, viewHighScore } from "../leaderboards/scores/lists.ts";
import { byteCounter } from "../leaderboards/scores/quotas.ts";
import { HighScore, Score } from "../leaderboards/scores/scores.schemas.ts";
import type { Config } from "../platform/config.ts";
import type { Source } from "../platform/database/source.ts";
import type { Api } from "../platform/http/api.ts";
import type { Target } from "../platform/http/operation.ts";
import { named, nullable, oneOf } from "../platform/http/schemas.ts";
import { Problem } from "../platform/problem.ts";
import { addressScopes, enforceDailyQuota, startsQuota } from "../platform/quotas.ts";
import { thisQuarter } from "../platform/time-zones.ts";
import { boardOf, challengeOn, INVADERS_BOARDS } from "./boards.ts";
import type { LiveSessions } from "./live/live-sessions.ts";
import { GAME_OVER, GAME_UNRANKED, WRONG_MODE, WRONG_TICK } from "./problems.ts";
import { getReplay, MAX_REPLAY_BYTES, verifyReplay } from "./replays.ts";
import { reportScore } from "./reports.ts";
import { sessionScope } from "./scopes.ts";
import { NewSession, Replay, ScoreReport, Session, StartedSession, Steps, Verdict } from "./sessions.schemas.ts";
import { getSession, refuseWrongToken, sessionRow, startSession, stepSession } from "./sessions.ts";

const DEFAULT_BOARD = boardOf({ ruleset: "classic", mode: "stepped" });
const HighScoreAnswer = named("HighScoreAnswer", { highScore: nullable(HighScore) });

const PLAYING = {
  access: "token",
  guard: (source: Source, { params, bearer }: Target<"POST /:id">) => refuseWrongToken(source, params.id, bearer),
} as const;

export function sessionRoutes(api: Api, live: LiveSessions, config: Config): void {
  const checkName = nameCheckFor(config);
  api.write(
    "POST /invaders/sessions",
    {
      id: "startSession",
      summary: "Start a game",
      description:
        "A game with options or a chosen seed is unranked. With a gamer's token, the game is theirs. A session whose score is not reported is deleted a day after it was last played.",
      access: "public",
      scopes: addressScopes,
      body: NewSession,
      bodyOptional: true,
      status: 201,
      answer: StartedSession,
      problems: ["too-many-open"],
    },
    async (write, input) => {
      await enforceDailyQuota(write, startsQuota(input, "sessions", config.TALLYHOUSE_SESSION_LIMIT));
      return startSession(write, input.body, input.bearer);
    },
  );

  api.read(
    "GET /invaders/sessions/:id",
    { id: "getSession", summary: "Get a game", access: "public", answer: Session },
    (source, { params }) => getSession(source, params.id),
  );

  api.write(
    "POST /invaders/sessions/:id/steps",
    {
      id: "stepSession",
      summary: "Play up to 3,600 ticks",
      ...PLAYING,
      scopes: ({ params }) => [sessionScope(params.id)],
      body: Steps,
      answer: Session,
      problems: [WRONG_TICK, WRONG_MODE, GAME_OVER],
    },
    (write, { params, body }) => stepSession(write, params.id, body),
  );

  api.socket(
    "GET /invaders/sessions/:id/live",
    {
      id: "playLive",
      summary: "Play a live game over WebSocket",
      description: "The messages are described in docs/live-protocol.md.",
      access: "public",
      status: 101,
      problems: [WRONG_MODE, "upgrade-required", "too-many-open"],
    },
    async (source, { params }) => {
      const { mode } = await sessionRow(source, params.id);
      if (mode !== "live")
        throw new Problem(
          WRONG_MODE,
          'This session is stepped. Start one with the mode "live" to play over WebSocket.',
        );
      return (socket) => live.accept(params.id, socket);
    },
  );

  api.read(
    "GET /invaders/sessions/:id/replay",
    {
      id: "getReplay",
      summary: "Get a game's replay",
      access: "public",
      heavy: true,
      answer: Replay,
    },
    (source, { params }) => getReplay(source, params.id),
  );

  api.write(
    "POST /invaders/sessions/:id/score",
    {
      id: "reportScore",
      summary: "Put a finished game on its board",
      description:
        "A daily game counts for the day on which it began, if it is reported within three hours of that day's end.",
      ...PLAYING,
      async scopes(target, source) {
        const session = await source.get("GameSession", target.params.id);
        return session ? [sessionScope(session.id), boardScope(boardOf(session)), ...addressScopes(target)] : [];
      },
      body: ScoreReport,
      status: 201,
      answer: Score,
      problems: [GAME_NOT_OVER, GAME_UNRANKED, ALREADY_REPORTED, "too-many-open"],
    },
    (write, input) =>
      reportScore(write, input.params.id, input.body, checkName, byteCounter(input, config.TALLYHOUSE_STORAGE_LIMIT)),
  );

  api.read(
    "GET /invaders/high-score",
    {
      id: "getHighScore",
      summary: "Get the high score",
      description: "It belongs to whoever reached it first. A score of 0 is none.",
      access: "public",
      dependsOn: ({ query }) => [boardScope((query as { board?: string }).board ?? DEFAULT_BOARD)],
      variesBy: thisQuarter,
      query: {
        board: Type.Optional(
          oneOf(
            INVADERS_BOARDS.map(({ id }) => id),
            `${DEFAULT_BOARD} by default. A daily board gives today's.`,
          ),
        ),
      },
      answer: HighScoreAnswer,
    },
    async (source, { query: { board = DEFAULT_BOARD } }) => ({
      highScore: viewHighScore(await leaderOf(source, board, await challengeOn(source, board))),
    }),
  );

  api.read(
    "POST /invaders/replays/verify",
    {
      id: "verifyReplay",
      summary: "Play a replay through",
      access: "public",
      heavy: true,
      body: Replay,
      bodyLimit: MAX_REPLAY_BYTES,
      concurrency: 4,
      answer: Verdict,
    },
    (_source, { body }) => verifyReplay(body),
  );
}
