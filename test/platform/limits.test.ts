import { request as httpRequest } from "node:http";
import { beforeAll, describe, expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { openSocket, soon } from "../support/invaders.ts";
import { ownService, useService } from "../support/service.ts";
import { watch } from "../support/stream.ts";
import { oneOfEverything } from "../support/world.ts";

const api = useService();
let world: object;
beforeAll(async () => {
  world = await oneOfEverything(api);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const send = (method, template, body, caller = api) => caller.send(method, world.pathFor(template), body);
const BATTLE = { event: "jet", west: "Ann", east: "Bo" };
const CONTACT = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };
const TRIAL = { bowledOn: "2026-09-08", games: [100] };
const REPLAY = { ruleset: "classic", rulesetVersion: 1, seed: 1, options: {}, inputs: [] };
const padded = (path, body, bytes) => api.send("POST", path).type("json").send(JSON.stringify(body).padEnd(bytes));
const upload = (file) => api.sendFile(world.ids.leagues, file, "?dryRun=true");

// The rows of a file and the size of a workbook are in the tests of imports, and the live game's limits in its own.
it.each([
  ["bytes of JSON", 256_000, (n) => padded("/battles", BATTLE, n), 413],
  ["bytes of a replay", 20_000_000, (n) => padded("/invaders/replays/verify", REPLAY, n), 413],
  ["bytes of a file", 10 * 2 ** 20, (n) => upload("Name,Notes\nPat,".padEnd(n, "x")), 413],
  ["columns of a file", 256, (n) => upload(`Name${",x".repeat(n - 1)}\nPat`), 413],
  ["rows above a header", 29, (n) => upload(`${"Title\n".repeat(n)}Name\nPat`), 400],
  [
    "teams in a league",
    200,
    (n) => upload(["Name,Team", ...many(n - 2, (team) => `Bowler ${team},Team ${team}`)].join("\n")),
    400,
  ],
  ["items of a page", 200, (n) => send("GET", `/battles?limit=${n}`), 400],
  ["characters of a name", 100, (n) => send("POST", "/battles", { ...BATTLE, west: "🏸".repeat(n) }), 400],
  [
    "characters of a name on a board",
    64,
    (n) => send("POST", "/boards/{id}/scores", { name: "🛸".repeat(n), score: 1 }),
    400,
  ],
  [
    "characters of an Idempotency-Key",
    255,
    (n) => send("POST", "/battles", BATTLE).set("idempotency-key", "k".repeat(n)),
    400,
  ],
  [
    "as a score on a board",
    Number.MAX_SAFE_INTEGER,
    (n) => send("POST", "/boards/{id}/scores", { name: "Bo", score: n }),
    400,
  ],
  ["points for a body part", 1000, (n) => send("POST", "/battles", { ...BATTLE, points: { head: n } }), 400],
  [
    "contacts in a batch",
    500,
    (n) => send("POST", "/battles/{id}/contacts/batch", { contacts: many(n, () => CONTACT) }),
    400,
  ],
  ["games in a series", 12, (n) => send("POST", "/awards/evaluate", { ...TRIAL, games: many(n, () => 100) }), 400],
  [
    "criteria",
    200,
    (n) =>
      send("POST", "/awards/evaluate", {
        ...TRIAL,
        criteria: many(n, (code) => ({ code: `c${code}`, name: "C", type: "triplicate" })),
      }),
    400,
  ],
  ["as the year of a date", 2199, (n) => send("POST", "/awards/evaluate", { ...TRIAL, bowledOn: `${n}-01-01` }), 400],
  [
    "weeks in a schedule",
    104,
    (n) => send("PUT", "/leagues/{id}/schedule", { startDate: "2026-09-08", weeks: n }),
    400,
  ],
  [
    "ticks in a request",
    3600,
    (n) =>
      send(
        "POST",
        "/invaders/sessions/{id}/steps",
        { fromTick: 0, inputs: [{ ticks: n - 1 }, { ticks: 1 }] },
        api.as(world.token),
      ),
    400,
  ],
])("takes %s up to %d, and no more", async (_what, limit, request, refusal) => {
  await request(limit + 1).expect(refusal);
  expect((await request(limit)).status).toBeLessThan(300);
});

it("takes a millionth contact in a battle, and no more", async () => {
  const { id } = await api.post("/battles", BATTLE);
  await api.database.write(({ prisma }) => prisma.battle.update({ where: { id }, data: { contactCount: 999_999 } }));
  await api.post(`/battles/${id}/contacts`, CONTACT);
  expect((await api.refused(409, "POST", `/battles/${id}/contacts`, CONTACT)).code).toBe("battle-full");
});

it("takes four uploads at once, and answers a fifth with 503 until one ends", async () => {
  const uploads = many(4, () =>
    httpRequest(`${api.url}/v1/leagues/${world.ids.leagues}/imports`, {
      method: "POST",
      headers: { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "text/csv" },
    }).on("error", () => {}),
  );
  for (const each of uploads) each.write("Name");
  await soon(() => upload("Name\nPat").expect(503).expect("retry-after", "1"));
  uploads.pop().destroy();
  await soon(() => upload("Name\nPat").expect(200));
  for (const each of uploads) each.destroy();
});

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
});
