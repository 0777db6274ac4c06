import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ADMIN_KEY } from "./caller.ts";
import { run } from "./processes.ts";

/** Runs the README's console examples in one shell, and holds what they print to what the README shows. */
export async function expectReadmeExamplesToWork(url) {
  const blocks = [...readFileSync("README.md", "utf8").matchAll(/```console\n([\s\S]*?)```/g)].map(([, block]) =>
    block.replaceAll("\\\n", ""),
  );
  const lines = blocks.join("").trim().split("\n");
  const script = lines
    .filter((line) => line.startsWith("$ "))
    .map((line) => line.slice(2).replace("http://127.0.0.1:3000", url).replace("<your admin key>", ADMIN_KEY));
  const shown = lines.filter((line) => !line.startsWith("$ "));
  // An ellipsis stands for what differs from run to run.
  const patterns = shown.map((line) =>
    expect.stringMatching(`^${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", ".+")}$`),
  );

  const { code, output } = await run(["bash", "-euo", "pipefail", "-c", script.join("\n")], { NO_COLOR: "1" });
  expect({ code, printed: output.trim().split("\n") }).toEqual({ code: 0, printed: patterns });
  expect(shown.length).toBeGreaterThan(3);
}
