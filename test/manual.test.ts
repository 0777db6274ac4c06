import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { consoleExamples, expectExamplesToWork } from "./support/console-examples.ts";
import { useService } from "./support/service.ts";

const api = useService();
const read = (file) => readFileSync(file, "utf8");
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

it.each(PAGES.filter((page) => consoleExamples(page).length > 0))("runs the commands of %s", (page) =>
  expectExamplesToWork(page, api.url),
);

it.each([
  ["battleminton", "referee"],
  ["bowling", "secretary"],
  ["invaders", "bot"],
  ["feed", "announcer"],
])("starts docs/%s.md with the whole of examples/%s.ts", (page, example) => {
  expect(/```ts\n([\s\S]*?)```/.exec(read(`docs/${page}.md`))[1]).toBe(read(`examples/${example}.ts`));
});

it("has no link to a file or a heading that is not there", () => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});
