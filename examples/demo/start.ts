// npm run demo: the service on a throwaway database, with a made-up league, a tournament under way and a verified game.

import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { answerOf, createClient } from "tallyhouse/client";
import { startProcess, TALLYHOUSE } from "../../scripts/process.ts";
import { fillDemo } from "./fill.ts";

const folder = mkdtempSync(join(tmpdir(), "tallyhouse-demo-"));
const key = `demo-${randomUUID()}`;
const { HOST = "", PORT = "3000" } = process.env;
const service = startProcess([...TALLYHOUSE, "serve"], {
  HOST,
  PORT,
  DATABASE_URL: pathToFileURL(join(folder, "demo.db")).href,
  TALLYHOUSE_ADMIN_KEY: key,
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => service.stop());

try {
  const url = await service.ready;
  const sights = await fillDemo(url, key);
  const { url: link } = await answerOf(
    createClient({ baseUrl: url, key }).POST("/v1/invitations", { body: { name: "Demo admin", role: "admin" } }),
  );
  const lines = [
    `The demo is running at ${url}`,
    `Open ${link} to sign in, or use the admin key ${key}`,
    ...Object.entries(sights).map(([sight, path]) => `  ${sight.padEnd(34)}${url}${path}`),
    "Everything in it is made up, and is deleted when you press Ctrl+C.",
  ];
  console.log(lines.join("\n"));
  await service.ended;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await service.stop();
  rmSync(folder, { recursive: true });
}
