// Compiles the server and bundles the pages into dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
chmodSync("dist/cli.js", 0o755);
await build({
  root: "src/web",
  logLevel: "warn",
  // Nothing is inlined, since the pages' content security policy allows no data: URLs.
  build: { outDir: "../../dist/web", assetsInlineLimit: 0, modulePreload: false },
});
