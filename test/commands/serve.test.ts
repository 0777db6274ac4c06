import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { freePort } from "../../scripts/postgres.ts";
import { TALLYHOUSE } from "../../scripts/process.ts";
import { emptyDatabase, scratchFolder } from "../support/databases.ts";
import { soon } from "../support/invaders.ts";
import { run, serve, tallyhouse } from "../support/processes.ts";
import { dial, head, statusesHeard } from "../support/wire.ts";

it("prints its URL, its docs and, on the first start that works, an admin key and link", async () => {
  const settings = { DATABASE_URL: await emptyDatabase(), TALLYHOUSE_ADMIN_KEY: "" };
  const other = await serve({ DATABASE_URL: await emptyDatabase() });
  const PORT = new URL(other.url).port;
  expect(await run([...TALLYHOUSE, "serve"], { ...settings, PORT })).toEqual({
    code: 1,
    output: `tallyhouse: Port ${PORT} on 127.0.0.1 is already in use. Stop what is using it, or set PORT.\n`,
  });

  const first = await serve(settings);
  expect(first.output()).toContain(`${first.url}/docs`);
  const [key] = /th_\S+/.exec(first.output());
  const [, code] = new RegExp(`${first.url}/join#(\\S+)`).exec(first.output());
  expect((await first.as(null).post("/invitations/accept", { code })).role).toBe("admin");
  expect(await first.stop()).toBe(0);
  const second = await serve(settings);
  expect(second.output()).not.toMatch(/th_|join/);
  expect((await second.as(key).get("/me")).role).toBe("admin");
});

it("gives one line and a failing exit for a bad setting or a database out of reach", async () => {
  expect(await run([...TALLYHOUSE, "serve"], { PORT: "eighty" })).toEqual({
    code: 1,
    output: "tallyhouse: PORT must be a port number from 0 to 65535.\n",
  });
  const { code, output } = await tallyhouse(`postgresql://me:secret@127.0.0.1:${await freePort()}/tally`, "serve");
  expect([code, output]).toEqual([
    1,
    expect.stringMatching(
      /^tallyhouse: Can't open the database at postgresql:\/\/127.0.0.1:\d+\/tally: .*ECONNREFUSED.*\n$/,
    ),
  ]);
});

it("lets in an operator who lost the key, while the service runs", async () => {
  const DATABASE_URL = await emptyDatabase();
  const service = await serve({ DATABASE_URL });
  const [key, id] = /th_([0-9a-z]+)_\S+/.exec(
    (await tallyhouse(DATABASE_URL, "keys", "create", "--name", "Night shift")).output,
  );
  await service.as(key).get("/keys");
  expect((await tallyhouse(DATABASE_URL, "keys", "list")).output).toMatch(new RegExp(`^${id} +admin +Night shift\n$`));
  expect((await tallyhouse(DATABASE_URL, "keys", "revoke", id)).output).toMatch(/last stored admin key.*keys create/);
  await service.as(key).refused(401, "GET", "/keys");
  await tallyhouse(DATABASE_URL, "keys", "create", "--role", "game", "--boards", "arcade-live", "classic-live");
  expect((await tallyhouse(DATABASE_URL, "keys", "list")).output).toContain("(boards arcade-live,classic-live)");
  await soon(() => expect(service.output()).toContain('"status":401'));
});

it("has help, a version, and exit codes that tell misuse from failure", async () => {
  const url = `file:${scratchFolder()}/none.db`;
  expect(await tallyhouse(url, "--help")).toEqual({ code: 0, output: expect.stringContaining("Examples:") });
  expect((await tallyhouse(url, "--version")).output).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect((await tallyhouse(url, "keys", "create", "--role", "king")).code).toBe(2);
  expect(await tallyhouse(url, "check")).toEqual({ code: 1, output: expect.stringContaining("There is no database") });
  expect(existsSync(url.slice(5))).toBe(false);
});

it("stops in good order though Ctrl-C reaches it twice, from the terminal and from npm", async () => {
  const service = await serve({ DATABASE_URL: await emptyDatabase() });
  const body = JSON.stringify({ name: "Zoë" });
  const headers = {
    "Content-Type": "application/json",
    "Content-Length": Buffer.byteLength(body),
    Expect: "100-continue",
  };
  const socket = await dial(service.url, head("POST", "/gamers", headers));
  await soon(() => expect(statusesHeard(socket)).toEqual([100]));
  for (const _ of [1, 2]) await sleep(50, service.child.kill("SIGINT"));
  socket.write(body);
  expect([await service.ended, statusesHeard(socket)]).toEqual([0, [100, 201]]);
});
