import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A proxy on loopback that stands for bad Wi-Fi, until the test ends. */
export async function lineTo(url, delayMs = 0) {
  const sockets = new Set();
  let silenced = [];
  let held = [];
  let isCut = false;

  function relay(from, to, direction) {
    const pass = (act) => (silenced.includes(direction) ? held.push(act) : setTimeout(act, delayMs));
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("close", () => pass(() => to.end()));
    from.on("error", () => {});
  }
  const proxy = createServer((client) => {
    if (isCut) return client.destroy();
    const server = connect(new URL(url).port, "127.0.0.1");
    relay(client, server, "up");
    relay(server, client, "down");
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  const line = {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Packets wait, and the connections stay open. */
    silence(directions = ["up", "down"]) {
      silenced = directions;
    },
    /** Ends every connection, and refuses new ones. */
    cut() {
      [isCut, held] = [true, []];
      for (const socket of sockets) socket.destroy();
    },
    restore() {
      [isCut, silenced] = [false, []];
      for (const act of held.splice(0)) setTimeout(act, delayMs);
    },
  };
  onTestFinished(() => {
    line.cut();
    proxy.close();
  });
  return line;
}
