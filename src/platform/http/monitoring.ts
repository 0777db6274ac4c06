import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import Type from "typebox";
import type { DatabaseHealth } from "../database/health.ts";
import type { Metrics } from "../domain.ts";
import { Problem } from "../problem.ts";
import type { Api } from "./api.ts";
import { requestCounter } from "./request-metrics.ts";
import { named } from "./schemas.ts";

const Health = named("Health", { status: Type.String() }, { status: "ok" });
const READY_WITHIN_MS = 2000;

/** Health checks, metrics and the request log. `metrics` are read when they are scraped. */
export function monitor(app: FastifyInstance, api: Api, health: DatabaseHealth, metrics: Metrics): void {
  const registry = new Registry();
  const registers = [registry];
  const count = requestCounter(registry);
  for (const [name, { help, isCounter, read }] of Object.entries(metrics)) {
    function collect(): void {
      metric.reset();
      metric.inc(read());
    }
    const metric: Counter = new (isCounter ? Counter : Gauge)({ name, help, registers, collect });
  }

  app.addHook("onResponse", (request, { statusCode: status, elapsedTime }, done) => {
    const { method } = request;
    const route = request.routeOptions.url ?? "unknown";
    count(method, route, status, elapsedTime);
    // Reads are logged only at debug level, since spectators make so many.
    const level = method === "GET" && status < 400 ? "debug" : "info";
    if (level === "info" || app.log.level === "debug") {
      // A query string, or a path that led nowhere, could hold anything.
      const path = status < 400 ? request.url.split("?", 1)[0] : route;
      app.log[level](
        {
          reqId: request.id,
          method,
          path,
          status,
          ms: Math.round(elapsedTime),
          keyId: request.caller?.id,
          ip: request.ip,
        },
        "request",
      );
    }
    done();
  });

  app.addHook("onError", async ({ method }, _reply, error) => {
    if (method !== "GET" && error.code === "database-unavailable") health.noteFailedWrite();
  });

  let processMetricsStarted = false;
  api.read(
    "GET /metrics",
    { id: "getMetrics", summary: "Prometheus metrics", access: "admin", produces: ["text/plain"] },
    (_snapshot, { setHeader }) => {
      // They keep timers and observers running, which a service that nobody scrapes can do without.
      if (!processMetricsStarted) collectDefaultMetrics({ register: registry });
      processMetricsStarted = true;
      setHeader("content-type", registry.contentType);
      return registry.metrics();
    },
  );

  api.read(
    "GET /healthz",
    { id: "getHealth", summary: "Whether the process is up", access: "public", probe: true, answer: Health },
    () => ({ status: "ok" }),
  );

  api.read(
    "GET /readyz",
    {
      id: "getReadiness",
      summary: "Whether the database takes reads and writes",
      access: "public",
      probe: true,
      answer: Health,
    },
    () =>
      new Promise<{ status: string }>((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Problem("database-unavailable", "The database is not answering.")),
          READY_WITHIN_MS,
        );
        health
          .check()
          .then(() => resolve({ status: "ok" }), reject)
          .finally(() => clearTimeout(timer));
      }),
  );
}
