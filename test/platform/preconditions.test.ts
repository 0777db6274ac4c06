import { beforeAll, expect, it } from "vitest";
import { OPERATIONS } from "../support/contract.ts";
import { useService } from "../support/service.ts";
import { targetsIn } from "../support/targets.ts";
import { oneOfEverything } from "../support/world.ts";

const api = useService();
let world: object;
let targetOf: (operation: object) => Promise<object>;
const tagAt = async (path, caller = api) =>
  (await caller.send("GET", path.replace("?from=start", "")).expect(200)).headers.etag;

beforeAll(async () => {
  world = await oneOfEverything(api);
  ({ targetOf } = await targetsIn(world, api, api, api));
});

it.each(OPERATIONS.filter(({ method }) => method !== "GET" && method !== "POST"))(
  "$method $path is carried out only with the current ETag",
  async (operation) => {
    const { method } = operation;
    const { path: full, body } = await targetOf(operation);
    const path = full.slice("/v1".length);
    const edit = (ifMatch) =>
      api
        .send(method, path)
        .type(typeof body === "string" ? "text/csv" : "json")
        .set("if-match", ifMatch)
        .send(body);
    const before = await tagAt(path);
    await edit('"stale"').expect(412);
    expect(await tagAt(path)).toBe(before);
    const { ok, headers } = await edit(before);
    expect(ok).toBe(true);
    if (method !== "DELETE") expect(headers.etag).toBe(await tagAt(path));
    if (method !== "DELETE" && headers.etag !== before) await edit(before).expect(412);
  },
);

it("lets one of several edits from the same copy through, and repeats its answer", async () => {
  const path = world.pathFor("/teams/{id}");
  const etag = await tagAt(path);
  const rename = (name) => api.send("PATCH", path, { name }).set({ "if-match": etag, "idempotency-key": name });
  const answers = await Promise.all(["A", "B", "C"].map(rename));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
  const { name } = await api.get(path);
  const repeat = await rename(name).expect(200);
  expect([repeat.body.name, repeat.headers.etag]).toEqual([name, undefined]);
});

it("takes a list of tags, one that a proxy has changed or *, but nothing for what is not there", async () => {
  const path = world.pathFor("/boards/{id}");
  const tag = await tagAt(path);
  for (const ifMatch of [`"other", ${tag}`, `W/${tag}`, tag.replace(/"$/, '-gzip"'), "*"])
    await api.send("PATCH", path, {}).set("if-match", ifMatch).expect(200);
  await api.send("PATCH", "/boards/none", {}).set("if-match", "*").expect(404);
  const { id } = await api.post("/bowlers", { name: "New" });
  await api
    .send("PUT", world.pathFor(`/leagues/{id}/members/${id}`))
    .set("if-match", "*")
    .expect(412);
});

it("lets no private field show in the tag that the public gets", async () => {
  const path = world.pathFor("/bowlers/{id}");
  const before = [await tagAt(path), await tagAt(path, api.anyone)];
  await api.patch(path, { birthDate: "1950-05-05" });
  expect([(await tagAt(path)) === before[0], await tagAt(path, api.anyone)]).toEqual([false, before[1]]);
});

it("carries out an action only if its resource is as If-Match says, and refuses one that has no resource", async () => {
  const path = `/battles/${(await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" })).id}`;
  const seen = await tagAt(path);
  const hit = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };
  await api.send("POST", `${path}/contacts`, hit).set("if-match", seen).expect(201);
  await api.send("POST", `${path}/finish`).set("if-match", seen).expect(412);
  expect((await api.get(path)).status).toBe("live");
  await api
    .send("POST", `${path}/finish`)
    .set("if-match", await tagAt(path))
    .expect(200);
  await api.send("POST", "/bowlers", { name: "Pat" }).set("if-match", seen).expect(412);
});

it("creates with If-None-Match: *, and changes nothing that is there", async () => {
  const league = `/leagues/${(await api.post("/leagues", { name: "New" })).id}`;
  const member = `${league}/members/${(await api.post("/bowlers", { name: "New" })).id}`;
  for (const name of ["Red", "Blue"]) await api.post(`${league}/teams`, { name });
  for (const [number, status] of [
    [2, 200],
    [3, 412],
  ]) {
    await api.send("PUT", member, { enteringAverage: number }).set("if-none-match", "*").expect(status);
    const plan = { startDate: "2026-09-08", weeks: number };
    await api.send("PUT", `${league}/schedule`, plan).set("if-none-match", "*").expect(status);
  }
  expect([(await api.get(member)).enteringAverage, (await api.all(`${league}/schedule`)).length]).toEqual([2, 2]);
});

it.each(OPERATIONS.filter(({ method }) => method === "GET"))(
  "GET $path refuses an unknown parameter",
  async ({ path }) => {
    const full = world.pathFor(path).replace("undefined", "none");
    const caller = path === "/v1/gamers/me" ? api.as(world.gamerToken) : api;
    const { errors } = await caller.refused(400, "GET", `${full}?lane=1`);
    expect(errors.map(({ field }) => field)).toContain("lane");
  },
);
