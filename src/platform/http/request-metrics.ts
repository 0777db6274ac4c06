import { Counter, type Registry } from "prom-client";

const SLOW_MS = 100;

interface Tally {
  count: number;
  seconds: number;
  slow: number;
}

const COUNTERS: Record<keyof Tally, { name: string; help: string }> = {
  count: { name: "tallyhouse_requests_total", help: "Requests answered." },
  seconds: { name: "tallyhouse_request_seconds_total", help: "Time taken to answer them." },
  slow: { name: "tallyhouse_slow_requests_total", help: `Those that took over ${SLOW_MS} ms.` },
};

/** Counts in plain numbers until it is scraped, since prom-client works its labels out anew for every observation. */
export function requestCounter(
  registry: Registry,
): (method: string, route: string, status: number, milliseconds: number) => void {
  const routes = new Map<string, (Tally & { labels: { method: string; route: string; status: number } })[]>();
  for (const [field, { name, help }] of Object.entries(COUNTERS)) {
    const counter: Counter = new Counter({
      name,
      help,
      labelNames: ["method", "route", "status"],
      registers: [registry],
      collect() {
        counter.reset();
        for (const tally of [...routes.values()].flat()) counter.inc(tally.labels, tally[field as keyof Tally]);
      },
    });
  }
  return (method, route, status, milliseconds) => {
    const tallies = routes.get(route) ?? [];
    let tally = tallies.find(({ labels }) => labels.status === status && labels.method === method);
    if (!tally) {
      tally = { labels: { method, route, status }, count: 0, seconds: 0, slow: 0 };
      routes.set(route, [...tallies, tally]);
    }
    tally.count++;
    tally.seconds += milliseconds / 1000;
    if (milliseconds > SLOW_MS) tally.slow++;
  };
}
