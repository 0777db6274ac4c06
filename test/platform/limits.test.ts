import { strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { XLSX } from "../../src/platform/sheets/media-types.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { soon } from "../support/invaders.ts";
import { useService } from "../support/service.ts";
import { dial, head } from "../support/wire.ts";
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
const upload = (file, type) => api.sendFile(world.ids.leagues, file, "?dryRun=true&answer=noMatch:averages", type);
const fileOf = (bowlers, cells) =>
  ["Name,Date,Game 1,Game 2,Game 3", ...many(bowlers, (index) => `Bowler ${index},${cells}`)].join("\n");

const WORKBOOK = unzipSync(await writeWorkbook([["Name"], ["Pat"]]).toBuffer());
const uploadWorkbook = (changes) => upload(Buffer.from(zipSync({ ...WORKBOOK, ...changes })), XLSX);
const withParts = (count) =>
  uploadWorkbook(
    Object.fromEntries(many(count - Object.keys(WORKBOOK).length, (index) => [`${index}.xml`, strToU8("<a/>")])),
  );

/** Its header is 100 columns wide, and its one bowler is in the last row. */
function withRows(count) {
  const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = `<row r="1">${cell("A1", "Name")}${cell("CV1", "Notes")}</row><row r="${count}">${cell(`A${count}`, "Pat")}</row>`;
  return uploadWorkbook({
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
}

// The rows of a file and the size of a workbook are in the tests of imports, and the live game's limits in its own.
it.each([
  ["bytes of JSON", 256_000, (n) => padded("/battles", BATTLE, n), 413],
  ["bytes of a replay", 20_000_000, (n) => padded("/invaders/replays/verify", REPLAY, n), 413],
  ["bytes of a file", 10 * 2 ** 20, (n) => upload("Name,Notes\nPat,".padEnd(n, "x")), 413],
  ["columns of a file", 256, (n) => upload(`Name${",x".repeat(n - 1)}\nPat`), 413],
  ["lines of a file, empty ones too,", 2 ** 20, (n) => upload(`Name${"\n".repeat(n - 1)}Pat`), 413],
  ["parts of a workbook", 1000, withParts, 413],
  ["cells that a workbook spans, in hundreds,", 50_000, withRows, 413],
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
  [
    "characters of a member number",
    40,
    (n) => send("POST", "/bowlers", { name: "Bo", memberNumber: "7".repeat(n) }),
    400,
  ],
  [
    "as a squad",
    99,
    (n) =>
      send("POST", "/leagues/{id}/series", {
        bowlerId: world.ids.bowlers,
        contestDate: "2026-09-08",
        squad: n,
        games: [1],
      }),
    400,
  ],
  ["years before 2000", 100, (n) => send("POST", "/awards/evaluate", { ...TRIAL, bowledOn: `${2000 - n}-12-31` }), 400],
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
  await api.tamper("Battle", { id }, { contactCount: 999_999 });
  await api.post(`/battles/${id}/contacts`, CONTACT);
  expect((await api.refused(409, "POST", `/battles/${id}/contacts`, CONTACT)).code).toBe("battle-full");
});

it.each([
  ["uploads", "/leagues/{id}/imports", "text/csv", "Name\nPat"],
  ["replays to verify", "/invaders/replays/verify", "application/json", JSON.stringify(REPLAY)],
])("takes four %s at once, and answers a fifth with 503 until one ends", async (_what, path, type, body) => {
  const headers = { Authorization: `Bearer ${ADMIN_KEY}`, "Content-Type": type, "Content-Length": 100 };
  const unfinished = await Promise.all(many(4, () => dial(api.url, head("POST", world.pathFor(path), headers))));
  await soon(() => send("POST", path, body).type(type).expect(503).expect("retry-after", "1"));
  unfinished[0].destroy();
  await soon(() => send("POST", path, body).type(type).expect(200));
  // A client that hangs up is no fault of the database's.
  expect(api.logLines.filter((line) => line.includes("database-unavailable"))).toEqual([]);
  await dial(api.url, head("POST", world.pathFor(path), headers));
  await soon(() => send("POST", path, body).type(type).expect(503));
});

it("frees the place of a request that was still waiting behind a stream when its connection closed", async () => {
  const verify = () => send("POST", "/invaders/replays/verify", REPLAY);
  await soon(() => verify().expect(200));
  const queued = head("POST", "/invaders/replays/verify", { "Content-Type": "application/json", "Content-Length": 0 });
  const socket = await dial(api.url, head("GET", world.pathFor("/battles/{id}/stream")) + queued.repeat(4));
  await soon(() => expect(socket.heard).toContain("data:"));
  await verify().expect(503);
  socket.destroy();
  await soon(() => verify().expect(200));
});

it.each([
  [
    "faults of a body",
    50,
    async (n) => (await send("POST", "/battles/{id}/contacts/batch", { contacts: many(n, () => 0) })).body.errors,
  ],
  ["faults of a file", 1000, async (n) => (await upload(fileOf(n, "2026-09-08,301,1,1"))).body.errors],
  ["new bowlers", 1000, async (n) => (await upload(fileOf(n, "2026-09-08,1,2,3"))).body.newBowlers],
  ["awards gained", 200, async (n) => (await upload(fileOf(n, "2026-09-08,99,99,99"))).body.changes.gained],
])("lists %s up to %d, and leaves out the rest", async (_what, limit, listFor) => {
  for (const count of [limit - 1, limit, limit + 1]) expect(await listFor(count)).toHaveLength(Math.min(count, limit));
});
