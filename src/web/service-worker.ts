// Lets the referee pad be reloaded while the hall's network is down. The network is always asked first.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const CACHE = "pages";
const PATIENCE_MS = 3000;

/** Keeps the page with exactly the files that it names, so the two never come from different releases. */
async function keepPage(): Promise<void> {
  const files = (await (await fetch("/")).text()).match(/\/assets\/[^"]+/g);
  if (!files) throw new Error("Something else has answered in the server's place");
  const kept = ["/", "/icon.svg", ...files];
  const cache = await caches.open(CACHE);
  await cache.addAll(kept);
  for (const request of await cache.keys())
    if (!kept.includes(new URL(request.url).pathname)) await cache.delete(request);
}

async function networkOrKept(request: Request): Promise<Response> {
  const kept = await caches.match(request.mode === "navigate" ? "/" : request.url, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = await fetch(request.url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  return fresh && fresh.status < 500 ? fresh : kept;
}

self.addEventListener("install", (event) => (event as WorkerEvent).waitUntil(keepPage()));

self.addEventListener("fetch", (untyped) => {
  const event = untyped as WorkerEvent;
  if (/^\/(v1|embed)\//.test(new URL(event.request.url).pathname)) return;
  if (event.request.mode === "navigate") event.waitUntil(keepPage().catch(() => {}));
  event.respondWith(networkOrKept(event.request));
});
