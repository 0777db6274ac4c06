import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { expectExamplesToWork } from "../support/console-examples.ts";
import { scratchFolder } from "../support/databases.ts";
import { launch, run } from "../support/processes.ts";

async function succeed(command, folder, environment = {}) {
  const { code, output } = await run(command, environment, folder);
  expect(code, output).toBe(0);
  return output;
}

async function packed() {
  const folder = scratchFolder();
  await succeed(["npm", "pack", "--pack-destination", folder]);
  return [`${folder}/${readdirSync(folder)[0]}`];
}

it.each([
  ["a packed file", packed],
  ["git", async () => ["--allow-git=root", `git+file://${process.cwd()}`]],
])("installs from %s into an empty folder, and does all three jobs there", async (_source, specifier) => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  await succeed(["npm", "pkg", "set", "allowScripts.better-sqlite3=true", "--json"], folder);
  await succeed(["npm", "install", ...(await specifier())], folder, { JOBS: "max" });
  for (const unwanted of [
    "prisma",
    "typescript",
    "vite",
    "vitest",
    "tallyhouse/test",
    "tallyhouse/bench",
    "tallyhouse/src",
    "tallyhouse/scripts",
    "tallyhouse/dist/platform",
  ]) {
    expect(existsSync(`${folder}/node_modules/${unwanted}`), unwanted).toBe(false);
  }
  expect(await succeed(["npx", "tallyhouse", "--help"], folder)).toContain("serve");

  // npx would not pass the signal on that stops it.
  const url = await launch(
    [`${folder}/node_modules/.bin/tallyhouse`, "serve"],
    { TALLYHOUSE_ADMIN_KEY: ADMIN_KEY },
    folder,
  ).ready;
  await expectExamplesToWork("README.md", url);
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(`${url}/play`)).text());
  for (const path of [script, "/docs", "/openapi.yaml"]) expect((await fetch(url + path)).status, path).toBe(200);
  expect(
    [`${folder}/data/tallyhouse.db`, `${folder}/node_modules/tallyhouse/docs/operations.md`].every(existsSync),
  ).toBe(true);

  // The bot uses both exports, and is checked against the types that ship with them.
  cpSync("examples/bot.ts", `${folder}/bot.ts`);
  const tsc = [
    process.execPath,
    `${process.cwd()}/node_modules/typescript/bin/tsc`,
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--types",
    "node",
    "--typeRoots",
    `${process.cwd()}/node_modules/@types`,
  ];
  await succeed([...tsc, "bot.ts"], folder);
  expect(await succeed([process.execPath, "bot.js"], folder, { TALLYHOUSE_URL: url })).toMatch(/^Scored \d+/);
});

it("says what to do where the driver's install script was not run, and that fixes it", async () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/package.json`, "{}");
  await succeed(["npm", "install", "--ignore-scripts", ...(await packed())], folder);
  const serve = [`${folder}/node_modules/.bin/tallyhouse`, "serve"];
  const remedies = [...(await run(serve, {}, folder)).output.matchAll(/"(npm .*?)"/g)];
  expect(remedies).toHaveLength(2);
  for (const [, command] of remedies) await succeed(command.split(" "), folder, { JOBS: "max" });
  await launch(serve, {}, folder).ready;
});
