import { describe, expect, it } from "vitest";
import { openSocket, soon } from "../support/invaders.ts";
import { ownService } from "../support/service.ts";
import { watch } from "../support/stream.ts";
import { dial, head } from "../support/wire.ts";

const BATTLE = { event: "jet", west: "Ann", east: "Bo" };

describe("an address without a key", () => {
  const from = ({ anyone }, address) => anyone.send("GET", "/boards").set("x-forwarded-for", address);

  it("is rate limited, whatever address it claims, but not on health checks or with a key", async () => {
    const service = await ownService({ TALLYHOUSE_RATE_LIMIT: "3" });
    for (const claimed of ["192.0.2.1", "192.0.2.2"]) await from(service, claimed).expect(200);
    await service.as("a guess").refused(401, "GET", "/boards");
    expect(Number((await from(service, "192.0.2.3").expect(429)).headers["retry-after"])).toBeGreaterThan(50);
    await service.anyone.get("/readyz");
    await service.get("/boards");
  });

  it("is the one that a configured proxy names", async () => {
    const service = await ownService({ TALLYHOUSE_RATE_LIMIT: "1", TALLYHOUSE_TRUST_PROXY: "127.0.0.1" });
    for (const [address, status] of [
      ["192.0.2.1", 200],
      ["192.0.2.2", 200],
      ["192.0.2.1", 429],
    ])
      await from(service, address).expect(status);
  });

  it("may start only so many sessions, and hold only so many streams and sockets", async () => {
    const service = await ownService({ TALLYHOUSE_SESSION_LIMIT: "1", TALLYHOUSE_CONNECTION_LIMIT: "2" });
    const session = await service.anyone.post("/invaders/sessions", { mode: "live" });
    await service.anyone.refused(429, "POST", "/invaders/sessions");
    await service.post("/invaders/sessions");

    const stream = `${service.url}/v1/battles/${(await service.post("/battles", BATTLE)).id}/stream`;
    const viewer = await watch(stream);
    await openSocket(service.url, session.id);
    expect((await watch(stream)).status).toBe(429);
    await expect(openSocket(service.url, session.id)).rejects.toThrow("429");
    viewer.close();
    await soon(async () => expect((await watch(stream)).status).toBe(200));
  });

  it("is a whole /64 in IPv6, for each of those limits", async () => {
    const service = await ownService({
      TALLYHOUSE_RATE_LIMIT: "4",
      TALLYHOUSE_SESSION_LIMIT: "1",
      TALLYHOUSE_CONNECTION_LIMIT: "1",
      TALLYHOUSE_TRUST_PROXY: "127.0.0.1",
    });
    const stream = `${service.url}/v1/battles/${(await service.post("/battles", BATTLE)).id}/stream`;
    const statuses = async (address) => [
      (await service.anyone.send("POST", "/invaders/sessions").set("x-forwarded-for", address)).status,
      (await watch(stream, { "x-forwarded-for": address })).status,
    ];
    expect(await statuses("2001:db8::1")).toEqual([201, 200]);
    expect(await statuses("2001:db8::2")).toEqual([429, 429]);
    await from(service, "2001:db8::3").expect(429);
    expect(await statuses("2001:db8:0:1::1")).toEqual([201, 200]);
  });
});

describe("the 32 MB that an address may have under way without a key", () => {
  const padded = (caller, bytes) => caller.send("POST", "/invaders/sessions").type("json").send("{}".padEnd(bytes));
  const posting = (path, length) => head("POST", path, { "Content-Type": "application/json", ...length });

  const holdAllBut = (service, bytes) =>
    Promise.all(
      [20_000_000, 12_000_000 - bytes].map((length) =>
        dial(service.url, posting("/invaders/replays/verify", { "Content-Length": length })),
      ),
    );

  it("count the bodies that are still arriving, until their connections close", async () => {
    const service = await ownService();
    const [socket] = await holdAllBut(service, 5000);
    await soon(() => padded(service.anyone, 5001).expect(429));
    await padded(service.anyone, 5000).expect(201);
    await padded(service, 5001).expect(201);
    socket.destroy();
    await soon(() => padded(service.anyone, 5001).expect(201));
  });

  it.each([
    ["a body of unknown length", () => posting("/invaders/sessions", { "Transfer-Encoding": "chunked" })],
    ["a request behind an unfinished answer", (id) => head("GET", `/battles/${id}/stream`) + head("GET", "/boards")],
  ])("count %s as 256,000, and a small body not at all", async (_what, request) => {
    const service = await ownService();
    await holdAllBut(service, 256_000);
    await dial(service.url, request((await service.post("/battles", BATTLE)).id));
    await soon(() => padded(service.anyone, 4001).expect(429));
    await padded(service.anyone, 4000).expect(201);
  });

  it.each([
    [8_000_000, 200],
    [7_999_999, 429],
  ])("with %d bytes to spare, answer a request for a replay or a report with %d", async (spare, status) => {
    const service = await ownService();
    const [session, league] = [await service.post("/invaders/sessions"), await service.post("/leagues", { name: "A" })];
    let seen = 0;
    service.app.server.on("request", () => seen++);
    await holdAllBut(service, spare);
    await soon(() => expect(seen).toBe(2));
    for (const path of [`/invaders/sessions/${session.id}/replay`, `/leagues/${league.id}/exports/averages`])
      await service.anyone.send("GET", path).expect(status);
  });
});

it("closes a connection that has sent nothing when the service stops", async () => {
  const api = await ownService();
  const silent = await dial(api.url);
  await api.get("/me");
  void api.stop();
  await soon(() => expect(silent.destroyed).toBe(true));
});
