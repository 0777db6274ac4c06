// Writes openapi.yaml from the route schemas. A test fails when the committed file is stale.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildApp } from "../src/app.ts";
import { DATA_RULES } from "../src/domains.ts";
import { readConfig } from "../src/platform/config.ts";
import { withDatabase } from "../src/platform/database-setup/open.ts";
import { createLog } from "../src/platform/log.ts";

const folder = mkdtempSync(join(tmpdir(), "tallyhouse-openapi-"));
await withDatabase(`file:${folder}/empty.db`, DATA_RULES, async (database) => {
  const app = await buildApp(readConfig({}), database, createLog("silent"));
  writeFileSync("openapi.yaml", (await app.inject("/openapi.yaml")).body);
  await app.close();
});
rmSync(folder, { recursive: true });
