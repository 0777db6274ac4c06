import Type from "typebox";
import { allowanceOf } from "../identity/allowances.ts";
import { thisQuarter } from "../leaderboards/boards/calendar.ts";
import type { NameCheck } from "../leaderboards/names.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER } from "../leaderboards/problems.ts";
import { boardScope } from "../leaderboards/scopes.ts";
import { leaderOf, viewHighScore } from "../leaderboards/scores/lists.ts";
import { HighScore, Score } from "../leaderboards/scores/scores.schemas.ts";
import type { Source } from "../platform/database/source.ts";
import { addressOf } from "../platform/http/addresses.ts";
import type { Api } from "../platform/http/api.ts";
import type { Target } from "../platform/http/operation.ts";
import { named, nullable, oneOf } from "../platform/http/schemas.ts";
import { Problem } from "../platform/problem.ts";
import { boardOf, challengeOn, INVADERS_BOARDS } from "./boards.ts";
import type { LiveSessions } from "./live/live-sessions.ts";
import { GAME_OVER, GAME_UNRANKED, WRONG_MODE, WRONG_TICK } from "./problems.ts";
import { getReplay, MAX_REPLAY_BYTES, verifyReplay } from "./replays.ts";
import { reportScore } from "./reports.ts";
import { sessionScope, starterScope } from "./scopes.ts";
import { NewSession, Replay, ScoreReport, Session, StartedSession, Steps, Verdict } from "./sessions.schemas.ts";
import { getSession, refuseWrongToken, sessionRow, startSession, stepSession } from "./sessions.ts";

const DEFAULT_BOARD = boardOf({ ruleset: "classic", mode: "stepped" });
const HighScoreAnswer = named("HighScoreAnswer", { highScore: nullable(HighScore) });

const PLAYING = {
  access: "token",
  secret: true,
  guard: (source: Source, { params, bearer }: Target<"POST /:id">) => refuseWrongToken(source, params.id, bearer),
} as const;

export function sessionRoutes(api: Api, live: LiveSessions, checkName: NameCheck, sessionLimit: number): void {
  api.write(
    "POST /invaders/sessions",
    {
      id: "startSession",
      summary: "Start a game",
      description: "A game with options or a chosen seed is unranked. With a gamer's token, the game is theirs.",
      access: "public",
      scopes: (target) => (target.caller ? [] : [starterScope(addressOf(target))]),
      body: NewSession,
      bodyOptional: true,
      status: 201,
      answer: StartedSession,
      secret: true,
      problems: ["too-many-open"],
    },
    (write, input) => startSession(write, input.body, input.bearer, allowanceOf(input, sessionLimit)),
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
      largeAnswer: true,
    },
    (source, { params }) => getReplay(source, params.id),
  );

  api.write(
    "POST /invaders/sessions/:id/score",
    {
      id: "reportScore",
      summary: "Put a finished game on its board",
      ...PLAYING,
      async scopes({ params }, source) {
        const session = await source.get("GameSession", params.id);
        return session ? [sessionScope(session.id), boardScope(boardOf(session))] : [];
      },
      body: ScoreReport,
      status: 201,
      answer: Score,
      problems: [GAME_NOT_OVER, GAME_UNRANKED, ALREADY_REPORTED],
    },
    (write, { params, body }) => reportScore(write, params.id, body, checkName),
  );

  api.read(
    "GET /invaders/high-score",
    {
      id: "getHighScore",
      summary: "Get the high score",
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
