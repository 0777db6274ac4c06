import fc from "fast-check";
import { expect, it } from "vitest";
import { readCriteria } from "../../src/bowling/programs/criteria-file.ts";
import { Problem } from "../../src/platform/problem.ts";
import { useService } from "../support/service.ts";

const api = useService();
const upload = (id, file) => api.send("PUT", `/award-programs/${id}/criteria`).type("text/csv").send(file);
const emptyProgram = () => api.post("/award-programs", { name: "Empty", criteria: [] });

it("names the award types in the caller's language", async () => {
  const firstName = async (language) =>
    (await api.anyone.send("GET", "/award-types").set("accept-language", language)).body.items[0].name;
  expect([await firstName("ja, de-CH;q=0.8, fr;q=0.5"), await firstName("ja")]).toEqual(["Spiel", "Game"]);
});

it("lets the standard program be copied but not changed, and lists it first", async () => {
  await api.refused(409, "PATCH", "/award-programs/standard", { name: "Mine" });
  const copy = await api.post("/award-programs/standard/copies", { name: "Mine" });
  expect(await api.all("/award-programs", 1)).toMatchObject([
    { id: "standard", criteria: copy.criteria },
    { id: copy.id },
  ]);
  const league = await api.post("/leagues", { name: "Tuesday", programId: copy.id });
  await api.refused(409, "DELETE", `/award-programs/${copy.id}`);
  await api.delete(`/leagues/${league.id}`);
  await api.delete(`/award-programs/${copy.id}`);
});

it("takes a program's ETag for a file of its criteria", async () => {
  const { id } = await emptyProgram();
  const { etag } = (await api.send("GET", `/award-programs/${id}`)).headers;
  expect((await upload(id, "code,name,type\nt,Three,Triplicate").set("if-match", etag)).status).toBe(200);
});

it("keeps one copy of a program for the weeks before a date, however often it changes from that date", async () => {
  const { id } = await api.post("/award-programs", { name: "Dated", criteria: [] });
  await api.post("/leagues", { name: "Tuesday", programId: id });
  for (const seasonStart of ["07-01", "06-01"])
    await api.patch(`/award-programs/${id}?from=2026-10-06`, { seasonStart });
  const names = (await api.all("/award-programs")).map(({ name }) => name);
  expect(names.filter((name) => name.startsWith("Dated"))).toEqual(["Dated", "Dated (before 2026-10-06)"]);
});

it.each(["en", "es", "fr", "de"])("imports a file written in %s as the same program", async (language) => {
  const everyType = (await api.all("/award-types")).map(({ id, thresholds }) => ({
    code: id,
    name: `=${id}, "é"`,
    type: id,
    opposedOnly: false,
    gender: "other",
    ...(thresholds[0] && { [thresholds[0]]: 9 }),
  }));
  const { id, criteria } = await api.post("/award-programs", {
    name: "All",
    criteria: [...(await api.get("/award-programs/standard")).criteria.slice(0, 5), ...everyType],
  });
  const { text } = await api.send("GET", `/award-programs/${id}/criteria`).set("accept-language", language);
  expect(text).toContain({ en: "Stepladder", es: "Escalera", fr: "Escalier", de: "Treppe" }[language]);
  expect((await upload((await emptyProgram()).id, text).expect(200)).body.criteria).toEqual(criteria);
});

it("reads criteria as a person types them, and lists every fault by row", async () => {
  const { id } = await emptyProgram();
  expect(
    (await upload(id, "Our awards\n\nCODE;Name;Type;Min score;Frequency;Notes\nbig;Big;PARTIE;200;once a season;new\n"))
      .body.criteria,
  ).toEqual([{ code: "big", name: "Big", type: "game", minScore: 200, frequency: "oncePerSeason" }]);
  const { body } = await upload(id, "code,name,type,minScore,max avg\na,A,Gaem,200\nb,B,Game\nc,C,Game,lots\n").expect(
    400,
  );
  expect(body.errors).toMatchObject([
    { row: 1, column: "max avg" },
    { row: 2, message: expect.stringContaining('"Game", "Series", "Triplicate"') },
    { row: 3, column: "minScore" },
    { row: 4, column: "minScore" },
  ]);
  expect((await api.get(`/award-programs/${id}`)).criteria).toHaveLength(1);
});

it("answers any criteria file with criteria or a problem", async () => {
  const cell = fc.oneof(
    fc.constantFrom("a", "Game", "Drilling", "200", "yes", "", '"', "__proto__"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const rows = fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(rows, (grid) =>
      readCriteria({ bytes: Buffer.from(["code,name,type,minScore,opposedOnly", ...grid].join("\n")) }, "en").then(
        Array.isArray,
        (error) => error instanceof Problem,
      ),
    ),
    { seed: 1, numRuns: 500 },
  );
});
