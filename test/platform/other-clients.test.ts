// What clients in other languages send, and expect.
import { describe, expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { OPENAPI } from "../support/contract.ts";
import { soon } from "../support/invaders.ts";
import { useService } from "../support/service.ts";
import { dial, head, statusesHeard } from "../support/wire.ts";

const api = useService();
const BATTLE = { event: "jet", west: "Ann", east: "Bo" };

it("passes over an offer of HTTP/2, reads the body, and keeps the connection", async () => {
  const offer = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "AAMAAABk" };
  const body = JSON.stringify(BATTLE);
  const headers = {
    ...offer,
    Authorization: `Bearer ${ADMIN_KEY}`,
    "Content-Type": "application/json",
    "Content-Length": body.length,
  };
  const socket = await dial(api.url, head("POST", "/battles", headers) + body);
  await soon(() => expect(statusesHeard(socket)).toEqual([201]));
  socket.write(head("GET", "/battles", offer));
  await soon(() => expect(statusesHeard(socket)).toEqual([201, 200]));
});

it("takes null for a field that is not set, unless it means something there", async () => {
  expect(await api.post("/battles", { ...BATTLE, playTo: null, points: { head: 7, torso: null } })).toMatchObject({
    playTo: null,
    points: { head: 7, torso: 9 },
  });
  const { id } = await api.post("/boards", { id: "nulls", name: "Nulls", maxScore: 5, seasons: null });
  expect(await api.patch(`/boards/${id}`, { name: null, maxScore: null })).toMatchObject({
    name: "Nulls",
    maxScore: null,
  });
  for (const body of [{ west: null }, { colour: null }])
    await api.refused(400, "POST", "/battles", { ...BATTLE, ...body });
});

it("takes a body of null for none", async () => {
  const { id } = await api.post("/battles", BATTLE);
  const statusOf = async (path) => (await api.send("POST", path).type("json").send("null")).status;
  expect(await Promise.all(["/invaders/sessions", `/battles/${id}/finish`, "/battles"].map(statusOf))).toEqual([
    201, 200, 400,
  ]);
});

it("takes an Idempotency-Key in quotation marks for the same key", async () => {
  const post = async (key) =>
    (await api.send("POST", "/battles", BATTLE).set("idempotency-key", key).expect(201)).body.id;
  const long = "k".repeat(255);
  expect([await post('"a\\"b"'), await post(`"${long}"`)]).toEqual([await post('a"b'), await post(long)]);
});

describe("a refusal", () => {
  const ask = async (path, options) => {
    const response = await fetch(api.url + path, options);
    return { status: response.status, ...Object.fromEntries(response.headers), code: (await response.json()).code };
  };

  it.each([
    ["/v1/battles?limit=1", { method: "PUT" }, { status: 405, code: "wrong-method", allow: "GET, HEAD, POST" }],
    ["/v1/battles", { method: "PUT", body: new URLSearchParams({ west: "Ann" }) }, { status: 405 }],
    ["/v1/battles/x/finish", {}, { status: 405, allow: "POST" }],
    ["/play", { method: "POST" }, { status: 405, allow: "GET, HEAD" }],
    ["/v1/nothing", { method: "PUT" }, { status: 404 }],
    ["/v1/battles", { headers: { cookie: "x".repeat(17_000) } }, { status: 431, code: "headers-too-large" }],
    ["/icon.svg", { headers: { "if-match": '"other"' } }, { status: 412, code: "changed-meanwhile" }],
    [
      "/icon.svg",
      { headers: { range: "bytes=999999-" } },
      { status: 416, "content-range": expect.stringMatching(/^bytes \*\/\d+$/) },
    ],
  ])("of %s is a problem with its own status %#", async (path, options, expected) => {
    expect(await ask(path, options)).toMatchObject({
      ...expected,
      "content-type": expect.stringContaining("problem+json"),
    });
  });

  it("of a plain request for a socket names the upgrade", async () => {
    const { id } = await api.post("/invaders/sessions", { mode: "live" });
    expect(await ask(`/v1/invaders/sessions/${id}/live`)).toMatchObject({ status: 426, upgrade: "websocket" });
  });
});

it("types what only goes up as a counter", async () => {
  const { text } = await api.send("GET", "/metrics");
  expect(text.match(/^# TYPE tallyhouse_live.*/gm).map((line) => line.split(" ").at(-1))).toEqual([
    "gauge",
    "counter",
    "counter",
  ]);
});

it("names every enum that is shared, and every object that may be something else", () => {
  const [enums, unnamed] = [[], []];
  JSON.stringify(OPENAPI, (key, node) => {
    if (Array.isArray(node?.enum)) enums.push(node.enum.filter(Boolean).join());
    if (Array.isArray(node?.type) && node.properties) unnamed.push(key);
    return node;
  });
  expect([enums.filter((values, index) => enums.indexOf(values) !== index), unnamed]).toEqual([[], []]);
});
