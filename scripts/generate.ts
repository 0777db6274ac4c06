// Writes the code that is not committed: a Prisma client for each database, and the API's types.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import openapiTypes, { astToString } from "openapi-typescript";
import { PROVIDERS, schemaFor } from "./prisma-schemas.ts";

mkdirSync("prisma/generated", { recursive: true });
for (const provider of PROVIDERS) {
  const schema = `prisma/generated/${provider}.prisma`;
  writeFileSync(schema, schemaFor(provider));
  execFileSync(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--no-hints", "--schema", schema], {
    stdio: ["ignore", "ignore", "inherit"],
    // Generating never runs the native schema engine, but the CLI downloads one unless it is told of a file.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
}

const types = await openapiTypes(pathToFileURL("openapi.yaml"), { defaultNonNullable: false });
mkdirSync("src/client/generated", { recursive: true });
writeFileSync("src/client/generated/api.ts", astToString(types));
