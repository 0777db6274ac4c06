import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, inject } from "vitest";
import { createDatabase } from "../../scripts/postgres.ts";

const root = mkdtempSync(join(tmpdir(), "tallyhouse-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(root, "scratch-"));

export const PROVIDERS = ["sqlite", "postgresql"];

/** The URL of an empty database: PostgreSQL where the suite has a server, unless told otherwise. */
export async function emptyDatabase(provider = inject("postgres") ? "postgresql" : "sqlite") {
  if (provider === "sqlite") return `file:${scratchFolder()}/test.db`;
  const { url, prefix } = inject("postgres");
  return createDatabase(url, prefix);
}
