// What a route gets by being declared.
import { describe, expect, it } from "vitest";
import { fieldPicker } from "../../src/platform/http/answers.ts";
import { Api } from "../../src/platform/http/api.ts";
import { listOf } from "../../src/platform/http/paging.ts";
import { Name, named, nullable } from "../../src/platform/http/schemas.ts";
import { OPERATIONS } from "../support/contract.ts";
import { ownService } from "../support/service.ts";
import { oneOfEverything } from "../support/world.ts";

it("answers only the fields that its schema lists, at any depth", () => {
  const Lane = named("Lane", { name: Name, oiler: nullable(named("Oiler", { name: Name })) });
  const rows = [
    { name: "1", pin: 1234, oiler: { name: "Pat", phone: "555" } },
    { name: "2", oiler: null },
  ];
  expect(fieldPicker(listOf(Lane))({ items: rows, nextCursor: null })).toEqual({
    items: [{ name: "1", oiler: { name: "Pat" } }, rows[1]],
    nextCursor: null,
  });
});

it("keeps an answer's fields in their own order", () => {
  expect(Object.keys(fieldPicker(named("Pair", { a: Name, b: Name }))({ b: "", a: "" }))).toEqual(["b", "a"]);
});

it.each([
  ["needs a guard", { access: "secretary" }],
  ["can't be remembered", { access: "admin", dependsOn: () => [] }],
])("is refused at the start with: %s", (words, operation) => {
  expect(() => new Api([], "Lanes").read("GET /lanes/:id", operation, () => {})).toThrow(words);
});

it("is refused at the start if it edits what has no ETag", () => {
  expect(() => new Api([], "Lanes").write("PATCH /lanes/:id", { access: "admin" }, () => {})).toThrow("GET /lanes/:id");
});

describe("a remembered answer", () => {
  /** Reads that are the same for everyone, and for as long as nothing is written. */
  const READS = OPERATIONS.filter(
    ({ method, path }) =>
      method === "GET" &&
      path.startsWith("/v1") &&
      !/\/(stream|live|calendar|me|keys.*|invitations.*|gamers.*|decisions|owner|checks|history|imports|version|feed)$/.test(
        path,
      ),
  );
  const HIT = { scorer: "east", shuttlecockPart: "base", bodyPart: "torso" };

  it("is what working it out afresh gives, after each kind of write on another instance", async () => {
    const writer = await ownService();
    const reader = await ownService(writer.settings);
    const { pathFor, ids } = await oneOfEverything(writer);
    const [{ battleId }] = (await writer.all(pathFor("/tournaments/{id}/matches"))).filter((match) => match.battleId);
    const [, other] = await writer.all(pathFor("/leagues/{id}/members"));
    const [{ id: cy }] = (await writer.all("/players")).filter(({ name }) => name === "Cy");
    const importing = (rows) => writer.importAsWritten(ids.leagues, `Name,Date,Game 1\n${rows}`);
    const [twin] = (await importing("Patty,2026-09-01,99")).newBowlers;
    const spare = await importing("Sam,2026-09-01,98");
    const answers = () =>
      Promise.all(READS.map(async ({ path }) => [path, (await reader.anyone.send("GET", pathFor(path))).text]));

    const writes = [
      ["post", "/battles/{id}/contacts", HIT],
      ["post", "/battles/{id}/finish"],
      ["patch", "/players/{id}", { name: "Annie" }],
      ["post", "/battles/{id}/contacts/{id}/void"],
      ["patch", "/battles/{id}", { east: "Bob" }],
      ["post", `/battles/${battleId}/contacts`, HIT],
      ["post", `/battles/${battleId}/finish`],
      ["post", `/battles/${battleId}-2/contacts`, HIT],
      ["post", "/tournaments/{id}/courts/{id}/contacts", HIT],
      ["post", "/held-contacts/{id}/dismiss"],
      ["patch", "/tournaments/{id}", { courts: ["Centre", "2"] }],
      ["post", `/tournaments/{id}/players/${cy}/withdraw?confirm=true`],
      ["patch", `/players/${cy}`, { name: "Cyril" }],
      ["delete", "/battles/{id}"],
      ["patch", "/bowlers/{id}", { name: "Patricia" }],
      ["post", "/bowlers/{id}/merge", { bowlerId: twin.id }],
      ["post", `/imports/${spare.id}/undo`],
      ["patch", "/teams/{id}", { name: "Crimson" }],
      ["post", "/leagues/{id}/series", { bowlerId: other.bowlerId, contestDate: "2026-09-08", games: [90, 91, 92] }],
      ["put", "/leagues/{id}/members/{id}?from=start", { enteringAverage: 170 }],
      ["patch", "/leagues/{id}?from=start", { handicap: null }],
      ["patch", "/leagues/{id}/weeks/{id}/matches/{id}", { override: null }],
      ["patch", "/leagues/{id}/weeks/2", { startsPart: true }],
      ["post", "/leagues/{id}/series/move", { from: "2026-09-08", to: "2026-09-15" }],
      ["delete", "/adjustments/{id}"],
      ["patch", "/award-programs/{id}?from=start", { seasonStart: "09-10" }],
      ["delete", "/series/{id}"],
      ["delete", "/leagues/{id}/schedule?from=start"],
      ["post", "/boards/{id}/scores", { name: "Bo", score: 1 }],
      ["patch", "/boards/{id}/scores/{id}", { name: "Zed" }],
      ["patch", "/boards/{id}", { keep: "total", format: "tenths" }],
      ["patch", "/gamers/{id}", { name: "Maxine" }],
      ["patch", "/gamers/{id}", { banned: true }],
      ["patch", "/gamers/{id}", { banned: false }],
      ["delete", "/gamers/{id}"],
      ["delete", "/boards/{id}?withScores=true"],
      ["delete", "/tournaments/{id}?withScores=true"],
    ];
    await answers();
    for (const [method, path, body] of writes) {
      await writer[method](pathFor(path), body);
      const remembered = await answers();
      // As a restore does, this outdates all that is remembered, in every thread.
      await writer.database.rewrite(async () => {});
      expect(remembered, `${method} ${path}`).toEqual(await answers());
    }
  }, 300_000);
});
