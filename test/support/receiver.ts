import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A webhook's receiver on loopback. Set `respond` to answer otherwise than with 204. */
export async function startReceiver() {
  const receiver = { requests: [], respond: (response) => response.writeHead(204).end() };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    receiver.requests.push({
      url: request.url,
      headers: request.headers,
      body,
      json: JSON.parse(body),
      at: performance.now(),
    });
    receiver.respond(response);
  }).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    texts: () => receiver.requests.map(({ json }) => json.text),
    close: () => void server.close().closeAllConnections(),
  });
}
