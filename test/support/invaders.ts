import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import WebSocket from "ws";

export const soon = (look) => vi.waitFor(look, { timeout: 15_000, interval: 20 });

/** Steps a session with the same controls until it is over. */
export async function playOut(service, session, controls = { fire: true }) {
  let now = session;
  while (now.state.status === "playing") {
    now = await service.as(session.token).post(`/invaders/sessions/${session.id}/steps`, {
      fromTick: now.state.tick,
      inputs: [{ ticks: 3600, ...controls }],
    });
  }
  return now;
}

export async function openSocket(url, sessionId) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/v1/invaders/sessions/${sessionId}/live`);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  const latest = (type) => messages.findLast((message) => message.type === type);
  return {
    socket,
    messages,
    closed,
    latest,
    send: (message) => socket.send(JSON.stringify(message)),
    next: (type, fits = () => true) =>
      vi.waitUntil(() => messages.find((message) => message.type === type && fits(message)), {
        timeout: 15_000,
        interval: 10,
      }),
  };
}

export async function joinLive(url, { id, token }, view) {
  const player = await openSocket(url, id);
  player.send({ type: "join", token, view });
  return { ...player, joined: await player.next("joined") };
}
