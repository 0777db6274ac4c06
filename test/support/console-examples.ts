import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ADMIN_KEY } from "./caller.ts";
import { run } from "./processes.ts";

/** A word such as BATTLE_ID stands for a value that the reader copies from an answer. */
const PLACEHOLDER = /\b[A-Z]+_(?:ID|TOKEN|KEY)\b/g;

/** Each command of a page's console blocks, with the shortened answer on the line after it. */
export const consoleExamples = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^\$ (.*(?:\n {2,}.*)*)\n(.*)/gm)].map(([, command, shown]) => ({
    command,
    shown: JSON.parse(shown),
  }));

/** What is shown, with each placeholder filled in from the real answer, and noted in `copied`. */
function fillIn(shown, answer, copied) {
  if (typeof shown === "string" && shown.match(PLACEHOLDER)) {
    copied[shown] = answer;
    return expect.any(String);
  }
  if (Array.isArray(shown)) return shown.map((item, index) => fillIn(item, answer?.[index], copied));
  if (!shown || typeof shown !== "object") return shown;
  return Object.fromEntries(Object.entries(shown).map(([key, value]) => [key, fillIn(value, answer?.[key], copied)]));
}

/** Runs a page's commands as a reader would, and checks that each answer has what the page shows. */
export async function expectExamplesToWork(page, url) {
  const examples = consoleExamples(page);
  expect(examples.length).toBeGreaterThan(1);
  const copied = {};
  for (const { command, shown } of examples) {
    const typed = command
      .replace("curl", "curl --silent --show-error")
      .replace("localhost:3000", url)
      .replace(PLACEHOLDER, (word) => copied[word]);
    const answer = JSON.parse((await run(["bash", "-c", typed], { KEY: ADMIN_KEY })).output);
    expect(answer, `${command}\n${JSON.stringify(answer)}`).toMatchObject(fillIn(shown, answer, copied));
  }
}
