// released/openapi.yaml.gz is the latest release's. Replace it only with a later release's.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { OPENAPI } from "../support/contract.ts";

const RELEASED = parse(String(gunzipSync(readFileSync("test/platform/released/openapi.yaml.gz"))));

/** A schema with its references followed, and its alternatives merged into one. */
function resolved(document, schema) {
  if (schema.$ref) return resolved(document, document.components.schemas[schema.$ref.split("/").at(-1)]);
  const options = (schema.oneOf ?? schema.anyOf ?? []).map((option) => resolved(document, option));
  const type = [schema.type ?? [], ...options.map((option) => option.type)].flat();
  const merged = Object.assign({}, schema, ...options, { type });
  return { ...merged, enum: merged.enum?.filter((value) => value !== null) };
}

const parametersOf = ({ parameters = [] }) => ({
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

/** A league gives these back as they were set, so only a program that sets a half is given one. */
const MAY_BE_HALVES = /\.(pointsPerGame|pointsForTotal)$/;

/** CHANGELOG.md has the step for these. */
const RENAMED = {
  renameBoard: "changeBoard",
  renamePlayer: "changePlayer",
  renameTeam: "changeTeam",
  renameTournament: "changeTournament",
};

const missing = (some = [], others = []) => some.filter((each) => !others.includes(each));

/** All that would break a program which was written against the release. */
function* breaks(current) {
  function* inSchema(place, isSent, released, now) {
    if (!now) return yield `${place} is gone`;
    const [was, is] = [resolved(RELEASED, released), resolved(current, now)];
    // What a program sends must still be taken, and what it is given must still be what it expects.
    const [narrow, wide] = isSent ? [was, is] : [is, was];
    const types = wide.type.includes("number") ? [...wide.type, "integer"] : wide.type;
    for (const type of MAY_BE_HALVES.test(place) && !isSent ? [] : missing(narrow.type, types))
      yield `${place} has changed as to the type ${type}`;
    for (const name of missing(wide.required, narrow.required))
      yield `${place}.${name} is ${isSent ? "newly required" : "no longer always given"}`;
    if (is.enum)
      for (const value of missing(was.enum ?? ["any other value"], is.enum)) yield `${place} has lost ${value}`;
    for (const limit of isSent ? ["maximum", "maxLength", "maxItems", "minimum", "minLength", "minItems"] : []) {
      const sign = limit.startsWith("max") ? 1 : -1;
      if (sign * is[limit] < sign * (was[limit] ?? sign * Infinity)) yield `${place} has a tighter ${limit}`;
    }
    if (was.items) yield* inSchema(`${place}[]`, isSent, was.items, is.items);
    for (const [name, field] of Object.entries(was.properties ?? {}))
      yield* inSchema(`${place}.${name}`, isSent, field, is.properties?.[name]);
  }
  function* inContent(place, isSent, released, now) {
    for (const [type, { schema }] of Object.entries(released?.content ?? {}))
      yield* inSchema(`${place} ${type}`, isSent, schema, now?.content?.[type]?.schema);
  }

  for (const name of missing(Object.keys(RELEASED.components.schemas), Object.keys(current.components.schemas)))
    yield `the schema ${name} is gone`;
  for (const [path, methods] of Object.entries(RELEASED.paths)) {
    for (const [method, was] of Object.entries(methods)) {
      const [id, is] = [was.operationId, current.paths[path]?.[method]];
      if (is?.operationId !== (RENAMED[id] ?? id)) {
        yield `${id} is gone`;
        continue;
      }
      const isOpen = ({ security = [] }) => security.length === 0 || security.some((way) => !Object.keys(way).length);
      if (isOpen(was) && !isOpen(is)) yield `${id} newly requires a key`;
      if (is.requestBody?.required && !was.requestBody?.required) yield `${id} newly requires a body`;
      yield* inSchema(`${id} parameters`, true, parametersOf(was), parametersOf(is));
      yield* inContent(`${id} body`, true, was.requestBody, is.requestBody);
      for (const [status, response] of Object.entries(was.responses)) {
        const now = is.responses[status];
        if (!now) yield `${id} ${status} is gone`;
        else yield* inContent(`${id} ${status}`, false, response, now);
        if (now && status >= 400)
          for (const code of missing(response.description.split(", "), now.description.split(", ")))
            yield `${id} ${status} has lost ${code}`;
      }
    }
  }
}

it("keeps all that the released openapi.yaml has, and requires nothing more", () => {
  expect([...breaks(OPENAPI)]).toEqual([]);
});

it.each([
  ["getBattle is gone", (paths) => delete paths["/v1/battles/{id}"].get],
  ["listBattles parameters.status is gone", ({ "/v1/battles": { get } }) => (get.parameters = [])],
  [
    "listBattles parameters.limit is newly required",
    (paths) => (paths["/v1/battles"].get.parameters[0].required = true),
  ],
  ["listBattles newly requires a key", ({ "/v1/battles": { get, post } }) => (get.security = post.security)],
  ["startSession newly requires a body", (paths) => (paths["/v1/invaders/sessions"].post.requestBody.required = true)],
  [
    "startBattle body application/json.playTo is newly required",
    (_, { NewBattle }) => NewBattle.required.push("playTo"),
  ],
  ["startBattle body application/json.event has lost jet", (_, { EventId }) => EventId.enum.pop()],
  [
    "startBattle body application/json.west has a tighter maxLength",
    (_, { NewBattle }) => NewBattle.properties.west.maxLength--,
  ],
  ["getBattle 200 application/json.lastContact.number is gone", (_, { Contact }) => delete Contact.properties.number],
  ["getBattle 200 application/json.id is no longer always given", (_, { Battle }) => Battle.required.shift()],
  [
    "getBattle 200 application/json.id has changed as to the type null",
    (_, { Battle }) => (Battle.properties.id.type = ["string", "null"]),
  ],
])("would notice that %s", (finding, change) => {
  const changed = structuredClone(RELEASED);
  change(changed.paths, changed.components.schemas);
  expect([...breaks(changed)]).toContain(finding);
});
