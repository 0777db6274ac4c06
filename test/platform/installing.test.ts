import { readFileSync, writeFileSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { readConfig } from "../../src/platform/config.ts";
import { fileAt } from "../../src/platform/database-setup/sqlite-url.ts";
import { doubtAboutNode, faultInNode } from "../../src/platform/runtime.ts";
import { scratchFolder } from "../support/databases.ts";

it.each([
  ["file:/data/a.db?connection_limit=1", posix, "/data/a.db"],
  ["file:///my%20data/100%.db", posix, "/my data/100%.db"],
  ["file://localhost/data/a#1.db", posix, "/data/a#1.db"],
  ["file:///C:/my%20data/a.db", win32, "C:\\my data\\a.db"],
  ["file:C:\\data\\a.db", win32, "C:\\data\\a.db"],
  ["file://server/share/a.db", win32, "\\\\server\\share\\a.db"],
])("reads the URL %s", (url, paths, file) => {
  expect(fileAt(url, paths).file).toBe(file);
});

it("refuses to start beside a file that is named like the URL without decoding, and gives the step", () => {
  const folder = scratchFolder();
  const url = `file:${folder}/my%20data.db`;
  expect(fileAt(url)).toEqual({ file: join(folder, "my data.db") });
  writeFileSync(join(folder, "my%20data.db"), "");
  expect(() => fileAt(url)).toThrow(/my data.db, but .*my%20data.db.* rename/);
});

it("knows which versions of Node it runs on", () => {
  const versions = [
    "18.20.0",
    "20.18.3",
    "20.19.0",
    "21.7.3",
    "22.9.0",
    "22.12.0",
    "23.11.0",
    "24.18.1",
    "24.21.0",
    "24.24.0",
    "26.0.0",
    "27.0.0",
  ];
  expect([versions.filter(faultInNode), versions.filter(doubtAboutNode)]).toEqual([
    ["18.20.0", "20.18.3", "21.7.3", "22.9.0", "23.11.0", "27.0.0"],
    ["24.21.0"],
  ]);
});

it("passes every setting on in Compose, and describes each", () => {
  const settings = Object.keys(readConfig({})).filter((name) => name.startsWith("TALLYHOUSE_"));
  const { environment } = parse(readFileSync("docker-compose.yml", "utf8")).services.tallyhouse;
  const manual = readFileSync("docs/operations.md", "utf8");
  expect(settings.length).toBeGreaterThan(10);
  expect(settings.filter((name) => !environment[name]?.includes(name) || !manual.includes(`| \`${name}\``))).toEqual(
    [],
  );
});
