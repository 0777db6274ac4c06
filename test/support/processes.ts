import { onTestFinished } from "vitest";
import { startProcess, TALLYHOUSE } from "../../scripts/process.ts";
import { ADMIN_KEY, callerOf } from "./caller.ts";

/** A process that ends with the test at the latest. */
export function launch(...how) {
  const started = startProcess(...how);
  onTestFinished(() => started.stop("SIGKILL"));
  return started;
}

export async function run(...how) {
  const started = launch(...how);
  return { code: await started.ended, output: started.output() };
}

export const tallyhouse = (DATABASE_URL, ...args) => run([...TALLYHOUSE, ...args], { DATABASE_URL });

/** The built service as a real process. It is also a caller with the admin key. */
export async function serve(settings, command = TALLYHOUSE) {
  const started = launch([...command, "serve"], { TALLYHOUSE_ADMIN_KEY: ADMIN_KEY, ...settings });
  const url = await started.ready;
  return { ...started, ...callerOf(url), url };
}
