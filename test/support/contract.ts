import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { parse } from "yaml";

export const OPENAPI = parse(readFileSync("openapi.yaml", "utf8"));

export const OPERATIONS = Object.entries(OPENAPI.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
  })),
);

const ajv = formats(new Ajv2020({ strict: false })).addSchema({ components: OPENAPI.components }, "api");

/** Throws unless openapi.yaml describes this answer: its status, its problem code and its body. */
export function checkAgainstContract(method, url, { status, type, body }) {
  const path = url.split("?")[0];
  const operation = OPERATIONS.find((each) => each.method === method && each.pattern.test(path));
  if (!operation) return;
  const fail = (reason) => {
    throw new Error(`${method} ${url} answered ${status} ${JSON.stringify(body)?.slice(0, 400)}, ${reason}`);
  };
  const response = operation.responses[status] ?? fail("which is not in openapi.yaml");
  if (status >= 400 && !response.description.split(", ").includes(body.code))
    fail("with a code that is not in openapi.yaml");
  if (!response.content) return;
  const { schema } = response.content[type] ?? fail(`as ${type}`);
  if (schema.$ref && !ajv.validate(`api${schema.$ref}`, body)) fail(`which breaks its schema: ${ajv.errorsText()}`);
}
