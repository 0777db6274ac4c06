// Requests made up from openapi.yaml: mostly valid, with hostile values mixed in at any depth.
import fc from "fast-check";
import { OPENAPI } from "./contract.ts";

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const HOSTILE = fc.oneof(
  fc.constantFrom(
    null,
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "x\udfffy",
    "2026-02-30",
    "0000-01-01",
    '\'; DROP TABLE "Key"; --',
    "%",
    "__proto__",
    "constructor",
    "x".repeat(300),
    -1,
    0,
    1.5,
    2 ** 31,
    2 ** 53,
    -1e308,
    true,
    [],
    {},
    nested(2000),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const CURSORS = fc.oneof(
  fc.string(),
  fc
    .array(fc.oneof(fc.constantFrom("", "\0", "\ud800", 2 ** 31, 2 ** 53 - 1, -1, 1), fc.string()), { maxLength: 2 })
    .map((parts) => Buffer.from(JSON.stringify(parts)).toString("base64url")),
);
const ID_FIELDS = {
  bowlerId: "bowlers",
  leagueId: "leagues",
  teamId: "teams",
  programId: "award-programs",
  playerId: "players",
  tournamentId: "tournaments",
  gameId: "games",
};

function validFor(schema, name, ids) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.oneOf) return fc.oneof(...schema.oneOf.map((option) => valueFor(option, name, ids)));
  if (Array.isArray(schema.type))
    return fc.oneof(...schema.type.map((type) => validFor({ ...schema, type }, name, ids)));
  const { minimum: min = -2, maximum: max = 12 } = schema;
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {}).map(([field, part]) => [
        field,
        valueFor(part, field, ids),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case "array":
      return fc.array(valueFor(schema.items, name, ids), { minLength: schema.minItems, maxLength: 4 });
    case "integer":
      return fc.oneof(fc.integer({ min, max }), fc.constantFrom(min, max));
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
  }
  if (!schema.type) return fc.oneof(fc.nat(9), fc.jsonValue({ maxDepth: 2 }));
  if (name === "cursor") return CURSORS;
  if (schema.format === "date")
    return fc.constantFrom("2026-09-08", "2026-09-15", "1900-01-01", "2199-12-31", "2028-02-29");
  if (ID_FIELDS[name]) return fc.constant(ids[ID_FIELDS[name]]);
  return fc.oneof(
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }),
    fc.constantFrom("Ann", "game-200", ...(schema.examples ?? [])),
  );
}

function valueFor(schema, name, ids) {
  const resolved = schema.$ref ? OPENAPI.components.schemas[schema.$ref.split("/").at(-1)] : schema;
  return fc.oneof({ weight: 14, arbitrary: validFor(resolved, name, ids) }, HOSTILE);
}

const encoded = (value) =>
  new URLSearchParams({ v: typeof value === "string" ? value : JSON.stringify(value) }).toString().slice(2, 2000);

export function requestsFor({ method, path, parameters = [], requestBody, security, operationId }, world) {
  const { ids } = world;
  const pathFor = (template) => world.pathFor(template, world.idsFor[operationId]);
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  const query = fc.record(Object.fromEntries(inQuery.map(({ name, schema }) => [name, valueFor(schema, name, ids)])), {
    requiredKeys: inQuery.filter(({ required }) => required).map(({ name }) => name),
  });
  const strayId = HOSTILE.map((value) =>
    path.replace(/^\/v1/, "").replace(/\{\w+\}/g, `x${encoded(value).slice(0, 90).replace(/%.?$/, "")}`),
  );
  const json = requestBody?.content["application/json"];
  const file = fc.oneof(
    fc.constantFrom("Name,Date,Game 1\nPat,2026-09-15,222", "code,name,type\nt,T,Triplicate"),
    fc.string({ unit: "binary" }),
  );
  return fc.record({
    method: fc.constant(method),
    credential: fc.constantFrom(...security.map((way) => Object.keys(way)[0])),
    url: fc.tuple(fc.oneof({ weight: 12, arbitrary: fc.constant(pathFor(path)) }, strayId), query).map(
      ([base, values]) =>
        `${base}?${Object.entries(values)
          .map(([name, value]) => `${name}=${encoded(value)}`)
          .join("&")}`,
    ),
    type: fc.constant(requestBody && !json ? "text/csv" : "json"),
    body: json
      ? fc
          .oneof({ weight: 4, arbitrary: valueFor(json.schema, "", ids) }, fc.constant(json.example))
          .map((value) => JSON.stringify(value))
      : requestBody
        ? file
        : fc.constant(undefined),
  });
}
