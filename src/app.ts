import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import { DOMAINS, declareRoutes, EXPIRIES } from "./domains.ts";
import { createGate } from "./identity/gate.ts";
import { type Config, splitList } from "./platform/config.ts";
import type { Database } from "./platform/database/database.ts";
import { DatabaseHealth } from "./platform/database/health.ts";
import { startHousekeeping } from "./platform/housekeeping.ts";
import { Api } from "./platform/http/api.ts";
import { Dispatcher } from "./platform/http/dispatcher.ts";
import { registerDocs } from "./platform/http/docs/openapi.ts";
import { BytesUnderWay, limitConnections } from "./platform/http/limits/addresses.ts";
import { FairQueue } from "./platform/http/limits/fair-queue.ts";
import { monitor } from "./platform/http/monitoring.ts";
import { mount } from "./platform/http/mount.ts";
import { admitOtherSites } from "./platform/http/other-sites.ts";
import { servePages } from "./platform/http/pages.ts";
import { createServer } from "./platform/http/server.ts";
import { Streams } from "./platform/http/streams.ts";

const DESCRIPTION =
  "Scorekeeping for Battleminton, bowling leagues and Invaders. Scores are public to read, and most writes need a key.";
const SERVICE = { name: "Service", description: "Health and metrics." };

/** Closing the app finishes its requests, saves its live games and ends its streams. The database stays open. */
export async function buildApp(config: Config, database: Database, log: FastifyBaseLogger): Promise<FastifyInstance> {
  for (const domain of DOMAINS) await domain.prepare?.(database);
  // Prisma's first query compiles its engine, which would otherwise stop the thread in the middle of someone's game.
  await database.read(({ prisma }) => prisma.scope.findFirst());
  const app = await createServer(config, log);
  const crossOrigin = Object.fromEntries(DOMAINS.flatMap((domain) => Object.entries(domain.crossOrigin ?? {})));
  const isOpen = await admitOtherSites(app, config, database, crossOrigin);
  await registerDocs(app, DESCRIPTION, [...DOMAINS.map(({ name, description }) => ({ name, description })), SERVICE]);

  const { routes, running } = declareRoutes(config, database);
  const admit = limitConnections(config.TALLYHOUSE_CONNECTION_LIMIT);
  const streams = new Streams(database, admit);
  const dispatcher = new Dispatcher(database, config);
  const health = new DatabaseHealth(database, log);
  monitor(app, new Api(routes, SERVICE.name, ""), health, {
    tallyhouse_waiting_writes: { help: "Writes waiting for their turn.", read: () => database.waitingWrites },
    tallyhouse_waiting_tasks: { help: "Heavy requests waiting for a worker.", read: () => dispatcher.workers.waiting },
    tallyhouse_stream_viewers: { help: "Open event streams.", read: () => streams.viewerCount },
    ...Object.fromEntries(running.flatMap(({ metrics }) => Object.entries(metrics))),
  });
  const gate = createGate(app, database, config);
  const problems = DOMAINS.flatMap((domain) => domain.problems ?? []);
  const [bytes, fairQueue] = [new BytesUnderWay(), new FairQueue(app.server)];
  const serving = { database, gate, dispatcher, streams, admit, bytes, fairQueue, problems };
  for (const route of routes) mount(app, route, serving);
  await servePages(
    app,
    DOMAINS.flatMap(({ pages }) => pages),
    config.TALLYHOUSE_EMBED_ORIGINS ? splitList(config.TALLYHOUSE_EMBED_ORIGINS) : [],
    isOpen,
  );

  const stopHousekeeping = startHousekeeping(database, EXPIRIES, log);
  app.addHook("onListen", async () => {
    for (const each of running) each.start?.(log);
  });
  app.addHook("preClose", async () => {
    streams.close();
    await Promise.all([...running.map((each) => each.close()), stopHousekeeping(), health.stop()]);
  });
  app.addHook("onClose", () => dispatcher.workers.close());
  return app;
}
