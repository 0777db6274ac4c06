import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Workers, commands and pages run from dist/, so it must not be older than the source. */
export default function setup() {
  const built = changedAt("dist/cli.js");
  if (readdirSync("src", { recursive: true }).some((path) => changedAt(`src/${path}`) > built))
    execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: "inherit" });
}
