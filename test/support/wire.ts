// HTTP by hand, for the requests that no client library will make.
import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

export const head = (method, path, headers = {}) =>
  [
    `${method} /v1${path} HTTP/1.1`,
    ...Object.entries({ Host: "test", ...headers }).map(([name, value]) => `${name}: ${value}`),
    "\r\n",
  ].join("\r\n");

/** Opens a connection until the test ends, and sends `text`. All that comes back gathers in its `heard`. */
export async function dial(url, text = "") {
  const socket = Object.assign(connect(new URL(url).port, "127.0.0.1"), { heard: "" });
  onTestFinished(() => socket.destroy());
  socket.on("data", (bytes) => {
    socket.heard += bytes;
  });
  await once(socket, "connect");
  socket.on("error", () => {}).write(text);
  return socket;
}

export const statusesHeard = ({ heard }) =>
  [...heard.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));
