import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { ADMIN_KEY, callerOf } from "./support/caller.ts";
import { scratchFolder } from "./support/databases.ts";
import { soon } from "./support/invaders.ts";
import { launch, run } from "./support/processes.ts";
import { useService } from "./support/service.ts";

const api = useService();
const TSX = [process.execPath, "--import", "tsx"];

it.each([
  ["referee", /Ann hits the torso for 9: Ann 19, Bo 9 \(finished\)\n$/],
  ["secretary", /^210, 185, 222 earns: 600 series\nNo 200 game, because average 163 is above the limit of 160.\n$/],
  ["bot", /^Scored (\d+) for rank 1. The replay gives \1.\n$/],
])("runs examples/%s.ts", async (name, output) => {
  expect(await run([...TSX, `examples/${name}.ts`], { TALLYHOUSE_URL: api.url, TALLYHOUSE_KEY: ADMIN_KEY })).toEqual({
    code: 0,
    output: expect.stringMatching(output),
  });
});

it("runs examples/announcer.ts", async () => {
  const CURSOR_FILE = `${scratchFolder()}/cursor`;
  const announcer = launch([...TSX, "examples/announcer.ts"], { TALLYHOUSE_URL: api.url, CURSOR_FILE });
  await soon(() => expect(existsSync(CURSOR_FILE)).toBe(true));
  const { id } = await api.post("/battles", { event: "jet", west: "Cy", east: "Di" });
  await api.post(`/battles/${id}/result`, { west: 21, east: 17 });
  await soon(() => expect(announcer.output()).toBe("Cy beat Di 21–17.\n"));
});

it("runs the demo, with a league in mid-season and a tournament under way", async () => {
  const demo = launch([...TSX, "examples/demo/start.ts"]);
  const visitor = callerOf(await demo.ready, null);
  const [league, second] = await visitor.all("/leagues");
  const [shared] = await visitor.all(`/leagues/${second.id}/members`);
  expect((await visitor.all(`/bowlers/${shared.bowlerId}/averages`))[0].leagues).toHaveLength(2);
  const standings = await visitor.all(`/leagues/${league.id}/standings`);
  const tournaments = await visitor.all("/tournaments");
  expect(await visitor.all("/boards/ten-dots/scores")).toMatchObject(Array(3).fill({ verified: true }));
  expect(await demo.stop()).toBe(0);
  expect([standings.length, standings[0].matches, tournaments[0].status]).toEqual([12, 15, "live"]);
});
