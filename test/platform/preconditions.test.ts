import { beforeAll, expect, it } from "vitest";
import { OPERATIONS } from "../support/contract.ts";
import { useService } from "../support/service.ts";
import { targetsIn } from "../support/targets.ts";
import { oneOfEverything } from "../support/world.ts";

const api = useService();
let world: object;
let targetOf: (operation: object) => Promise<object>;
const tagAt = async (path, caller = api) => (await caller.send("GET", path).expect(200)).headers.etag;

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

it("takes a list of tags, a weakened one or *, but nothing for what is not there", async () => {
  const path = world.pathFor("/boards/{id}");
  for (const ifMatch of [`"other", ${await tagAt(path)}`, `W/${await tagAt(path)}`, "*"])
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
