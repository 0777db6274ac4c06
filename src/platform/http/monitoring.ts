import type { FastifyInstance } from "fastify";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import Type from "typebox";
import { Problem } from "../problem.ts";
import type { Api } from "./api.ts";
import { named } from "./schemas.ts";

const Health = named("Health", { status: Type.String() }, { status: "ok" });
const READY_WITHIN_MS = 2000;

/** Health checks, metrics and the request log. `gauges` are read when the metrics are. */
export function monitor(
  app: FastifyInstance,
  api: Api,
  gauges: Record<string, { help: string; read(): number }>,
): void {
  const registry = new Registry();
  const registers = [registry];
  const durations = new Histogram({
    name: "tallyhouse_request_seconds",
    help: "Time to answer a request.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  for (const [name, { help, read }] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()) });
  }

  app.addHook(
    "onResponse",
    ({ id, method, url, ip, caller, routeOptions }, { statusCode: status, elapsedTime }, done) => {
      const route = routeOptions.url ?? "unknown";
      durations.observe({ method, route, status }, elapsedTime / 1000);
      // Spectators read all day. A query string, or a path that is no route, could hold anything.
      const level = method === "GET" && status < 400 ? "debug" : "info";
      app.log[level](
        {
          reqId: id,
          method,
          path: status < 400 ? url.split("?", 1)[0] : route,
          status,
          ms: Math.round(elapsedTime),
          keyId: caller?.id,
          ip,
        },
        "request",
      );
      done();
    },
  );

  let processMetricsStarted = false;
  api.custom(
    "GET /metrics",
    { id: "getMetrics", summary: "Prometheus metrics", access: "admin", produces: ["text/plain"] },
    ({ reply }) => {
      // They keep timers and observers running, which a service that nobody scrapes can do without.
      if (!processMetricsStarted) collectDefaultMetrics({ register: registry });
      processMetricsStarted = true;
      reply.type(registry.contentType);
      return registry.metrics();
    },
  );

  api.custom(
    "GET /healthz",
    { id: "getHealth", summary: "Whether the process is up", access: "public", unmetered: true, answer: Health },
    () => ({ status: "ok" }),
  );

  api.custom(
    "GET /readyz",
    { id: "getReadiness", summary: "Whether the database answers", access: "public", unmetered: true, answer: Health },
    () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Problem("database-unavailable", "The database is not answering.")),
          READY_WITHIN_MS,
        );
        api.database
          .read(async () => ({ status: "ok" }))
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
  );
}
