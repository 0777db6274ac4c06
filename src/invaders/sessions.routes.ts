import Type from "typebox";
import { HighScore, Score } from "../leaderboards/scores.schemas.ts";
import { leaderOf, viewHighScore } from "../leaderboards/scores.ts";
import { type AdmitConnection, addressOf } from "../platform/http/addresses.ts";
import type { Api } from "../platform/http/api.ts";
import { named, nullable, oneOf } from "../platform/http/schemas.ts";
import { Problem } from "../platform/problem.ts";
import { boardOf, INVADERS_BOARDS } from "./boards.ts";
import type { LiveSessions } from "./live/live-sessions.ts";
import { getReplay, MAX_REPLAY_BYTES, verifyReplay } from "./replays.ts";
import { NewSession, Replay, ScoreReport, Session, StartedSession, Steps, Verdict } from "./sessions.schemas.ts";
import { getSession, reportScore, sessionRow, startSession, stepSession } from "./sessions.ts";

const DEFAULT_BOARD = boardOf({ ruleset: "classic", mode: "stepped" });
const HighScoreAnswer = named("HighScoreAnswer", { highScore: nullable(HighScore) });

export function sessionRoutes(api: Api, live: LiveSessions, admit: AdmitConnection, sessionLimit: number): void {
  api.write(
    "POST /invaders/sessions",
    {
      id: "startSession",
      summary: "Start a game",
      description: "A game with options or a chosen seed is unranked.",
      access: "public",
      body: NewSession,
      bodyOptional: true,
      status: 201,
      answer: StartedSession,
      secret: true,
      problems: ["too-many-open"],
    },
    (write, { caller, body, request }) =>
      startSession(
        write,
        body,
        caller || sessionLimit === 0 ? null : { address: addressOf(request), limit: sessionLimit },
      ),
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
      access: "token",
      body: Steps,
      answer: Session,
      problems: ["wrong-tick", "wrong-mode", "game-over"],
    },
    (write, { params, bearer, body }) => stepSession(write, params.id, bearer, body),
  );

  api.socket(
    "GET /invaders/sessions/:id/live",
    {
      id: "playLive",
      summary: "Play a live game over WebSocket",
      description: "The messages are described in docs/live-protocol.md.",
      access: "public",
      status: 101,
      problems: ["wrong-mode", "upgrade-required", "too-many-open"],
    },
    async ({ params, request }) => {
      const { mode } = await api.database.read((source) => sessionRow(source, params.id));
      if (mode !== "live")
        throw new Problem(
          "wrong-mode",
          'This session is stepped. Start one with the mode "live" to play over WebSocket.',
        );
      if (request.ws) admit(request);
      return (socket) => live.accept(params.id, socket);
    },
  );

  api.read(
    "GET /invaders/sessions/:id/replay",
    { id: "getReplay", summary: "Get a game's replay", access: "public", answer: Replay, largeAnswer: true },
    (source, { params }) => getReplay(source, params.id),
  );

  api.write(
    "POST /invaders/sessions/:id/score",
    {
      id: "reportScore",
      summary: "Put a finished game on its board",
      access: "token",
      body: ScoreReport,
      status: 201,
      answer: Score,
      problems: ["game-not-over", "game-unranked", "already-reported"],
    },
    (write, { params, bearer, body }) => reportScore(write, params.id, bearer, body.name),
  );

  api.read(
    "GET /invaders/high-score",
    {
      id: "getHighScore",
      summary: "Get the high score",
      access: "public",
      query: {
        board: Type.Optional(
          oneOf(
            INVADERS_BOARDS.map(({ id }) => id),
            `${DEFAULT_BOARD} by default.`,
          ),
        ),
      },
      answer: HighScoreAnswer,
    },
    async (source, { query }) => ({ highScore: viewHighScore(await leaderOf(source, query.board ?? DEFAULT_BOARD)) }),
  );

  api.custom(
    "POST /invaders/replays/verify",
    {
      id: "verifyReplay",
      summary: "Play a replay through",
      access: "public",
      body: Replay,
      bodyLimit: MAX_REPLAY_BYTES,
      concurrency: 4,
      answer: Verdict,
    },
    ({ body }) => verifyReplay(body),
  );
}
