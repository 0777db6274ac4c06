import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { createDatabase } from "../../scripts/postgres.ts";

const scratch: string[] = [];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tallyhouse-test-"));
  scratch.push(folder);
  return folder;
}

export function removeScratchFolders() {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export const PROVIDERS = ["sqlite", "postgresql"];

/** The URL of an empty database: PostgreSQL where the suite has a server, unless told otherwise. */
export async function emptyDatabase(provider = inject("postgres") ? "postgresql" : "sqlite") {
  if (provider === "sqlite") return `file:${scratchFolder()}/test.db`;
  const { url, prefix } = inject("postgres");
  return createDatabase(url, prefix);
}
