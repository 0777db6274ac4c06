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
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { index: "src/web/index.html", "service-worker": "src/web/service-worker.ts" },
      // A service worker is known by its address, so its name must not change between releases.
      output: { entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
