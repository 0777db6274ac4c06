import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import { battleRoutes } from "./battleminton/battles.routes.ts";
import { eventRoutes } from "./battleminton/events.routes.ts";
import { playerRoutes } from "./battleminton/players.routes.ts";
import { tournamentRoutes } from "./battleminton/tournaments.routes.ts";
import { awardRoutes } from "./bowling/awards/awards.routes.ts";
import { bowlerRoutes } from "./bowling/bowlers/bowlers.routes.ts";
import { importRoutes } from "./bowling/imports/imports.routes.ts";
import { leagueRoutes } from "./bowling/leagues/leagues.routes.ts";
import { teamRoutes } from "./bowling/leagues/teams.routes.ts";
import { programRoutes } from "./bowling/programs/programs.routes.ts";
import { reportRoutes } from "./bowling/reports/reports.routes.ts";
import { seriesRoutes } from "./bowling/series/series.routes.ts";
import { createGate } from "./identity/gate.ts";
import { keyRoutes } from "./identity/keys.routes.ts";
import { INVADERS_BOARDS } from "./invaders/boards.ts";
import { LiveSessions } from "./invaders/live/live-sessions.ts";
import { sessionRoutes } from "./invaders/sessions.routes.ts";
import { expireSessions } from "./invaders/sessions.ts";
import { boardRoutes } from "./leaderboards/boards.routes.ts";
import { ensureBoards } from "./leaderboards/boards.ts";
import { scoreRoutes } from "./leaderboards/scores.routes.ts";
import type { Config } from "./platform/config.ts";
import type { Database } from "./platform/database/database.ts";
import { startHousekeeping } from "./platform/housekeeping.ts";
import { limitConnections } from "./platform/http/addresses.ts";
import { Api } from "./platform/http/api.ts";
import { expireAnswers } from "./platform/http/idempotency.ts";
import { monitor } from "./platform/http/monitoring.ts";
import { registerDocs } from "./platform/http/openapi.ts";
import { servePages } from "./platform/http/pages.ts";
import { createServer } from "./platform/http/server.ts";
import { Streams } from "./platform/http/streams.ts";

const TAGS = {
  Battleminton: "Battles, contacts, tournaments and players.",
  Bowling: "Leagues, series, awards, imports and reports.",
  Invaders: "Games that the server plays, and their replays.",
  Boards: "High scores, for Invaders and for games that run elsewhere.",
  Keys: "Who may write.",
  Service: "Health and metrics.",
};

const PAGES = ["battles", "tournaments", "players", "leagues", "play", "boards", "replays", "keys"];

export const CLEANUP_JOBS = [expireAnswers, expireSessions];

/** Closing the app finishes its requests, saves its live games and ends its streams. The database stays open. */
export async function buildApp(config: Config, database: Database, log: FastifyBaseLogger): Promise<FastifyInstance> {
  await database.write((write) => ensureBoards(write, INVADERS_BOARDS));
  const app = await createServer(config, log);
  await registerDocs(app, TAGS);

  const api = new Api(app, createGate(app, database, config), database);
  const section = (tag: keyof typeof TAGS, prefix?: string): Api => api.section(tag, prefix);
  const admit = limitConnections(config.TALLYHOUSE_CONNECTION_LIMIT);
  const streams = new Streams(database, admit);
  const live = new LiveSessions(database);

  for (const routes of [eventRoutes, battleRoutes, tournamentRoutes, playerRoutes])
    routes(section("Battleminton"), streams);
  for (const routes of [
    programRoutes,
    bowlerRoutes,
    leagueRoutes,
    teamRoutes,
    seriesRoutes,
    awardRoutes,
    importRoutes,
    reportRoutes,
  ])
    routes(section("Bowling"));
  sessionRoutes(section("Invaders"), live, admit, config.TALLYHOUSE_SESSION_LIMIT);
  for (const routes of [boardRoutes, scoreRoutes]) routes(section("Boards"));
  keyRoutes(section("Keys"));
  monitor(app, section("Service", ""), {
    tallyhouse_waiting_writes: { help: "Writes waiting for their turn.", read: () => database.waitingWrites },
    tallyhouse_stream_viewers: { help: "Open event streams.", read: () => streams.viewerCount },
    tallyhouse_live_games: { help: "Live games being played.", read: () => live.count },
    tallyhouse_live_ticks: { help: "Ticks of live games since the start.", read: () => live.scheduler.ticks.all },
    tallyhouse_live_ticks_late: {
      help: "Those of them that ran a tick or more late.",
      read: () => live.scheduler.ticks.late,
    },
  });
  await servePages(app, PAGES);

  const stopHousekeeping = startHousekeeping(database, CLEANUP_JOBS, log);
  app.addHook("preClose", async () => {
    streams.close();
    await Promise.all([live.close(), stopHousekeeping()]);
  });
  return app;
}
