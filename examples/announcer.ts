// Announces results as they come, and goes on where it stopped.   npx tsx examples/announcer.ts
import { readFile, writeFile } from "node:fs/promises";
import { createClient, followFeed } from "tallyhouse/client";

const api = createClient({ baseUrl: process.env.TALLYHOUSE_URL ?? "http://127.0.0.1:3000" });
const file = process.env.CURSOR_FILE ?? "announcer.cursor";

const results = followFeed(api, {
  type: ["battle.finished", "battle.corrected", "tournament.finished", "award.earned", "board.record"],
  after: await readFile(file, "utf8").catch(() => undefined),
  saveCursor: (cursor) => writeFile(file, cursor),
});

for await (const { text } of results) console.log(text);
