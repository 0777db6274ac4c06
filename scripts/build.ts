// Compiles the modules, and bundles the command, its worker and the pages, into dist/.

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { marked } from "marked";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });

// Every command and worker thread loads all the routes. As 700 modules, half of them TypeBox's, that is most of its start.
await build({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: ["typebox"] },
  build: {
    ssr: true,
    emptyOutDir: false,
    license: { fileName: "chunks/licenses.md" },
    rolldownOptions: {
      input: ["src/cli.ts", "src/worker.ts", "src/checkpointer.ts"],
      output: { chunkFileNames: "chunks/[name].js" },
    },
  },
});
chmodSync("dist/cli.js", 0o755);

/** One at a time, so that they share no file, and a page names every file that it needs. */
for (const input of ["index.html", "embed.html", "service-worker.ts"]) {
  await build({
    root: "src/web",
    logLevel: "warn",
    // Nothing is inlined, since the pages' content security policy allows no data: URLs.
    build: {
      outDir: "../../dist/web",
      emptyOutDir: false,
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: {
        input: `src/web/${input}`,
        // A service worker is known by its address, so its name must not change between releases.
        output: { entryFileNames: input.endsWith(".html") ? "assets/[name]-[hash].js" : "[name].js" },
      },
    },
  });
}

// For a game that has no bundler: import { createRecorder } from "<server>/client.js".
await build({
  logLevel: "warn",
  publicDir: false,
  build: {
    outDir: "dist/web",
    emptyOutDir: false,
    lib: { entry: "src/client/index.ts", formats: ["es"], fileName: "client" },
  },
});

// The guides that Help opens, as plain pages.
cpSync("docs/guides/pictures", "dist/web/help/pictures", { recursive: true });
for (const file of readdirSync("docs/guides").filter((name) => name.endsWith(".md"))) {
  const guide = readFileSync(`docs/guides/${file}`, "utf8").replace(/\]\(([\w-]+)\.md\)/g, "]($1.html)");
  writeFileSync(
    `dist/web/help/${file.replace(".md", ".html")}`,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(guide)?.[1]} · Tallyhouse help</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/help.css">
<nav><a href="/">Tallyhouse</a><a href="start.html">All guides</a></nav>
<main>${await marked(guide)}</main>
</html>`,
  );
}
