import { readFileSync } from "node:fs";
import supertest from "supertest";
import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/platform/config.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { ownService, useService } from "../support/service.ts";

const api = useService();
const BATTLE = { event: "jet", west: "Ann", east: "Bo" };

describe("bad input", () => {
  it.each([
    [{ ...BATTLE, colour: "red" }, "colour", "is not a known field"],
    [{ ...BATTLE, playTo: "21" }, "playTo", "must be a whole number"],
    [{ ...BATTLE, playTo: 1e300 }, "playTo", "must be from 1 to"],
    [{ ...BATTLE, west: 7 }, "west", "must be text"],
    [{ ...BATTLE, west: "   " }, "west", "must not be empty"],
    [{ ...BATTLE, west: "A\u0000n" }, "west", "control characters"],
    [{ ...BATTLE, west: "A\ud800" }, "west", "broken Unicode"],
    [{ ...BATTLE, points: { nose: 1 } }, "points.nose", "is not a known field"],
    [{ ...BATTLE, event: "rocket" }, "event", "glider, propeller, jet"],
    [{ west: "Ann", east: "Bo" }, "event", "is required"],
    [[], "body", "must be an object"],
  ])("such as %j is a problem that names the field", async (body, field, message) => {
    expect(await api.refused(400, "POST", "/battles", body)).toMatchObject({
      code: "invalid-input",
      detail: expect.stringContaining(field),
      errors: [{ field, message: expect.stringContaining(message) }],
    });
  });

  it("includes broken JSON, other media types, impossible dates and made-up cursors", async () => {
    await api.send("POST", "/battles").type("json").send("{nope").expect(400);
    await api
      .send("POST", "/battles")
      .type("json")
      .send('{"__proto__":{"a":1},"event":"jet","west":"A","east":"B"}')
      .expect(400);
    await api
      .send("POST", "/battles")
      .type("json")
      .send("[".repeat(100_000) + "]".repeat(100_000))
      .expect(400);
    await api.send("POST", "/battles").type("form").send("event=jet").expect(415);
    await api.send("POST", "/battles").type("text/csv").send("event,jet").expect(415);
    await api.refused(400, "POST", "/bowlers", { name: "Pat", birthDate: "2001-02-30" });
    for (const cursor of ["%00", "e30", Buffer.from('["\\u0000"]').toString("base64url")])
      await api.refused(400, "GET", `/battles?cursor=${cursor}`);
    await api.refused(404, "GET", "/battles/%00");
    await api.refused(400, "GET", "/battles/%E0%A4%A");
    expect((await api.refused(404, "GET", "/nowhere")).code).toBe("not-found");
  });

  it("does not include an empty body that is labelled JSON", async () => {
    const { id } = await api.post("/battles", BATTLE);
    await api.send("POST", `/battles/${id}/finish`).type("json").expect(200);
  });
});

describe("a key", () => {
  it("is stored hashed, listed without its secret, and stops working everywhere once revoked", async () => {
    const other = await ownService(api.settings);
    const { id, key } = await api.post("/keys", { name: "Court 1", role: "referee" });
    await other.as(key).post("/battles", BATTLE);
    expect(
      JSON.stringify([await api.all("/keys"), await api.database.read((source) => source.get("Key", id))]),
    ).not.toContain(key.slice(-20));
    await api.as(`${key}x`).refused(401, "POST", "/battles", BATTLE);
    await api.delete(`/keys/${id}`);
    expect((await other.as(key).refused(401, "POST", "/battles", BATTLE)).code).toBe("unknown-key");
  });

  it("has a league if and only if it is a secretary's", async () => {
    const { id } = await api.post("/leagues", { name: "Tuesday" });
    for (const wrong of [
      { role: "secretary" },
      { role: "secretary", leagueId: "none" },
      { role: "referee", leagueId: id },
    ])
      await api.refused(400, "POST", "/keys", { name: "Key", ...wrong });
    expect(await (await api.withRole("secretary", id)).get("/me")).toMatchObject({ role: "secretary", leagueId: id });
  });
});

describe("the service", () => {
  it("serves the committed openapi.yaml, so run `npm run openapi` when this fails", async () => {
    expect(
      (await api.anyone.send("GET", "/openapi.yaml").expect(200)).text === readFileSync("openapi.yaml", "utf8"),
    ).toBe(true);
    await api.anyone.send("GET", "/docs").expect(200).expect("content-type", /html/);
  });

  it("reports its health, and its metrics to an admin", async () => {
    expect([await api.anyone.get("/healthz"), await api.anyone.get("/readyz")]).toEqual([
      { status: "ok" },
      { status: "ok" },
    ]);
    expect((await api.send("GET", "/metrics")).text).toMatch(
      /tallyhouse_requests_total\{method="GET",route="\/healthz",status="200"\} 1/,
    );
  });

  it("logs each request as JSON with its id, and no key, token or birth date", async () => {
    const { headers } = await api.send("POST", "/bowlers", { name: "Pat", birthDate: "1961-07-23" });
    const { id, token } = await api.post("/invaders/sessions");
    await api.as(token).post(`/invaders/sessions/${id}/steps`, { fromTick: 0, inputs: [{ ticks: 1 }] });
    for (const path of [`/invaders/sessions/${id}?token=${token}`, `/invaders/sessions/${token}`, `/${ADMIN_KEY}`])
      await api.send("GET", path);
    expect(api.logLines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ reqId: headers["x-request-id"], path: "/v1/bowlers", status: 201 }),
    );
    for (const secret of [ADMIN_KEY, token, "1961-07-23"]) expect(api.logLines.join()).not.toContain(secret);
  });

  it("serves its pages under a strict content security policy", async () => {
    const { headers } = await supertest(api.url)
      .get("/leagues/any/standings")
      .expect(200)
      .expect("content-type", /html/);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
  });

  it("allows only the configured origins", async () => {
    const service = await ownService({ TALLYHOUSE_CORS_ORIGINS: "https://game.example" });
    const allowed = async ({ url }, origin) =>
      (await supertest(url).options("/v1/boards").set({ origin, "access-control-request-method": "POST" })).headers[
        "access-control-allow-origin"
      ];
    expect([
      await allowed(service, "https://game.example"),
      await allowed(service, "https://other.example"),
      await allowed(api, "https://game.example"),
    ]).toEqual(["https://game.example", undefined, undefined]);
  });

  it.each([
    ["PORT", "http"],
    ["PORT", "70000"],
    ["DATABASE_URL", "mysql://db"],
    ["TALLYHOUSE_ADMIN_KEY", "x".repeat(23)],
    ["TALLYHOUSE_RATE_LIMIT", "-1"],
    ["TALLYHOUSE_TRUST_PROXY", "true"],
  ])("refuses the setting %s=%s by name", (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(`${name} must be`);
  });
});
